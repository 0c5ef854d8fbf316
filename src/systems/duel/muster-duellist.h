/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-duel-records.h"
#include "muster-order-handler.h"

/* How a man means to fight, from his sheet and his orders. */

typedef struct {
  int attack;
  int defence;
} MusterSplit;

/* The points that @man has to split. An untrained man still has a die for each. */
int muster_duellist_get_points (const MusterSheet *man, MusterWeapon weapon);

/* The possible split of @points that is most like @wanted. 0/0 asks for an even one. */
MusterSplit muster_split_fit (MusterSplit wanted, int points);

/* What @order asks of a man with @points, whether or not that is possible; or 0/0. */
MusterSplit muster_split_from_order (const MusterOrder *order, int points);

/* Fails with the numbers that would be right. */
gboolean muster_split_check (MusterSplit split, int points, GError **error);

/* 4.2.5 */
gboolean
muster_duellists_are_enemies (MusterGame *game, const MusterSheet *one, const MusterSheet *another);

gboolean muster_duellist_is_injured (MusterGame *game, const MusterSheet *man);
gboolean
muster_duellist_holds_injured (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* His last order of @kind that names @opponent, or else the last that names nobody, or NULL. */
const MusterOrder *muster_duellist_find_order (MusterGame *game,
                                               const MusterSheet *man,
                                               MusterOrderKind kind,
                                               const char *opponent);

/* His order against @opponent for the place that @kind has, or one of no kind. What he sent last
 * month with his challenge holds unless he sends another. */
const MusterOrder *muster_duellist_find_terms (MusterGame *game,
                                               const MusterSheet *man,
                                               MusterOrderKind kind,
                                               const char *opponent);

/* @man as he would face @opponent now. An impossible split gives way to the nearest one. */
MusterDuellist
muster_duellist_take_guard (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent);

MusterAdvice muster_duellist_advise_injured, muster_duellist_advise_split;
