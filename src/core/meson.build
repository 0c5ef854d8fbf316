sources += files(
  'muster-dice.c',
  'muster-error.c',
  'muster-event.c',
  'muster-file-argument.c',
  'muster-gmime.c',
  'muster-i18n.c',
  'muster-month.c',
  'muster-pattern.c',
  'muster-pool.c',
  'muster-record.c',
  'muster-sum.c',
  'muster-terms.c',
  'muster-text.c',
  'muster-user-text.c',
  'muster-xml-reader.c',
)

public_headers += files('muster-error.h', 'muster-export.h')
public_sources += files('muster-error.c')
