/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* What a man in Paris has made of a week. */
typedef struct {
  const MusterSheet *man;
  const MusterOrder *order; /* the alternative that he took, or NULL */
  gboolean is_idle;
} MusterWeekChoice;

/* Each man in Paris does the first of his alternatives that can be done, and with none he does any
 * duty that he owes. Returns an array of MusterWeekChoice. */
GArray *muster_weeks_run (MusterTurn *turn, int week);

/* After the last week. */
void muster_weeks_call_roll (MusterTurn *turn);

MusterAction muster_weeks_rest;
