sources += files(
  'muster-cause.c',
  'muster-inputs.c',
  'muster-message.c',
  'muster-order-table.c',
  'muster-order.c',
  'muster-proviso.c',
  'muster-publishing.c',
)

lists = ['record-types']
