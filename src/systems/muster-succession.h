/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 4.2.1: finds an acting commander for each unit that fights without its own, and for each
 * regiment without a colonel, and releases those who are no longer needed. */
void muster_succession_appoint_acting (MusterTurn *turn);
