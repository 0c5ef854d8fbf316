sources += files(
  'muster-csv.c',
  'muster-user-text.c',
)
