sources += files(
  'muster-address.c',
  'muster-earlier.c',
  'muster-names.c',
  'muster-purse.c',
  'muster-sheet.c',
  'muster-tell.c',
)

lists = ['record-types']
