app_sources += files(
  'muster-duel-odds-view.c',
  'muster-duel-player.c',
  'muster-duellist-form.c',
  'muster-duels-view.c',
)
