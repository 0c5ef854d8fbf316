/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"
#include "muster-saved-battle.h"

/* A battle as it stands: its field drawn, its story, and its losses. */
MusterDocument *muster_battle_report_build (MusterGame *game, const MusterSavedBattle *saved);

/* Adds every roll to the report, which makes it several times as long. */
void muster_battle_report_add_rolls (MusterDocument *document,
                                     MusterGame *game,
                                     const MusterSavedBattle *saved);

/* "Not yet begun", "Round 3", "Won by France in round 5". */
char *muster_battle_dup_status (const MusterBattleHead *head);

/* What the last turn brought, in sentences, or NULL. Of many rounds it tells only the last. */
char *muster_battle_dup_news (MusterGame *game, const MusterSavedBattle *saved);
