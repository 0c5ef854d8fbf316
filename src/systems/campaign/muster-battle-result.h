/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

#define MUSTER_N_RESULTS 6

/* 4.7.1 to 4.7.3: the MA at which @unit's commander rolls, as far as it is known now. Superiors'
 * results and spying count once this month's are in. Returns FALSE if nobody commands it. */
gboolean muster_battle_get_effective_ma (MusterGame *game,
                                         const MusterUnitData *unit,
                                         MusterSeason season,
                                         MusterSum *ma);

/* 4.7.3 */
int muster_battle_look_up_result (const MusterRuleset *rules, int effective_ma, int die);

/* "result-1" to "result-6". */
const char *muster_battle_get_result_term (int result);

/* The units that fight this month, each after its superiors. A frontier regiment in no brigade
 * is among them only while a player's character serves in it. */
GPtrArray *muster_battle_list_engaged (MusterGame *game);

/* The step: spying, then every Battle Result from army down to battalion. */
void muster_battle_resolve_results (MusterTurn *turn);
