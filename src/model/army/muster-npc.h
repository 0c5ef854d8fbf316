/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"

/* Makes an NPC of @post's rank, who holds nothing yet. His id, name and abilities come from the
 * post and the month, so a correction elsewhere leaves him the same man. */
const MusterSheet *muster_npc_add (MusterGame *game, const MusterPost *post);

/* Gives @post to the NPC who acts in it and has no post of his own, or else to a new one. */
const MusterSheet *muster_npc_appoint (MusterGame *game, const MusterPost *post);

/* Rolls MA, strength, constitution and rapier, as for any new character. */
void muster_npc_roll_abilities (const MusterRuleset *rules,
                                const MusterSeed *seed,
                                const char *key,
                                MusterSheet *man);
