sources += files(
  'muster-ruleset-reader.c',
  'muster-ruleset.c',
  'muster-table.c',
)

rules_dir = meson.project_source_root() / 'data' / 'rules'
sources += gnome.compile_resources('muster-rules-resource', rules_dir / 'rules.gresource.xml',
  source_dir: rules_dir,
  c_name: 'muster_rules',
)
