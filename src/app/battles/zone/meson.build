app_sources += files(
  'muster-zone-kind.c',
  'muster-zone-map-moves.c',
  'muster-zone-map.c',
)
