sources += files(
  'muster-asides.c',
  'muster-game-names.c',
  'muster-grammar.c',
  'muster-headings.c',
  'muster-matcher-names.c',
  'muster-matcher-tests.c',
  'muster-matcher.c',
  'muster-name-list.c',
  'muster-order-line-explain.c',
  'muster-order-line.c',
  'muster-order-search.c',
  'muster-order-values.c',
  'muster-phrase.c',
  'muster-phrasebook.c',
  'muster-pieces.c',
  'muster-privacy.c',
  'muster-remembered.c',
  'muster-sayings.c',
  'muster-tokens.c',
  'muster-word-forms.c',
)

lists = ['record-types']
