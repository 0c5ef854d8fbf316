app_sources += files(
  'muster-die.c',
  'muster-field-editors.c',
  'muster-field-row.c',
  'muster-character-chooser.c',
  'muster-list-box.c',
  'muster-map-backdrop.c',
  'muster-plot-axis.c',
  'muster-plot.c',
  'muster-picker.c',
  'muster-result-pill.c',
  'muster-unit-badge.c',
  'muster-roll-view.c',
)
