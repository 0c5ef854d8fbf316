/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-paris-orders.h"
#include "muster-turn.h"

/* One man's week. */
typedef struct {
  MusterTurn *turn;
  MusterGame *game;
  const MusterSheet *man;
  int number;
  char which[2]; /* the number, for the keys of rolls */

  int n_rejections;
  int lowest_tried; /* the standing of the last regiment to reject him */
  gboolean stays;   /* his list of regiments has come down to his own */
} MusterWeek;

#define MUSTER_WEEK_RECORD(week, KIND, ...) \
  MUSTER_RECORD ((week)->game, KIND, .who = (week)->man->id, .number = (week)->number, __VA_ARGS__)

/* Whether this month has an event of @kind about him and @unit, which may be NULL. */
gboolean muster_week_recalls (const MusterWeek *self, MusterEventKind kind, const char *unit);

/* Each action returns whether it took the week, and otherwise tells him why not. */
gboolean muster_week_join (MusterWeek *self, const MusterOrder *order);
gboolean muster_week_do_duty (MusterWeek *self);
gboolean muster_week_practise (MusterWeek *self, const MusterOrder *order);
gboolean muster_week_study (MusterWeek *self, const MusterOrder *order);
gboolean muster_week_do_other (MusterWeek *self, const MusterOrder *order);
