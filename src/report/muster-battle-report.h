/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"
#include "muster-fight.h"

/* A battle as it stands: its field drawn, its story, its losses and its rolls. */
MusterDocument *muster_battle_report_build (MusterGame *game, const MusterFight *fight);

/* "Not yet begun", "Round 3", "Won by France in round 5". */
char *muster_battle_dup_status (const MusterBattleHead *head);
