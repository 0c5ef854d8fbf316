app_sources += files(
  'muster-mail-import.c',
  'muster-mail-view.c',
  'muster-message-view.c',
  'muster-message-words.c',
)
