sources += files(
  'muster-amendments.c',
  'muster-correction.c',
  'muster-dice-keys.c',
  'muster-dice-list.c',
  'muster-report.c',
  'muster-roll-text.c',
  'muster-society-text.c',
)
