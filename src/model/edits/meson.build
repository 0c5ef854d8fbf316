sources += files(
  'muster-edit-army.c',
  'muster-edit-bulk.c',
  'muster-edit-characters.c',
  'muster-edit-formations.c',
  'muster-edit.c',
  'muster-house-rules.c',
  'muster-move-formation.c',
  'muster-move-man.c',
  'muster-move-several.c',
  'muster-move-unit.c',
  'muster-move.c',
  'muster-opening.c',
  'muster-setup.c',
)

lists = ['events', 'terms']

public_sources += files('muster-opening.c')
