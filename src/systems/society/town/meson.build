sources += files(
  'muster-bawdyhouse.c',
  'muster-clubs.c',
  'muster-courting.c',
  'muster-gambling.c',
  'muster-meetings.c',
  'muster-outing.c',
  'muster-silence.c',
  'muster-toadying.c',
  'muster-town-orders.c',
  'muster-town-simulate.c',
  'muster-town.c',
)

lists = ['events', 'terms', 'orders']
