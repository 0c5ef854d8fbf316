app_sources = files(
  'muster-application.c',
  'muster-file-chooser.c',
  'muster-game-title.c',
  'muster-job.c',
  'muster-keeper.c',
  'muster-page.c',
  'muster-page-stack.c',
  'muster-page-table.c',
  'muster-recent.c',
  'muster-search.c',
  'muster-settings.c',
  'muster-shell.c',
  'muster-start-page.c',
  'muster-window-files.c',
  'muster-window-focus.c',
  'muster-window-recovery.c',
  'muster-window-toasts.c',
  'muster-window.c',
)
app_includes = [include_directories('.')]

# Each folder adds its files to app_sources.
app_folders = [
  'army',
  'battles',
  'characters',
  'manual',
  'month',
  'orders',
  'reports',
  'rules',
  'widgets',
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
