app_sources += files(
  'muster-army-board.c',
  'muster-army-drag.c',
  'muster-army-labels.c',
  'muster-army-outline.c',
  'muster-move-picker.c',
)
