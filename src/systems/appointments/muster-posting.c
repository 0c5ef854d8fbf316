/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-posting.h"

#include "muster-career-records.h"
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
    MUSTER_TELL (game, COMMISSIONED, .who = man->id, .unit = regiment->id,
                 .rank = muster_rank_terms[man->rank]);
}
