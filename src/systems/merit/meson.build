sources += files(
  'muster-merit-odds.c',
  'muster-merit-records.c',
  'muster-merit-season.c',
  'muster-merit.c',
)

lists = ['events', 'terms', 'record-types']
