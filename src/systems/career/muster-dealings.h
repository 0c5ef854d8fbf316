/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* The step for what takes no time: payments between characters, then horses bought and sold. A man
 * in Paris who lacks the horses of his rank buys those that he can afford (4.2.2.3). */
void muster_dealings_resolve (MusterTurn *turn);

MusterJudge muster_payment_judge, muster_horses_judge_purchase, muster_horses_judge_sale;
MusterRefusal muster_payment_refuse, muster_horses_refuse_purchase, muster_horses_refuse_sale;
MusterCost muster_payment_get_cost, muster_horses_get_cost;
MusterAction muster_payment_make, muster_horses_buy, muster_horses_sell;
