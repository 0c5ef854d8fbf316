app_sources += files(
  'muster-die.c',
  'muster-map-backdrop.c',
  'muster-roll-view.c',
)
