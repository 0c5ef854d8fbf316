sources += files(
  'muster-bundle.c',
  'muster-folder-month.c',
  'muster-folder-site.c',
  'muster-folder.c',
  'muster-letter-writer.c',
  'muster-public-game.c',
  'muster-publish.c',
  'muster-site.c',
)
