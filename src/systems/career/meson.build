sources += files(
  'muster-commission.c',
)
