/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-society.h"

/* 9 */

/* In September, works out and tells the percentage that each trade returns. Returns FALSE in any
 * other month, and in a year whose June was not played. */
gboolean muster_investments_find_rates (MusterTurn *turn, int rates[MUSTER_N_TRADES]);

/* Pays his gains at those rates, and makes calls of his losses. */
void muster_investments_yield (MusterGame *game,
                               const MusterSheet *man,
                               const int rates[MUSTER_N_TRADES]);

/* Takes the calls that he is under, and the blocks whose calls he cannot pay. */
void muster_investments_collect (MusterGame *game, const MusterSheet *man);

gboolean muster_investments_are_dealt (MusterGame *game);

MusterJudge muster_investments_judge_purchase, muster_investments_judge_sale,
  muster_investments_judge_abandoning;
MusterCost muster_investments_get_cost;
MusterAction muster_investments_buy, muster_investments_sell, muster_investments_abandon;
