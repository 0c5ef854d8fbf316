/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

typedef enum {
  MUSTER_ARMY_SEASONAL, /* brigades made up afresh each season, and war all the year (4.6) */
  MUSTER_ARMY_STANDING, /* fixed brigades, and war in summer */
  MUSTER_N_ARMY_KINDS,
} MusterArmyKind;

extern const char *const muster_army_kinds[];

/* What the GM chooses for a new game. A NULL text takes the usual one. */
typedef struct {
  MusterMonth month;
  int first_number; /* of the gazette */
  const char *name;
  const char *gazette;
  MusterArmyKind army;
} MusterOpening;

#define MUSTER_USUAL_OPENING ((MusterOpening){ MUSTER_MONTH (1630, G_DATE_MARCH), 1 })

/* Makes an empty @game a new one. */
void muster_game_set_up (MusterGame *game, const MusterSeed *secret, const MusterOpening *opening);

MusterGame *muster_game_new_with_opening (const MusterSeed *secret, const MusterOpening *opening);
