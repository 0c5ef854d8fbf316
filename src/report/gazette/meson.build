sources += files(
  'muster-correction-notice.c',
  'muster-gazette-duels.c',
  'muster-gazette-front.c',
  'muster-gazette-lines.c',
  'muster-gazette-news.c',
  'muster-gazette-post.c',
  'muster-gazette-roll.c',
  'muster-gazette-standings.c',
  'muster-gazette-vacancies.c',
  'muster-gazette-war.c',
  'muster-gazette.c',
)
