sources += files(
  'muster-layout.c',
  'muster-orders-reader-conditions.c',
  'muster-orders-reader-finish.c',
  'muster-orders-reader-lines.c',
  'muster-orders-reader-prose.c',
  'muster-orders-reader-signatures.c',
  'muster-orders-reader-titles.c',
  'muster-orders-reader.c',
  'muster-quotation.c',
  'muster-reading-parse.c',
)
