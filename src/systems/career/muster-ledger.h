/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step that settles each player's month: his income, his expenses, his status points and what
 * they make of his social level. NPCs keep no accounts. */
void muster_ledger_resolve (MusterTurn *turn);

/* The status points that one month must bring for a man to stay at level @sl, and to leave it. */
int muster_ledger_get_sp_to_keep (const MusterRuleset *rules, int sl);
int muster_ledger_get_sp_to_rise (const MusterRuleset *rules, int sl);
