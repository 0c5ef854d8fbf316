sources += files(
  'muster-dossier.c',
  'muster-next-orders.c',
  'muster-outlook-affairs.c',
  'muster-outlook-command.c',
  'muster-outlook.c',
  'muster-private-report.c',
  'muster-sheet-report.c',
)
