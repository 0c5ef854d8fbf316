app_sources += files(
  'muster-choice-row.c',
  'muster-mend-card.c',
  'muster-mend-context.c',
  'muster-mend-picker.c',
  'muster-mend-view.c',
  'muster-wordings-popover.c',
)
