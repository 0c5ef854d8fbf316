/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-week.h"

/* 4.2.2: a week spent applying to regiments. The rank that he ends with, and so its price, is not
 * known until he has been heard, so the order has advice in place of a cost. */

MusterJudge muster_joining_judge;
MusterRefusal muster_joining_refuse;
MusterAdvice muster_joining_advise;
MusterAction muster_joining_apply;

/* Why he could not enter @regiment at @rank by his own means, or NULL. */
const char *muster_joining_judge_rank (MusterGame *game,
                                       const MusterSheet *man,
                                       const MusterUnitData *regiment,
                                       MusterRank rank);

int muster_joining_count_rejections (MusterGame *game, const MusterSheet *man, int week);

/* The rank that @order asks for: if it names none, the one that he has. */
MusterRank muster_joining_get_rank (const MusterSheet *man, const MusterOrder *order);
