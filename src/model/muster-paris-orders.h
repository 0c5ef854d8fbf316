/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-order.h"

/* What stands in the way of an order of life in Paris. Each judge returns a term, or NULL if
 * nothing does, and serves both to warn the GM and to explain to the player. */

const char *
muster_paris_judge_order (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
/* 4.2.2: whether he may buy @rank as he enters @regiment, money aside. */
const char *muster_paris_judge_rank (MusterGame *game,
                                     const MusterSheet *man,
                                     const MusterUnitData *regiment,
                                     MusterRank rank);

/* A MusterOrderWarnFunc. */
char *muster_paris_warn (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* The rank that an order to join asks for: if it names none, the one that he has. */
MusterRank muster_paris_get_wanted_rank (const MusterSheet *man, const MusterOrder *order);
/* The weapon that an order to practise names, or else his regiment's. */
MusterWeapon
muster_paris_get_weapon (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
gboolean
muster_paris_is_regimental_weapon (MusterGame *game, const MusterSheet *man, MusterWeapon weapon);

/* What a week's practice, a lesson or buying horses would cost him; 0 for any other order. */
int muster_paris_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
/* 4.2.2.1, 4.2.2.2: the weeks of barracks duty that his rank owes each month. */
int muster_paris_count_duty (MusterGame *game, const MusterSheet *man);

/* 4.2.1: the colonel, or while there is none the lieutenant colonel, or NULL. */
const MusterSheet *muster_paris_lookup_chief (MusterGame *game, const MusterUnitData *regiment);
