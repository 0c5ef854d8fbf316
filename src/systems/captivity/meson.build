sources += files(
  'muster-captivity-orders.c',
  'muster-captivity-records.c',
  'muster-captivity-simulate.c',
  'muster-captivity.c',
  'muster-rescue.c',
)

lists = ['events', 'terms', 'orders', 'record-types']
