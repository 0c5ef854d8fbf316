sources += files(
  'muster-errand.c',
  'muster-offers.c',
  'muster-orders-printer.c',
  'muster-orders-review.c',
  'muster-press.c',
  'muster-reading-amend.c',
  'muster-reading-store.c',
  'muster-reading.c',
)
