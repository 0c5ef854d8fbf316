sources += files(
  'muster-captivity.c',
  'muster-rescue.c',
)
