sources += files(
  'muster-month-ends.c',
  'muster-rewind.c',
  'muster-runner.c',
  'muster-steps.c',
)
