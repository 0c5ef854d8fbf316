sources += files(
  'muster-battle-result.c',
  'muster-casualty.c',
  'muster-front-factors.c',
  'muster-front-odds.c',
  'muster-front-orders.c',
  'muster-front-records.c',
  'muster-front-simulate.c',
  'muster-front-targets.c',
  'muster-front.c',
  'muster-honours.c',
  'muster-promotion.c',
  'muster-spying.c',
  'muster-wounds.c',
)

lists = ['events', 'terms', 'orders', 'record-types']
