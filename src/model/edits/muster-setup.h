/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* Adds a regiment like the built-in one that @pattern names, with its battalions, companies and
 * NPC officers, within a transaction. It records no event. */
const MusterUnitData *
muster_setup_add_regiment (MusterGame *game, const char *id, const char *name, const char *pattern);

/* An NPC frontier regiment to fill out a brigade (4.6.1): one that was stood down, or a new one. */
const MusterUnitData *muster_setup_raise_padding (MusterGame *game);

/* The same for a formation with its commander and adjutant, and for one post. */
const MusterUnitData *muster_setup_add_formation (MusterGame *game,
                                                  MusterLevel level,
                                                  int number,
                                                  const char *name,
                                                  const MusterUnitData *parent);
void muster_setup_add_post (MusterGame *game, const char *id, MusterRole role, const char *unit);
