/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* 4.6.2: what a player Field Marshal has ordered for next season. */

/* His orders of this month about the plan, in the order given. Empty if there is no such man. */
GPtrArray *muster_wishes_list (MusterGame *game);

/* The smallest formation that holds all that he has named for field force @number, or NULL. */
const MusterUnitData *muster_wishes_get_head (MusterGame *game, GPtrArray *wishes, int number);

/* How much of what he wants would go with @formation: 0 if nothing. */
int muster_wishes_weigh (MusterGame *game, GPtrArray *wishes, const MusterUnitData *formation);

/* Puts the regiments that he has named in the brigades that are planned, and takes those and the
 * ones that he keeps at home out of @regiments. */
void muster_wishes_place_regiments (MusterGame *game, GPtrArray *wishes, GPtrArray *regiments);

/* Tells him which of his orders the plan meets, and why it does not meet the others. */
void muster_wishes_answer (MusterGame *game, GPtrArray *wishes, gboolean is_gms_plan);
