/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-saved-battle.h"

/* These run within a transaction, which @battle must outlive. */

void muster_saved_battle_store (MusterGame *game,
                                const MusterSavedBattle *self,
                                MusterMoment moment,
                                const MusterBattle *battle);

void muster_saved_battle_remove_records (MusterGame *game,
                                         const MusterRecordType *type,
                                         const char *prefix);

/* What the ids of the last turn's events start with. */
char *muster_saved_battle_dup_turn_prefix (const MusterSavedBattle *self);
