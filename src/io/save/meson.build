sources += files(
  'muster-backups.c',
  'muster-draft.c',
  'muster-game-file.c',
  'muster-game-reader.c',
  'muster-game-schema.c',
  'muster-game-writer.c',
  'muster-house-rules-file.c',
  'muster-month-starts.c',
  'muster-origin.c',
  'muster-record-reader.c',
  'muster-rewriter.c',
  'muster-upgrade-2-events.c',
  'muster-upgrade-2.c',
  'muster-upgrades.c',
)

public_headers += files('muster-game-file.h')
public_sources += files('muster-game-file.c')
