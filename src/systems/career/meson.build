sources += files(
  'muster-admission.c',
  'muster-career-orders.c',
  'muster-career-records.c',
  'muster-career-series.c',
  'muster-career-simulate.c',
  'muster-commission.c',
  'muster-conditions.c',
  'muster-dealings.c',
  'muster-duty.c',
  'muster-joining.c',
  'muster-ledger.c',
  'muster-other.c',
  'muster-prices.c',
  'muster-recurring.c',
  'muster-training.c',
  'muster-weeks.c',
)

lists = ['events', 'terms', 'orders', 'record-types']
