sources += files(
  'muster-game-records.c',
  'muster-game-transactions.c',
  'muster-history.c',
  'muster-journal.c',
  'muster-record-types.c',
  'muster-snapshot.c',
  'muster-state.c',
  'muster-store.c',
)

lists = ['record-types']

public_headers += files('muster-game.h')
public_sources += files('muster-game-transactions.c')
