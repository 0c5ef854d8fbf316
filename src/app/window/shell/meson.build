app_sources += files(
  'muster-file-chooser.c',
  'muster-job.c',
  'muster-page.c',
  'muster-settings.c',
  'muster-shell.c',
)
