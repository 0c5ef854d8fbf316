sources += files(
  'muster-month-ends.c',
  'muster-rewind.c',
  'muster-rules-trial.c',
  'muster-runner.c',
  'muster-simulate-duel.c',
  'muster-simulate-front.c',
  'muster-simulate-posts.c',
  'muster-simulate-paris.c',
  'muster-simulate-war.c',
  'muster-simulate.c',
  'muster-steps.c',
  'muster-war-calendar.c',
)
