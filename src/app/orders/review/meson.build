app_sources += files(
  'muster-marked-text.c',
  'muster-marked-view.c',
  'muster-orders-status.c',
  'muster-status-row.c',
)
