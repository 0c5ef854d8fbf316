/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dry-run.h"

#include "muster-order-handler.h"
#include "muster-steps.h"

GPtrArray *
muster_dry_run (MusterGame *game,
                const char *steps,
                const MusterSheet *only,
                GArray *chances,
                MusterDryRunFunc func,
                gpointer user_data)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  const MusterState *state = muster_game_get_state (game);
  g_autoptr (GPtrArray) month = muster_steps_list (game, state->month);
  int done = muster_step_get_place (muster_step_lookup (state->step)), depth = 1;
  MusterTurn turn = muster_turn_start (game, NULL);
  GPtrArray *told = g_ptr_array_new ();
  guint first = events->len;

  turn.is_dry_run = TRUE;
  turn.only = only;
  turn.chances = chances;

  muster_game_begin_group (game, "dry run");
  if (state->step == NULL && !muster_words_contain (steps, "open")) {
    muster_game_begin_step (game, "open");
    depth++;
    muster_orders_test_provisos (&turn);
  }

  MUSTER_FOR_EACH (MusterStep, step, month) {
    if (muster_step_get_place (step) <= done || !muster_words_contain (steps, step->id))
      continue;

    muster_game_begin_step (game, step->id);
    depth++;
    step->run (&turn);
    MUSTER_EDIT (game, state)->step = step->id;
  }

  if (func != NULL)
    func (&turn, user_data);
  for (guint i = first; i < events->len; i++)
    g_ptr_array_add (told, events->pdata[i]);

  while (depth-- > 0)
    muster_game_rollback (game);

  return told;
}
