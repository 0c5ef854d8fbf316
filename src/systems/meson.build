sources += files(
  'muster-generated-player.c',
  'muster-order-handler.c',
  'muster-roll-key.c',
  'muster-succession.c',
  'muster-turn.c',
  'muster-week.c',
)

lists = ['events', 'terms']
