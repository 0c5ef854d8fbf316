sources += files(
  'muster-zone-battle.c',
  'muster-zone-commander.c',
  'muster-zone-fight.c',
  'muster-zone-orders.c',
  'muster-zone-records.c',
  'muster-zone-scenario.c',
  'muster-zone-sums.c',
  'muster-zone-tables.c',
)

lists = ['events', 'terms', 'record-types']
