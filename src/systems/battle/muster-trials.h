/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-battle.h"

/* The odds of a battle, found by letting the computer fight both sides many times. */

#define MUSTER_USUAL_TRIALS 1000
#define MUSTER_MAX_TRIALS 10000000
#define MUSTER_N_LOSS_BANDS 10
#define MUSTER_N_TRIAL_RESULTS 6

typedef struct {
  int men;
  double mean_lost;
  double mean_losses[MUSTER_N_LOSSES];
  int bands[MUSTER_N_LOSS_BANDS]; /* the trials in which it lost under 10%, under 20% and so on */
  int results[MUSTER_N_TRIAL_RESULTS]; /* the trials that gave it Battle Result 1, 2 and so on */
} MusterTrialLosses;

typedef struct {
  int n_trials;
  int outcomes[MUSTER_N_OUTCOMES];
  double mean_rounds;
  MusterTrialLosses sides[MUSTER_N_SIDES];
} MusterTrials;

/* Called on the thread of the trials, about a hundred times. */
typedef void (*MusterTrialsFunc) (int n_done, int n_trials, gpointer user_data);

/* Fights on from where @battle stands, leaving it as it is. One @seed always gives one @result.
 * On a worker thread, pass a copy of the battle. @progress may be NULL. */
gboolean muster_trials_run (const MusterBattle *battle,
                            guint64 seed,
                            int n_trials,
                            MusterTrials *result,
                            MusterTrialsFunc progress,
                            gpointer user_data,
                            GCancellable *cancellable,
                            GError **error);
