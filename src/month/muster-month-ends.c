/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-ends.h"

#include "muster-fight-out.h"
#include "muster-former.h"
#include "muster-front.h"
#include "muster-influence.h"
#include "muster-order-handler.h"
#include "muster-order.h"
#include "muster-silence.h"
#include "muster-society.h"

static void
count_missed_months (MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) fallback = NULL;

    if (muster_orders_have_arrived (game, man))
      continue;

    MUSTER_EDIT (game, man)->missed++;
    MUSTER_TELL (game, MISSED_MONTH, .who = man->id, .number = man->missed);

    fallback =
      muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_FALLBACK));
    if (fallback->len > 0)
      MUSTER_TELL (game, FALLBACK_USED, .who = man->id);
  }
}

void
muster_month_open (MusterTurn *turn)
{
  count_missed_months (turn->game);
  muster_orders_test_provisos (turn);
  if (muster_society_is_on (turn->game))
    muster_silence_review (turn);
  muster_front_open_month (turn);
}

void
muster_month_close (MusterTurn *turn)
{
  muster_influence_close_month (turn);
  muster_fight_out_recover (turn);
  muster_former_keep (turn->game);
  MUSTER_TELL (turn->game, MONTH_CLOSED, .number = muster_game_get_state (turn->game)->hostility);
}
