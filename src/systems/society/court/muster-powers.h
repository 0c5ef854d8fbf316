/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 11: what the holder of an office may do by it. */

/* The Chancellor's columns for commerce, and the Minister of Justice's word on @accused: each is 1,
 * 0 or -1 for better, no change or worse. */
int muster_powers_sway_commerce (MusterTurn *turn);
int muster_powers_speak (MusterTurn *turn, const MusterSheet *accused);

/* Whether favours move an NPC Commissioner to arrest @man. */
gboolean muster_powers_urge_arrest (MusterTurn *turn, const MusterSheet *man);

/* The Governor's watch, for this month. */
void muster_powers_set_watch (MusterTurn *turn);
gboolean muster_powers_is_watch_doubled (MusterGame *game);

MusterJudge muster_powers_judge_chancellor, muster_powers_judge_justice,
  muster_powers_judge_governor;
