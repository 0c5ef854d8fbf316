app_sources += files(
  'muster-checklist.c',
  'muster-decision-view.c',
  'muster-event-card.c',
  'muster-event-filter.c',
  'muster-event-list.c',
  'muster-month-page-actions.c',
  'muster-month-page.c',
  'muster-overrule-popover.c',
  'muster-pricing-editor.c',
  'muster-step-list.c',
)
