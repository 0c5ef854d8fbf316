/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-duel-records.h"

/* A duel in words, for those who watch it. */

const char *muster_duel_get_name (MusterGame *game, const MusterDuel *self, int man);

/* What happened in @round: the stroke, and what it leads to. */
char *
muster_duel_dup_narration (MusterGame *game, const MusterDuel *self, const MusterDuelRound *round);

/* How it ended. */
char *muster_duel_dup_verdict (MusterGame *game, const MusterDuel *self);
