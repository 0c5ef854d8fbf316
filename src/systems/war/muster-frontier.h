/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-service.h"

/* The step (4.2.4): men return from the Frontier and join it, those who are there are placed by
 * seniority, and every unit that needs an acting commander gets one. */
void muster_frontier_resolve (MusterTurn *turn);

MusterJudge muster_frontier_judge_volunteer;
MusterRefusal muster_frontier_refuse_volunteer;
MusterAction muster_frontier_volunteer;

/* Sends him there, whether he will or no. It tells nothing. */
void muster_frontier_send (MusterGame *game, const MusterSheet *man);

/* Whether he serves with a frontier regiment now. */
gboolean muster_frontier_has (MusterGame *game, const MusterSheet *man);
