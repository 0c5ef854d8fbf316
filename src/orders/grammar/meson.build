sources += files(
  'muster-asides.c',
  'muster-grammar.c',
  'muster-headings-weeks.c',
  'muster-headings.c',
  'muster-matcher-names.c',
  'muster-matcher-tests.c',
  'muster-matcher.c',
  'muster-order-line-explain.c',
  'muster-order-line.c',
  'muster-order-search.c',
  'muster-order-values.c',
  'muster-phrase.c',
  'muster-phrasebook.c',
  'muster-pieces-write.c',
  'muster-pieces.c',
  'muster-privacy.c',
  'muster-remembered.c',
  'muster-sayings.c',
  'muster-walk.c',
)

lists = ['record-types']
