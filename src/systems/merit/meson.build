sources += files(
  'muster-merit-odds.c',
  'muster-merit-season.c',
  'muster-merit.c',
)
