app_sources += files(
  'muster-birth-dice.c',
  'muster-candidates.c',
  'muster-sheet-debts.c',
  'muster-sheet-mistress.c',
  'muster-sheet-society.c',
)
