app_sources += files(
  'muster-cell-editor.c',
  'muster-rules-page.c',
  'muster-rules-trial-view.c',
  'muster-table-view.c',
)
