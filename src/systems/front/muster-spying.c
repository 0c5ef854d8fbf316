/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-spying.h"

#include "muster-discipline-records.h"
#include "muster-front-records.h"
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
    MusterDiscipline *file = MUSTER_EDIT (game, muster_discipline_get (game, man));

    file->charges = muster_game_intern_take (game, muster_words_append (file->charges, "spying"));
    file->charged = turn->month;
    MUSTER_TELL (game, SPY_CHARGED, .who = man->id);
  } else if (g_str_equal (choice, "imprison")) {
    muster_service_set_fate (game, man, MUSTER_FATE_CAPTIVE);
    MUSTER_TELL (game, SPY_IMPRISONED, .who = man->id);
  }
}

const char *
muster_spying_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_front_service_get (game, man)->spy ? NULL : "not-a-spy";
}

void
muster_spying_refuse (MusterGame *game,
                      const MusterSheet *man,
                      const MusterOrder *order,
                      const char *bar)
{
  MUSTER_TELL (game, NOT_A_SPY, .who = man->id);
}

gboolean
muster_spying_do (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterSum caught =
    muster_sum_from_table (muster_ruleset_get_figure (turn->rules, "front", "spy-caught"));

  MUSTER_EDIT (turn->game, muster_front_service_get (turn->game, man))->spied = turn->month;
  MUSTER_TELL (turn->game, SPIED, .who = man->id,
               .number = muster_ruleset_get_figure (turn->rules, "front", "spying"));

  if (muster_turn_test (turn, MUSTER_ABOUT (SPYING_ROLL, .who = man->id), 2, &caught, NULL,
                        "unseen", "caught"))
    deal_with_spy (turn, man);

  return TRUE;
}

void
muster_spying_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_service_get_status (turn->game, man) == MUSTER_STATUS_FRONT && !man->just_freed)
      muster_orders_attempt (turn, man, MUSTER_PHASE_SPYING);
  }
}
