sources += files(
  'muster-attention.c',
  'muster-completion.c',
  'muster-mend-memory.c',
  'muster-mend-remedies.c',
  'muster-mend-source.c',
  'muster-mend-text.c',
  'muster-mend.c',
)
