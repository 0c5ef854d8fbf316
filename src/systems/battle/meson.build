sources += files(
  'muster-aftermath.c',
  'muster-battle-dice.c',
  'muster-battle-records.c',
  'muster-battle-systems.c',
  'muster-battle.c',
  'muster-fight-out.c',
  'muster-saved-battle-turns.c',
  'muster-saved-battle.c',
  'muster-trials.c',
)

lists = ['events', 'terms', 'record-types']
