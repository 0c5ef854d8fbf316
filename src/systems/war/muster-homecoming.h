/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.2.4.2: coming back from the Frontier. */
MusterJudge muster_homecoming_judge;
MusterRefusal muster_homecoming_refuse;
MusterAction muster_homecoming_return;

/* For the men whose return hung on this month's applications, once those have been heard. */
void muster_homecoming_hear_late (MusterTurn *turn);

/* Whether he is below a general's rank, and on the roll of no regiment but a frontier one. */
gboolean muster_homecoming_lacks_regiment (MusterGame *game, const MusterSheet *man);

/* Whether he is at the Frontier, and has no regiment or has asked to come back. */
gboolean muster_homecoming_is_sought (MusterGame *game, const MusterSheet *man);
