/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-fight.h"

/* These run within a transaction, which @battle must outlive. */

void muster_fight_store (MusterGame *game,
                         const MusterFight *self,
                         MusterMoment moment,
                         const MusterBattle *battle);

void
muster_fight_remove_records (MusterGame *game, const MusterRecordType *type, const char *prefix);

/* What the ids of the last turn's events start with. */
char *muster_fight_dup_turn_prefix (const MusterFight *self);
