/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-weeks.h"

#include "muster-career-records.h"
#include "muster-duty.h"
#include "muster-joining.h"
#include "muster-service.h"

gboolean
muster_weeks_rest (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MUSTER_TELL_OF_WEEK (turn->game, man, order, RESTED);

  return TRUE;
}

GArray *
muster_weeks_run (MusterTurn *turn, int week)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MusterWeekChoice));

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    MusterWeekChoice choice = { man, muster_week_follow_orders (turn, man, week) };

    choice.is_idle = choice.order == NULL && muster_joining_count_rejections (game, man, week) == 0;
    if (choice.is_idle &&
        muster_career_get (game, man)->duty_done < muster_duty_count_owed (game, man))
      choice.is_idle =
        !muster_duty_do (turn, man, &(MusterOrder){ .kind = MUSTER_ORDER_DUTY, .week = week });

    if (muster_service_get_status (game, man) == MUSTER_STATUS_PARIS)
      g_array_append_val (choices, choice);
  }

  return choices;
}

void
muster_weeks_call_roll (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);

  MUSTER_FOR_EACH (MusterSheet, man, players)
    muster_duty_call_roll (turn, man);
}
