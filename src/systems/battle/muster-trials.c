/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-trials.h"

#include "muster-fight-out.h"

#define N_REPORTS 100

static void
add_losses (MusterTrialLosses *self, const MusterTally *tally, int n_trials)
{
  int lost = muster_tally_get_lost (tally);
  gint64 band = (gint64) lost * MUSTER_N_LOSS_BANDS / MAX (tally->men, 1);

  self->men = tally->men;
  self->bands[CLAMP (band, 0, MUSTER_N_LOSS_BANDS - 1)]++;
  self->mean_lost += (double) lost / n_trials;
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    self->mean_losses[loss] += (double) tally->losses[loss] / n_trials;
}

static void
fight (MusterBattle *battle, MusterBattleDice dice, MusterTrials *result)
{
  MusterTally tallies[MUSTER_N_SIDES];

  if (!muster_battle_has_started (battle))
    battle->system->start (battle, &dice);
  while (!muster_battle_is_over (battle))
    muster_battle_command (battle, &dice);

  result->outcomes[battle->head.outcome]++;
  result->mean_rounds += (double) battle->head.round / result->n_trials;
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    tallies[side] = muster_battle_count_side (battle, side);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    add_losses (&result->sides[side], &tallies[side], result->n_trials);
    result->sides[side].results[muster_fight_out_weigh (battle, side, tallies) - 1]++;
  }
}

gboolean
muster_trials_run (const MusterBattle *battle,
                   guint64 seed,
                   int n_trials,
                   MusterTrials *result,
                   MusterTrialsFunc progress,
                   gpointer user_data,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (MusterBattle) trial = NULL;

  g_return_val_if_fail (n_trials > 0 && n_trials <= MUSTER_MAX_TRIALS, FALSE);

  if (!muster_battle_has_started (battle) && !muster_battle_check_ready (battle, NULL, error))
    return FALSE;

  *result = (MusterTrials){ n_trials };
  trial = muster_battle_copy (battle);

  for (int n = 1; n <= n_trials; n++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;

    muster_battle_reset (trial, battle);
    fight (trial, muster_battle_dice_silent (seed, n), result);
    if (progress != NULL && (n % (n_trials / N_REPORTS + 1) == 0 || n == n_trials))
      progress (n, n_trials, user_data);
  }

  return TRUE;
}
