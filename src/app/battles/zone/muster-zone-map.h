/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"
#include "muster-zone-view.h"

/* The field of a zone battle. A clear button lies over each drawn counter and zone, and gives it
 * the focus, a tooltip and a name. */
#define MUSTER_TYPE_ZONE_MAP (muster_zone_map_get_type ())
G_DECLARE_FINAL_TYPE (MusterZoneMap, muster_zone_map, MUSTER, ZONE_MAP, GtkWidget)

GtkWidget *muster_zone_map_new (MusterBattleBoard *board);
