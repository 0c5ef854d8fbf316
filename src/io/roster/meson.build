sources += files(
  'muster-csv.c',
  'muster-import-history.c',
  'muster-import-ladies.c',
  'muster-import.c',
  'muster-lack-create.c',
  'muster-lack.c',
  'muster-roster-columns.c',
  'muster-roster-debt.c',
  'muster-roster-details.c',
  'muster-roster-entry.c',
  'muster-roster-export.c',
  'muster-roster-identity.c',
  'muster-roster-import.c',
  'muster-roster-month.c',
  'muster-roster-reader.c',
  'muster-roster-service.c',
  'muster-roster-society.c',
  'muster-sample.c',
)

samples_dir = meson.project_source_root() / 'data' / 'samples'
sources += gnome.compile_resources('muster-sample-resource', samples_dir / 'samples.gresource.xml',
  source_dir: samples_dir,
  c_name: 'muster_sample',
)
