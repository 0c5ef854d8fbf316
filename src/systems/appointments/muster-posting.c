/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-posting.h"

#include <glib/gi18n-lib.h>

#include "muster-commission.h"

void
muster_posting_refuse (MusterGame *game,
                       const MusterSheet *man,
                       const MusterOrder *order,
                       const char *bar)
{
  MUSTER_RECORD (game, ORDER_BARRED, .who = man->id, .what = bar,
                 .text = _ (muster_order_kind_get_info (order->kind)->title));
}

gboolean
muster_posting_allows (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *bar = muster_authority_find_bar (game, man, order);

  if (bar != NULL)
    muster_posting_refuse (game, man, order, bar);

  return bar == NULL;
}

const char *
muster_posting_get_news_unit (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_vacancy_get_regiment (game, post);

  return regiment ? regiment->id : post->unit;
}

void
muster_posting_record (MusterGame *game,
                       MusterEventKind kind,
                       const MusterSheet *man,
                       const MusterSheet *other,
                       const MusterPost *post)
{
  muster_game_record (game, &(MusterEvent){ .kind = kind,
                                            .who = man->id,
                                            .other = other ? other->id : NULL,
                                            .unit = muster_posting_get_news_unit (game, post),
                                            .post = post->id });
}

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
    MUSTER_EDIT (game, man)->raised = turn->month;

  /* 4.3: a brevet Brigadier keeps his rank at the head of a regiment. */
  muster_service_enlist (game, man, regiment, man->brevet ? man->rank : rank, post);
  if (is_purchase)
    MUSTER_RECORD (game, COMMISSIONED, .who = man->id, .unit = regiment->id,
                   .rank = muster_rank_terms[man->rank]);
}
