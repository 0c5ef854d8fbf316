app_resources = gnome.compile_resources('muster-app-resources', 'muster.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'muster_app',
)

subdir('icons')
