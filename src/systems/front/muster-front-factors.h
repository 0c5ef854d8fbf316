/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-front-records.h"
#include "muster-front-targets.h"
#include "muster-order-handler.h"
#include "muster-service.h"

/* How a man in the game stands at the front. */

/* The highest unit from battalion up that he commands, acting or not, or NULL. */
const MusterUnitData *muster_front_get_command (MusterGame *game, const MusterSheet *man);

/* The unit whose Battle Result is his (4.7.3), or NULL if he serves with none. */
const MusterUnitData *muster_front_get_result_unit (MusterGame *game, const MusterSheet *man);

/* His factors by his post, wounds and orders. Its result is 0 until this month's is rolled.
 * Returns FALSE if he serves with no unit; he need not be at the front. */
gboolean
muster_front_get_factors (MusterGame *game, const MusterSheet *man, MusterFactors *factors);

/* The row of the "post-modifiers" table for the usual post of @rank. */
const char *muster_front_get_rank_row (MusterRank rank);

MusterAdvice muster_front_advise_poltroon;
