sources += files(
  'muster-birth.c',
  'muster-ladies.c',
  'muster-office.c',
  'muster-scars.c',
  'muster-society-edit.c',
  'muster-society-records.c',
  'muster-society-setup.c',
  'muster-society.c',
)

lists = ['events', 'terms', 'record-types']
