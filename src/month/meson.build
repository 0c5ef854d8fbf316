sources += files(
  'muster-edit-parts.c',
  'muster-month-ends.c',
  'muster-replay.c',
  'muster-rewind.c',
  'muster-rules-trial.c',
  'muster-runner.c',
  'muster-simulate.c',
  'muster-steps.c',
  'muster-war-calendar.c',
)
