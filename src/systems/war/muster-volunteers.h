/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* 4.6.4 */

/* The player's man who answers for @unit: a colonel wherever he is (4.2.1), or else whoever
 * commands it now. NULL if that is an NPC. */
const MusterSheet *muster_volunteers_get_player (MusterGame *game, const MusterUnitData *unit);

/* The battalions that @regiment is volunteered with this month, or 0. */
int muster_volunteers_get_battalions (MusterGame *game, const MusterUnitData *regiment);

gboolean muster_volunteers_has_formation (MusterGame *game, const MusterUnitData *formation);

/* The season that reliefs are made against: the next, in the last month of this one. */
MusterSeason muster_volunteers_get_season (MusterGame *game);

/* One of the four lists of regiments that could be sent as a relief. Dragoons are cavalry. */
GPtrArray *muster_volunteers_list (MusterGame *game, gboolean cavalry, gboolean volunteered);

/* Whether @regiment's brigadier has ordered it relieved or exchanged this month. */
gboolean muster_volunteers_is_relief_asked (MusterGame *game, const MusterUnitData *regiment);
