sources += files(
  'muster-affairs.c',
  'muster-challenges.c',
  'muster-duel-dice.c',
  'muster-duel-odds.c',
  'muster-duel-outcome.c',
  'muster-duel-text.c',
  'muster-duels.c',
  'muster-fencing.c',
  'muster-reply.c',
)
