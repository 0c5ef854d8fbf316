sources += files(
  'muster-influence-orders.c',
  'muster-influence.c',
)

lists = ['events', 'terms', 'orders']
