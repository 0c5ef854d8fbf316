sources += files(
  'muster-charges.c',
  'muster-court-martial.c',
  'muster-embezzlement.c',
)
