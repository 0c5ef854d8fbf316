app_sources += files(
  'muster-map-backdrop.c',
)
