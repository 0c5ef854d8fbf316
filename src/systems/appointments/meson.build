sources += files(
  'muster-applications.c',
  'muster-appointments.c',
  'muster-brevets.c',
  'muster-posting.c',
  'muster-vacancies.c',
)
