app_sources += files(
  'muster-manual-document.c',
  'muster-manual-page.c',
  'muster-manual-view.c',
  'muster-manual-window.c',
)
