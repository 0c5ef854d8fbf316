/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 14: rolls on the table of lasting wounds. @which is NULL for a wound at the front, and
 * "week-opponent" for one in a duel. */
void muster_scars_roll (MusterTurn *turn, const MusterSheet *man, const char *which);

/* The SP that his scars bring him each month. */
int muster_scars_get_sp (MusterGame *game, const MusterSheet *man);
