sources += files(
  'muster-allotment.c',
  'muster-forces.c',
  'muster-frontier.c',
  'muster-homecoming.c',
  'muster-hostility.c',
  'muster-marches.c',
  'muster-marshal.c',
  'muster-mobilisation.c',
  'muster-plan.c',
  'muster-redeployment.c',
  'muster-reliefs.c',
  'muster-volunteers.c',
  'muster-war-judges.c',
  'muster-war-orders.c',
  'muster-war-series.c',
  'muster-war-simulate.c',
  'muster-wishes.c',
)

lists = ['events', 'terms', 'orders']
