/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* Adds a regiment like the built-in one that @pattern names, with its battalions, companies and
 * NPC officers, within a transaction. It records no event. */
const MusterUnitData *
muster_setup_add_regiment (MusterGame *game, const char *id, const char *name, const char *pattern);

/* An NPC frontier regiment to fill out a brigade (4.6.1): one that was stood down, or a new one. */
const MusterUnitData *muster_setup_raise_padding (MusterGame *game);

/* Makes an empty @game a new one. */
void muster_game_set_up (MusterGame *game, const MusterSeed *secret);
