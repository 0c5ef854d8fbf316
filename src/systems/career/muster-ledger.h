/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"
#include "muster-turn.h"

/* The step that settles each player's month: his income, his expenses, his status points and what
 * they make of his social level. NPCs keep no accounts. */
void muster_ledger_resolve (MusterTurn *turn);

/* Its parts, between which society has more to enter. Living is stabling and upkeep, and paying
 * returns FALSE if he is left in arrears. */
void muster_ledger_draw_income (MusterGame *game, const MusterSheet *man);
int muster_ledger_get_living_cost (MusterGame *game, const MusterSheet *man);
gboolean muster_ledger_pay_living (MusterGame *game, const MusterSheet *man);
void muster_ledger_close (MusterGame *game, const MusterSheet *man, gboolean in_arrears);

/* The status points that one month must bring for a man to stay at level @sl, and to leave it. */
int muster_ledger_get_sp_to_keep (const MusterRuleset *rules, int sl);
int muster_ledger_get_sp_to_rise (const MusterRuleset *rules, int sl);
