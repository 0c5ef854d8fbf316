/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-spying.h"

#include "muster-order.h"
#include "muster-service.h"

static void
deal_with_spy (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  const char *choice = muster_turn_decide (turn, MUSTER_ABOUT (SPY_DECISION, .who = man->id),
                                           "charge imprison overlook", "charge")
                         .choice;

  if (g_str_equal (choice, "charge")) {
    MUSTER_EDIT (game, man)->charges =
      muster_game_intern_take (game, muster_words_append (man->charges, "spying"));
    MUSTER_EDIT (game, man)->charged = turn->month;
    MUSTER_RECORD (game, SPY_CHARGED, .who = man->id);
  } else if (g_str_equal (choice, "imprison")) {
    muster_service_set_fate (game, man, MUSTER_FATE_CAPTIVE);
    MUSTER_RECORD (game, SPY_IMPRISONED, .who = man->id);
  }
}

static void
spy (MusterTurn *turn, const MusterSheet *man)
{
  MusterSum caught =
    muster_sum_from_table (muster_ruleset_get_figure (turn->rules, "front", "spy-caught"));

  MUSTER_EDIT (turn->game, man)->spied = turn->month;
  MUSTER_RECORD (turn->game, SPIED, .who = man->id,
                 .number = muster_ruleset_get_figure (turn->rules, "front", "spying"));

  if (muster_turn_test (turn, MUSTER_ABOUT (SPYING_ROLL, .who = man->id), 2, &caught, NULL,
                        "unseen", "caught"))
    deal_with_spy (turn, man);
}

void
muster_spying_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_orders_find (turn->game, man, MUSTER_ORDER_SPY) == NULL ||
        muster_service_get_status (turn->game, man) != MUSTER_STATUS_FRONT || man->just_freed)
      continue;

    if (man->spy)
      spy (turn, man);
    else
      MUSTER_RECORD (turn->game, NOT_A_SPY, .who = man->id);
  }
}
