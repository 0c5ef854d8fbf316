app_sources += files(
  'muster-preview.c',
  'muster-print.c',
  'muster-report-chooser.c',
  'muster-report-view.c',
  'muster-reports-page.c',
)
