sources += files(
  'muster-character.c',
  'muster-entity.c',
  'muster-game.c',
  'muster-query.c',
  'muster-unit.c',
)

public_headers += files('muster-character.h', 'muster-entity.h', 'muster-unit.h')
public_sources += files('muster-character.c', 'muster-entity.c', 'muster-game.c', 'muster-unit.c')
