sources += files(
  'muster-allotment.c',
  'muster-frontier.c',
  'muster-hostility.c',
  'muster-marches.c',
  'muster-marshal.c',
  'muster-plan.c',
  'muster-prerogative.c',
  'muster-redeployment.c',
  'muster-turnout.c',
  'muster-volunteers.c',
  'muster-war-orders.c',
  'muster-war-series.c',
)
