sources += files(
  'muster-csv.c',
  'muster-lexicon.c',
  'muster-roster-columns.c',
  'muster-roster-export.c',
  'muster-roster-import.c',
  'muster-roster-reader.c',
  'muster-tokens.c',
  'muster-user-text.c',
  'muster-vocabulary.c',
)
