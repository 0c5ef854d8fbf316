sources += files(
  'muster-scenario.c',
)

scenarios_dir = meson.project_source_root() / 'data' / 'scenarios'
sources += gnome.compile_resources('muster-scenario-resource', scenarios_dir / 'scenarios.gresource.xml',
  source_dir: scenarios_dir,
  c_name: 'muster_scenario',
)
