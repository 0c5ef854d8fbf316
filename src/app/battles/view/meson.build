app_sources += files(
  'muster-battle-board.c',
  'muster-battle-panel.c',
  'muster-battle-view-actions.c',
  'muster-battle-view.c',
  'muster-scenario-editor.c',
  'muster-trials-view.c',
)
