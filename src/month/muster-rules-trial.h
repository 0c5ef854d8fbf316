/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* "What would this rule do?": new games played by generated players, once by the built-in rules
 * and once by a game's house rules, on the same dice. */

#define MUSTER_MAX_TRIAL_YEARS 50

typedef enum {
  MUSTER_MEASURE_DEATHS,     /* of players' characters so far */
  MUSTER_MEASURE_PROMOTIONS, /* won in the field so far */
  MUSTER_MEASURE_WEALTH,     /* the mean purse of those in play */
  MUSTER_N_MEASURES,
} MusterMeasure;

typedef struct {
  int n_players;
  int n_years;
  int n_games;

  /* Results: means over the games, at the end of each year. */
  double built_in[MUSTER_N_MEASURES][MUSTER_MAX_TRIAL_YEARS];
  double house[MUSTER_N_MEASURES][MUSTER_MAX_TRIAL_YEARS];
} MusterRulesTrial;

typedef void (*MusterTrialProgressFunc) (gpointer user_data, double fraction);

/* Only reads @game. @progress may be NULL. */
gboolean muster_rules_trial_run (MusterRulesTrial *self,
                                 MusterGame *game,
                                 MusterTrialProgressFunc progress,
                                 gpointer user_data,
                                 GCancellable *cancellable,
                                 GError **error);
