/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-front-factors.h"

/* One month's exact chances, from 0 to 1. The dead and the captured roll no further. */
typedef struct {
  int targets[MUSTER_N_TARGETS];
  double dead;
  double captured;
  double mention; /* medals included */
  double loot;    /* mean crowns */
} MusterFrontOdds;

/* For a man in the game, muster_front_get_factors() gives all of @factors but its result. */
MusterFrontOdds muster_front_get_odds (const MusterRuleset *rules, const MusterFactors *factors);
