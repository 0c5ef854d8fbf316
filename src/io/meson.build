sources += files(
  'muster-backups.c',
  'muster-csv.c',
  'muster-draft.c',
  'muster-game-file.c',
  'muster-game-reader.c',
  'muster-game-schema.c',
  'muster-game-writer.c',
  'muster-gzip.c',
  'muster-house-rules-file.c',
  'muster-month-starts.c',
  'muster-origin.c',
  'muster-record-reader.c',
  'muster-roster-columns.c',
  'muster-roster-export.c',
  'muster-roster-identity.c',
  'muster-roster-import.c',
  'muster-roster-reader.c',
  'muster-safe-write.c',
  'muster-sample.c',
  'muster-scenario.c',
  'muster-upgrades.c',
)

public_headers += files('muster-game-file.h')
public_sources += files('muster-game-file.c')

samples_dir = meson.project_source_root() / 'data' / 'samples'
sources += gnome.compile_resources('muster-sample-resource', samples_dir / 'samples.gresource.xml',
  source_dir: samples_dir,
  c_name: 'muster_sample',
)

scenarios_dir = meson.project_source_root() / 'data' / 'scenarios'
sources += gnome.compile_resources('muster-scenario-resource', scenarios_dir / 'scenarios.gresource.xml',
  source_dir: scenarios_dir,
  c_name: 'muster_scenario',
)
