/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* The field of a unit combat, to scale, for the pointer and the keyboard. Before the battle the GM
 * lays it out here, and afterwards he gives orders. See docs/unit-combat.md. */

#define MUSTER_TYPE_COMBAT_MAP (muster_combat_map_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatMap, muster_combat_map, MUSTER, COMBAT_MAP, GtkWidget)

GtkWidget *muster_combat_map_new (MusterBattleBoard *board);
