/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-report-private.h"

/* Whether @event belongs in the table of vacancies, and so not in the news. */
gboolean muster_gazette_is_vacancy (MusterReport *self, const MusterEvent *event);

/* Whether it belongs with the table of offices instead. */
gboolean muster_gazette_is_of_offices (MusterReport *self, const MusterEvent *event);

/* Whether it tells of a lasting wound that a duel gave. */
gboolean muster_gazette_is_duelling_scar (MusterReport *self, const MusterEvent *event);

/* Where a man stood at the end of a month, as far as the public journal tells. */
typedef struct {
  const char *rank;
  const char *regiment;
  const char *fate; /* a term, or NULL while he is alive and free */
  MusterMonth arrived;
  MusterMonth gone;
} MusterTrace;

MusterTrace muster_gazette_trace (MusterReport *self, const MusterSheet *man);

/* Whether all that is told of @man comes after the month, or ended with his departure before it. It
 * reads only the ends of his history, so a site does not trace every man for every month. */
gboolean muster_gazette_is_of_other_times (MusterReport *self, const MusterSheet *man);

/* The units of @events as a list, each with its article. */
char *muster_gazette_dup_regiments (MusterReport *self, GPtrArray *events);

/* Sections of the gazette. Each is given the events of its topics. */
void muster_gazette_write_duels (MusterReport *self, GPtrArray *events);
void muster_gazette_write_front (MusterReport *self, GPtrArray *events);
void muster_gazette_write_news (MusterReport *self, GPtrArray *events);
void muster_gazette_write_vacancies (MusterReport *self, GPtrArray *events);
void muster_gazette_write_offices (MusterReport *self, GPtrArray *events);
void muster_gazette_write_society (MusterReport *self, GPtrArray *events);
void muster_gazette_write_clubs (MusterReport *self, GPtrArray *events);
void muster_gazette_write_ladies (MusterReport *self, GPtrArray *events);
void muster_gazette_write_roll (MusterReport *self, GPtrArray *events);
void muster_gazette_write_standings (MusterReport *self, GPtrArray *events);
void muster_gazette_write_regiments (MusterReport *self, GPtrArray *events);
void muster_gazette_write_war (MusterReport *self, GPtrArray *events);
void muster_gazette_write_editorial (MusterReport *self, GPtrArray *events);
void muster_gazette_write_press (MusterReport *self, GPtrArray *events);
