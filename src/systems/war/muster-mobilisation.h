/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-warnings.h"

/* How much of the army is out, or is called for (4.6.1, 4.6.2). */
typedef struct {
  int n_brigades;
  int n_forces;
} MusterMobilisation;

MusterMobilisation muster_mobilisation_of_season (MusterGame *game, MusterSeason season);

/* What the mobilisation asks of next season. */
MusterMobilisation muster_mobilisation_called_for (MusterGame *game);

static inline gboolean
muster_mobilisation_equals (MusterMobilisation self, MusterMobilisation other)
{
  return self.n_brigades == other.n_brigades && self.n_forces == other.n_forces;
}

/* "4 brigades in 2 field forces". */
char *muster_mobilisation_dup_label (MusterMobilisation self);

/* muster_warnings_list() for next season, after one about France if the plan is missing or is not
 * what is called for. */
GPtrArray *muster_mobilisation_list_plan_warnings (MusterGame *game);
