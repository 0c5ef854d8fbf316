app_sources += files(
  'muster-combat-attack-form.c',
  'muster-combat-draft.c',
  'muster-combat-effect-form.c',
  'muster-combat-kind.c',
  'muster-combat-map-input.c',
  'muster-combat-map-marks.c',
  'muster-combat-map-menu.c',
  'muster-combat-map-view.c',
  'muster-combat-map.c',
  'muster-combat-march-form.c',
  'muster-combat-panel.c',
  'muster-combat-words.c',
)
