sources += files(
  'muster-affairs.c',
  'muster-challenges.c',
  'muster-duel-dice.c',
  'muster-duel-odds.c',
  'muster-duel-orders.c',
  'muster-duel-outcome.c',
  'muster-duel-records.c',
  'muster-duel-simulate.c',
  'muster-duel-text.c',
  'muster-duellist.c',
  'muster-duels.c',
  'muster-fencing.c',
  'muster-reply.c',
)

lists = ['events', 'terms', 'orders', 'record-types']
