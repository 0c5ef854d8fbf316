/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-outline.h"

/* The words that the trees and the inspector have in common. */

/* The name of a group, a unit or a man, or the title of a post. */
char *muster_army_dup_label (MusterGame *game, gconstpointer record);

/* "Volunteers 2 battalions", or NULL if @regiment is not volunteered this month. */
char *muster_army_dup_offer (MusterGame *game, const MusterUnitData *regiment);

/* What to mark a formation or a regiment with: its field force, its coming relief, or that it
 * volunteers. May be NULL. */
char *muster_army_dup_tag (MusterGame *game, const MusterUnitData *unit, MusterSeason season);

/* What sets @man apart, in @post if that is not NULL: a player's id, "acting", "captive" or
 * "away". NULL for an NPC who is simply there. */
char *muster_army_dup_marks (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* The man to name for @post: whoever does the job, or else its absent holder. May be NULL. */
const MusterSheet *muster_army_get_named_officer (MusterGame *game, const MusterPost *post);

/* The MA that @unit would fight with. @explanation gets its parts, one a line, or NULL
 * if it rolls no Battle Result or nobody commands it. */
int muster_army_explain_ability (MusterGame *game,
                                 const MusterUnitData *unit,
                                 MusterSeason season,
                                 char **explanation);
