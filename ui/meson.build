app_resources = gnome.compile_resources('muster-app-resources', 'muster.gresource.xml',
  c_name: 'muster_app',
)
