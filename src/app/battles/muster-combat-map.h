/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* The field of a unit combat, to scale. Scrolling zooms and dragging the ground pans. Dragging a
 * piece places it in a scenario; in a battle it marches a unit, or assaults what it is dropped on.
 */

#define MUSTER_TYPE_COMBAT_MAP (muster_combat_map_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatMap, muster_combat_map, MUSTER, COMBAT_MAP, GtkDrawingArea)

GtkWidget *muster_combat_map_new (MusterBattleBoard *board);
