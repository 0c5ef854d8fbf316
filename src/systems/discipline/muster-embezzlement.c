/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-embezzlement.h"

#include "muster-charges.h"
#include "muster-posting.h"

static void
embezzle (MusterTurn *turn, const MusterSheet *man, const char *scale)
{
  int crowns =
    muster_ruleset_get_figure (turn->rules, "embezzlement-base", muster_rank_terms[man->rank]) *
    muster_ruleset_get_int (turn->rules, "embezzlement", scale, "times");
  MusterSum notice =
    muster_sum_from_table (muster_ruleset_get_int (turn->rules, "embezzlement", scale, "notice"));

  MUSTER_RECORD (turn->game, EMBEZZLED, .who = man->id, .what = scale, .crowns = crowns);
  if (!muster_turn_test (turn, MUSTER_ABOUT (AUDIT_ROLL, .who = man->id), 2, &notice, NULL,
                         "accounts-pass", "accounts-queried"))
    return;

  MUSTER_EDIT (turn->game, man)->embezzled = MIN (man->embezzled + crowns, MUSTER_MAX_AMOUNT);
  muster_charges_report (turn, man, "embezzlement");
}

void
muster_embezzlement_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterOrder *order = muster_orders_find (turn->game, man, MUSTER_ORDER_EMBEZZLE);

    if (order != NULL && muster_posting_allows (turn->game, man, order))
      embezzle (turn, man, order->word);
  }
}
