sources += files(
  'muster-aftermath.c',
  'muster-battle-dice.c',
  'muster-battle-systems.c',
  'muster-battle.c',
  'muster-fight-out.c',
  'muster-fight-turns.c',
  'muster-fight.c',
  'muster-trials.c',
)
