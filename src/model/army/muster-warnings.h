/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"

/* What is irregular in the army: allowed, but worth the GM's eye before the month runs. */

typedef struct {
  gconstpointer subject; /* a MusterUnitData or a MusterSheet */
  char *text;
} MusterWarning;

/* An array of MusterWarning, from the top of the army down. */
GPtrArray *muster_warnings_list (MusterGame *game, MusterSeason season);

/* Each of these gives a sentence, or NULL if all is regular. */
char *muster_warnings_dup_for_mix (MusterGame *game,
                                   const MusterUnitData *brigade,
                                   const MusterMix *mix,
                                   MusterSeason season);
char *
muster_warnings_dup_for_holder (MusterGame *game, const MusterPost *post, const MusterSheet *man);
char *muster_warnings_dup_for_idle_officer (const MusterSheet *man);
