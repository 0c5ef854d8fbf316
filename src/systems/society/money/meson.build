sources += files(
  'muster-accounts.c',
  'muster-investments.c',
  'muster-lending.c',
  'muster-loans.c',
  'muster-money-orders.c',
  'muster-money-simulate.c',
)

lists = ['events', 'terms', 'orders']
