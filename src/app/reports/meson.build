app_sources += files(
  'muster-export-job.c',
  'muster-preview.c',
  'muster-print.c',
  'muster-publish-job.c',
  'muster-publish-pane.c',
  'muster-report-chooser.c',
  'muster-report-view.c',
  'muster-reports-page.c',
  'muster-wording-pane.c',
)
