app_sources += files(
  'muster-battles-page.c',
)
