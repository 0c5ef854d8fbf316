/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.2.5 */

MusterJudge muster_challenge_judge;
MusterRefusal muster_challenge_refuse;
MusterAction muster_challenge_make;

/* The step: challenges, and the replies to them. */
void muster_challenges_resolve (MusterTurn *turn);

/* For week 1, each man against whom he has cause and whom he has not challenged by name. */
MusterAction muster_challenge_all_offenders;
