sources += files(
  'muster-commission.c',
  'muster-dealings.c',
  'muster-ledger.c',
  'muster-week-actions.c',
  'muster-week-joining.c',
  'muster-weeks.c',
)
