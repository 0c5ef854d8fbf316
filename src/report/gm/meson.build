sources += files(
  'muster-army-list.c',
  'muster-battle-report.c',
  'muster-combat-story.c',
  'muster-gm-report.c',
  'muster-rules-booklet.c',
)
