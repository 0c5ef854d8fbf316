app_sources += files(
  'muster-argument-editor.c',
  'muster-odds-table.c',
  'muster-order-form.c',
  'muster-order-row.c',
  'muster-orders-page.c',
  'muster-orders-text-view.c',
  'muster-sender-list.c',
)
