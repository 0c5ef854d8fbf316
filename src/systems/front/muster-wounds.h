/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* Takes @points of endurance from a man who survives them. Returns how many he lost. */
int muster_wounds_inflict (MusterGame *game, const MusterSheet *man, int points);

/* The step: half of a new wound heals, and older wounds by his constitution. */
void muster_wounds_heal (MusterTurn *turn);
