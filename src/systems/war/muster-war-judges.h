/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* Whether a man holds the post, in the month, that an order about the war needs. */
MusterJudge muster_war_judge_minister_of_state, muster_war_judge_minister_of_war,
  muster_war_judge_force_commander, muster_war_judge_formation_commander, muster_war_judge_colonel,
  muster_war_judge_brigadier, muster_war_judge_marshal, muster_war_judge_brigading;
