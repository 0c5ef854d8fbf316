/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"
#include "muster-turn.h"

/* 4.2.4.1: the term that says why @regiment will not take @man, or NULL. */
const char *
muster_frontier_find_bar (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment);

/* The step (4.2.4): men return from the Frontier and join it, those who are there are placed by
 * seniority, and every unit that needs an acting commander gets one. */
void muster_frontier_resolve (MusterTurn *turn);
