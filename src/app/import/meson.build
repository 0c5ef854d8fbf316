app_sources += files(
  'muster-column-row.c',
  'muster-import-dialog.c',
  'muster-lack-row.c',
  'muster-roster-files.c',
)
