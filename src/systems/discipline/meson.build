sources += files(
  'muster-charges.c',
  'muster-court-martial.c',
  'muster-discipline-orders.c',
  'muster-discipline-records.c',
  'muster-discipline-simulate.c',
  'muster-embezzlement.c',
)

lists = ['events', 'terms', 'orders', 'record-types']
