/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* Beside the field: the selected unit, and every order that it can be given. */

#define MUSTER_TYPE_COMBAT_PANEL (muster_combat_panel_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatPanel, muster_combat_panel, MUSTER, COMBAT_PANEL, GtkBox)

GtkWidget *muster_combat_panel_new (MusterBattleBoard *board);
