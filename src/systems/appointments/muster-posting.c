/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-posting.h"

#include "muster-career-records.h"
#include "muster-chain-of-command.h"
#include "muster-commission.h"

gboolean
muster_posting_is_purchase (const MusterSheet *man, const MusterUnitData *regiment, MusterRank rank)
{
  return rank > man->rank || !muster_same (man->regiment, regiment->id);
}

void
muster_posting_commission (MusterTurn *turn,
                           const MusterSheet *man,
                           const MusterUnitData *regiment,
                           MusterRank rank,
                           const MusterPost *post)
{
  MusterGame *game = turn->game;
  gboolean is_purchase = muster_posting_is_purchase (man, regiment, rank);

  if (is_purchase)
    muster_commission_pay (turn, man, regiment, rank);
  if (rank > man->rank)
    MUSTER_EDIT (game, muster_career_get (game, man))->raised = turn->month;

  /* 4.3: a brevet Brigadier keeps his rank at the head of a regiment. */
  muster_service_enlist (game, man, regiment, man->brevet ? man->rank : rank, post);
  if (is_purchase)
    muster_game_tell (game,
                      &(MusterEvent){ .kind = rank > MUSTER_RANK_PRIVATE ? MUSTER_EVENT_COMMISSIONED
                                                                         : MUSTER_EVENT_ENLISTED,
                                      .who = man->id,
                                      .unit = regiment->id,
                                      .rank = muster_rank_terms[man->rank] });
}

gboolean
muster_posting_is_outsider (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  return muster_post_is_commission (game, post) &&
         !muster_same (man->regiment, muster_post_get_regiment (game, post)->id);
}

const MusterOrder *
muster_posting_find_choice (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterSheet *appointer = muster_command_get_appointer (game, post);
  g_autoptr (GPtrArray) orders = NULL;

  if (appointer == NULL || appointer->is_npc)
    return NULL;

  orders = muster_orders_list (game, appointer);
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_APPOINT && muster_same (order->post, post->id) &&
        muster_same (order->who, man->id))
      return order;
  }

  return NULL;
}
