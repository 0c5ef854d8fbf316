/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

#define MUSTER_N_RESULTS 6

/* 4.7.1 to 4.7.3: the MA at which @unit's commander rolls, as far as it is known now. Superiors'
 * results and spying count once this month's are in. Returns FALSE if nobody commands it. */
gboolean muster_front_get_effective_ma (MusterGame *game,
                                        const MusterUnitData *unit,
                                        MusterSeason season,
                                        MusterSum *ma);

/* 4.7.3 */
int muster_front_look_up_result (const MusterRuleset *rules, int effective_ma, int die);

/* "result-1" to "result-6". */
const char *muster_front_get_result_term (int result);

/* A Battle Result that was found without the die, or 0. */
typedef int (*MusterResultFunc) (MusterTurn *turn, const MusterUnitData *unit);

/* Spying, then every Battle Result from army down to battalion. */
void muster_front_resolve_results (MusterTurn *turn, MusterResultFunc fight_out);
