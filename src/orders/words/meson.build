sources += files(
  'muster-game-names.c',
  'muster-name-list.c',
  'muster-slips.c',
  'muster-tokens.c',
  'muster-word-forms.c',
)
