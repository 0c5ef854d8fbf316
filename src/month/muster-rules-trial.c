/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-rules-trial.h"

#include "muster-edit.h"
#include "muster-front-records.h"
#include "muster-house-rules.h"
#include "muster-simulate.h"

typedef struct {
  MusterRulesTrial *trial;
  MusterTrialProgressFunc progress;
  gpointer user_data;
  GCancellable *cancellable;
  int years_played;
} Run;

static void
measure (MusterGame *game, double values[MUSTER_N_MEASURES])
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  int n_in_play = 0;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->is_npc)
      continue;

    values[MUSTER_MEASURE_DEATHS] += man->fate == MUSTER_FATE_DEAD;
    values[MUSTER_MEASURE_PROMOTIONS] += muster_front_service_get (game, man)->merit_promotions;
    values[MUSTER_MEASURE_WEALTH] += muster_sheet_is_active (man) ? man->cash : 0;
    n_in_play += muster_sheet_is_active (man);
  }

  values[MUSTER_MEASURE_WEALTH] /= MAX (n_in_play, 1);
}

static gboolean
play (Run *run,
      int number,
      GPtrArray *house_rules,
      double results[][MUSTER_MAX_TRIAL_YEARS],
      GError **error)
{
  const MusterRulesTrial *trial = run->trial;
  MusterSeed secret = muster_secret_from_number (number);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  MUSTER_FOR_EACH (MusterHouseRule, rule, house_rules) {
    if (!muster_edit_house_rule (game, rule->id, rule->value, error))
      return FALSE;
  }

  for (int year = 0; year < trial->n_years; year++) {
    double values[MUSTER_N_MEASURES] = { 0 };

    if (!muster_simulate (game, trial->n_players, MUSTER_MONTHS_IN_YEAR, run->cancellable, error))
      return FALSE;

    measure (game, values);
    for (int i = 0; i < MUSTER_N_MEASURES; i++)
      results[i][year] += values[i] / trial->n_games;

    if (run->progress != NULL)
      run->progress (run->user_data, ++run->years_played / (2.0 * trial->n_games * trial->n_years));
  }

  return TRUE;
}

gboolean
muster_rules_trial_run (MusterRulesTrial *self,
                        MusterGame *game,
                        MusterTrialProgressFunc progress,
                        gpointer user_data,
                        GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GPtrArray) house_rules = muster_house_rules_list_portable (game);
  Run run = { self, progress, user_data, cancellable };

  g_return_val_if_fail (self->n_years <= MUSTER_MAX_TRIAL_YEARS, FALSE);

  *self = (MusterRulesTrial){ self->n_players, self->n_years, self->n_games };
  for (int number = 1; number <= self->n_games; number++)
    if (!play (&run, number, none, self->built_in, error) ||
        !play (&run, number, house_rules, self->house, error))
      return FALSE;

  return TRUE;
}
