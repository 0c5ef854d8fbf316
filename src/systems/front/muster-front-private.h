/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-front-factors.h"
#include "muster-turn.h"

/* One man's month at the front, fixed before anybody falls. */
typedef struct {
  const MusterSheet *man;
  const char *unit;        /* the regiment or formation that the news names with him */
  const char *result_unit; /* whose Battle Result he takes */
  gboolean commands;
  MusterFactors factors;
  MusterTargets targets;
} MusterFighter;

/* Records news of @fighter, with his rank and unit. */
void muster_fighter_tell (MusterTurn *turn, const MusterFighter *fighter, MusterEventKind kind);

/* 4.7.4.1. Returns whether he is still alive and free. */
gboolean muster_casualty_roll (MusterTurn *turn, const MusterFighter *fighter);

/* 4.7.5 */
void muster_honours_roll (MusterTurn *turn, const MusterFighter *fighter);

/* 4.7.6: adds this month to his promotion target. */
void muster_promotion_tally (MusterTurn *turn, const MusterFighter *fighter);
