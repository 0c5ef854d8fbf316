app_sources = []
app_includes = []

# Each folder adds its files to app_sources.
app_folders = [
  'army',
  'army/board',
  'battles',
  'battles/duels',
  'battles/unit',
  'battles/view',
  'battles/zone',
  'characters',
  'characters/society',
  'import',
  'manual',
  'month',
  'orders',
  'orders/mail',
  'orders/mend',
  'orders/review',
  'paris',
  'reports',
  'rules',
  'widgets',
  'window',
  'window/shell',
]

foreach folder : app_folders
  app_includes += include_directories(folder)
  subdir(folder)
endforeach

app_requires = [libmuster_static_dep, adwaita_dep, gtk_dep]

# Linked whole because nothing refers to the resources: they register themselves.
app_dep = declare_dependency(
  link_whole: static_library('muster-app', app_sources,
    app_resources, icon_resources, manual_resources,
    dependencies: [app_requires, md4c_dep],
    include_directories: app_includes,
  ),
  dependencies: app_requires,
  include_directories: app_includes,
)

muster = executable('muster', 'main.c', dependencies: app_dep, install: true)
