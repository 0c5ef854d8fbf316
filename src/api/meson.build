sources += files(
  'muster-chain.c',
  'muster-entry.c',
  'muster-play.c',
)

public_headers += files('muster-chain.h', 'muster-entry.h', 'muster-play.h')
public_sources += files('muster-chain.c', 'muster-entry.c', 'muster-play.c')
