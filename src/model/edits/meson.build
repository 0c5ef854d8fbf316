sources += files(
  'muster-edit-army.c',
  'muster-edit-bulk.c',
  'muster-edit-characters.c',
  'muster-edit.c',
  'muster-house-rules.c',
  'muster-move-man.c',
  'muster-move-unit.c',
  'muster-move.c',
  'muster-setup.c',
)

lists = ['events', 'terms']

public_sources += files('muster-setup.c')
