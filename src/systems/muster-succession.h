/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 4.2.1: finds an acting commander for each unit that fights without its own, and for each
 * regiment without a colonel, and releases those who are no longer needed. */
void muster_succession_appoint_acting (MusterTurn *turn);

/* For a man whom the rules have left without a post. He takes a vacancy of his rank in his
 * regiment, or else waits on its roll; on the Frontier's, if he has none. */
void muster_succession_reseat (MusterGame *game, const MusterSheet *man);
