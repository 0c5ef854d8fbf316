sources += files(
  'muster-combat-aim.c',
  'muster-combat-attack.c',
  'muster-combat-carry-on.c',
  'muster-combat-check.c',
  'muster-combat-commander.c',
  'muster-combat-edit.c',
  'muster-combat-ground.c',
  'muster-combat-harm.c',
  'muster-combat-judge.c',
  'muster-combat-march.c',
  'muster-combat-orders.c',
  'muster-combat-records.c',
  'muster-combat-round.c',
  'muster-combat-tables.c',
  'muster-combat-targets.c',
  'muster-combat-units.c',
  'muster-combat.c',
  'muster-patch.c',
)

lists = ['events', 'terms', 'record-types']
