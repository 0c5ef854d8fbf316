app_sources += files(
  'muster-battle-board.c',
  'muster-battle-panel.c',
  'muster-battle-view-actions.c',
  'muster-battle-view.c',
  'muster-battles-page.c',
  'muster-fight-out-dialog.c',
  'muster-scenario-editor.c',
  'muster-trials-view.c',
  'muster-zone-kind.c',
  'muster-zone-map-moves.c',
  'muster-zone-map.c',
)
