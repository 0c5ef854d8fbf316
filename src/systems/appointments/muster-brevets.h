/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step (4.3): each brevet is reviewed on its anniversaries, and when the appointment that
 * kept it alive ends. */
void muster_brevets_review (MusterTurn *turn);
