sources += files(
  'muster-check.c',
  'muster-event-text.c',
  'muster-past-army.c',
)
