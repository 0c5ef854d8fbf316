sources += files(
  'muster-applicant.c',
  'muster-applications.c',
  'muster-appointments-judges.c',
  'muster-appointments-orders.c',
  'muster-appointments-records.c',
  'muster-appointments-simulate.c',
  'muster-appointments.c',
  'muster-brevets.c',
  'muster-companies.c',
  'muster-contest.c',
  'muster-posting.c',
  'muster-vacancies.c',
  'muster-vacancy.c',
)

lists = ['events', 'terms', 'orders', 'record-types']
