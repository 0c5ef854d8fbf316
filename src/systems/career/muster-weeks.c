/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-weeks.h"

#include "muster-career-records.h"
#include "muster-duty.h"
#include "muster-joining.h"
#include "muster-purse.h"

gboolean
muster_weeks_rest (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MUSTER_TELL_OF_WEEK (turn->game, man, order, RESTED);

  return TRUE;
}

gboolean
muster_weeks_do_other (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autofree char *which = g_strdup_printf ("%d", order->week);
  MusterEvent event = { .kind = MUSTER_EVENT_OTHER_ASKED,
                        .who = man->id,
                        .number = order->week,
                        .text = order->text,
                        .which = which };
  MusterAnswer answer = muster_turn_decide (turn, &event, "tell-player tell-paris", "tell-player");

  event.kind = MUSTER_EVENT_OTHER_DONE;
  event.which = NULL;
  event.crowns = answer.crowns;
  event.sp = answer.sp;
  muster_purse_charge (turn->game, &event);

  if (answer.text != NULL)
    MUSTER_TELL (turn->game, STORY_TOLD, .who = man->id, .text = answer.text,
                 .audience = muster_same (answer.choice, "tell-paris") ? MUSTER_AUDIENCE_OF_KIND
                                                                       : MUSTER_AUDIENCE_PLAYER);

  return TRUE;
}

static void
run_week (MusterTurn *turn, int week)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (!muster_week_follow_orders (turn, man, week) &&
        muster_career_get (game, man)->duty_done < muster_duty_count_owed (game, man) &&
        muster_joining_count_rejections (game, man, week) == 0)
      muster_duty_do (turn, man, &(MusterOrder){ .kind = MUSTER_ORDER_DUTY, .week = week });
    if (week == MUSTER_N_WEEKS)
      muster_duty_call_roll (turn, man);
  }
}

void
muster_weeks_run_first (MusterTurn *turn)
{
  run_week (turn, 1);
}

void
muster_weeks_run_second (MusterTurn *turn)
{
  run_week (turn, 2);
}

void
muster_weeks_run_third (MusterTurn *turn)
{
  run_week (turn, 3);
}

void
muster_weeks_run_fourth (MusterTurn *turn)
{
  run_week (turn, MUSTER_N_WEEKS);
}
