/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-prices.h"

/* 4.2.2: getting into a regiment and paying for a rank there. Prices are in muster-prices.h. */

/* 4.2.1: the colonel, or while there is none the lieutenant colonel, or NULL. */
const MusterSheet *muster_commission_lookup_chief (MusterGame *game,
                                                   const MusterUnitData *regiment);
MusterJudge muster_commission_judge_chief;

/* The order by which a player's colonel of @regiment answers @man, or NULL. */
const MusterOrder *muster_commission_find_answer (MusterGame *game,
                                                  const MusterSheet *man,
                                                  const MusterUnitData *regiment);

/* Whether @regiment takes @man: by its player colonel's word, or else by the recruitment table,
 * with his favours and a penalty for his @n_rejections this week. @which tells apart his attempts
 * on one regiment in a month. Ask muster_career_judge_entry() first. */
gboolean muster_commission_seek_entry (MusterTurn *turn,
                                       const MusterSheet *man,
                                       const MusterUnitData *regiment,
                                       const char *which,
                                       int n_rejections);
/* The same by the table alone, for a colonelcy, on which the regiment has no say. */
gboolean muster_commission_roll_entry (MusterTurn *turn,
                                       const MusterSheet *man,
                                       const MusterUnitData *regiment,
                                       const char *which,
                                       int n_rejections);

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
