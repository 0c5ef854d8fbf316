/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* One of the ordered parts of a month. */
typedef struct {
  const char *id; /* saved games hold it */
  const char *title;
  const char *section;
  void (*run) (MusterTurn *turn);
  gboolean (*applies) (MusterGame *game, MusterMonth month); /* NULL for every month */
} MusterStep;

/* NULL for NULL, or for an unknown id. */
const MusterStep *muster_step_lookup (const char *id);

const char *muster_step_get_title (const MusterStep *self);

/* Its place in the month, from 1; 0 for NULL, which stands for the start of the month. */
int muster_step_get_place (const MusterStep *self);

gboolean muster_step_is_last (const MusterStep *self);

/* The steps of @month in order, as an array of MusterStep. */
GPtrArray *muster_steps_list (MusterGame *game, MusterMonth month);
