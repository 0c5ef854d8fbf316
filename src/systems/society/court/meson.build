sources += files(
  'muster-civil-trials.c',
  'muster-court-orders.c',
  'muster-court-simulate.c',
  'muster-disgrace.c',
  'muster-patronage.c',
  'muster-powers.c',
  'muster-titles.c',
)

lists = ['events', 'terms', 'orders']
