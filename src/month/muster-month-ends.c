/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-ends.h"

#include "muster-fight-out.h"
#include "muster-influence.h"
#include "muster-order.h"

static void
count_missed_months (MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) fallback = NULL;

    if (muster_orders_have_arrived (game, man))
      continue;

    MUSTER_EDIT (game, man)->missed++;
    MUSTER_RECORD (game, MISSED_MONTH, .who = man->id, .number = man->missed);

    fallback =
      muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_FALLBACK));
    if (fallback->len > 0)
      MUSTER_RECORD (game, FALLBACK_USED, .who = man->id);
  }
}

void
muster_month_open (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (turn->game);

  count_missed_months (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    MusterSheet *edited;

    if (man->damage_at_start == man->damage && man->new_shame == 0)
      continue;

    edited = MUSTER_EDIT (turn->game, man);
    /* 4.7.10 goes by endurance at the start of the month. */
    edited->damage_at_start = man->damage;
    /* 4.7.8: cowardice costs from the month after it. */
    edited->shame += man->new_shame;
    edited->new_shame = 0;
  }
}

void
muster_month_close (MusterTurn *turn)
{
  muster_influence_close_month (turn);
  muster_fight_out_recover (turn);
  MUSTER_RECORD (turn->game, MONTH_CLOSED, .number = muster_game_get_state (turn->game)->hostility);
}
