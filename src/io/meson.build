sources += files(
  'muster-gzip.c',
  'muster-safe-write.c',
)
