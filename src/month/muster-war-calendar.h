/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-steps.h"

/* 4.6: one of the things that a season's months decide about the war. */
typedef struct {
  MusterMonth month;
  const char *title;
  const char *section;
  char *deciders; /* their posts and names, one a line */
  gboolean is_decided;
  char *outcome; /* sentences, one a line, or NULL if nothing has come of it */
} MusterCalendarEntry;

/* The entries of the game's present season in order, as an array of MusterCalendarEntry. */
GPtrArray *muster_war_calendar_list (MusterGame *game);
