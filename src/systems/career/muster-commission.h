/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-prices.h"

/* 4.2.2: paying for a rank. Prices are in muster-prices.h. */

/* Why @man cannot buy @rank in @regiment, as a term, or NULL: it is not for sale, or he lacks the
 * SL, or the money for it and its horses. An outsider pays for the ranks below it too, and a player
 * colonel who waives the price pays it for him. Vacancies are the caller's affair. */
const char *muster_commission_judge_purchase (MusterTurn *turn,
                                              const MusterSheet *man,
                                              const MusterUnitData *regiment,
                                              MusterRank rank);
/* Whether the colonel of @regiment has undertaken to pay for @man's @rank, and can. */
gboolean muster_commission_is_waived (MusterTurn *turn,
                                      const MusterSheet *man,
                                      const MusterUnitData *regiment,
                                      MusterRank rank);
/* Pays the price into the coffers, and buys the horses. Call it before he is given the rank. */
void muster_commission_pay (MusterTurn *turn,
                            const MusterSheet *man,
                            const MusterUnitData *regiment,
                            MusterRank rank);

/* 4.2.2.3: buys as many as he can afford of the horses that he lacks for @rank. */
void muster_commission_mount (MusterTurn *turn,
                              const MusterSheet *man,
                              const MusterUnitData *regiment,
                              MusterRank rank);
/* Buys @n_horses, or as many of them as he can afford, and returns how many that was. */
int muster_commission_buy_horses (MusterTurn *turn, const MusterSheet *man, int n_horses);
