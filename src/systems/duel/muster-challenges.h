/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.2.5 */

MusterJudge muster_challenge_judge;
MusterRefusal muster_challenge_refuse;
MusterAction muster_challenge_make;

/* The step: challenges, and the replies to them. */
void muster_challenges_resolve (MusterTurn *turn);
