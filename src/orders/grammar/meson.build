sources += files(
  'muster-game-names.c',
  'muster-grammar.c',
  'muster-headings.c',
  'muster-name-list.c',
  'muster-order-line.c',
  'muster-order-values.c',
  'muster-phrase.c',
  'muster-privacy.c',
  'muster-remembered.c',
  'muster-tokens.c',
)

lists = ['record-types']
