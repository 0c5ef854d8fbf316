app_sources += files(
  'muster-die.c',
  'muster-field-editors.c',
  'muster-field-row.c',
  'muster-map-backdrop.c',
  'muster-roll-view.c',
)
