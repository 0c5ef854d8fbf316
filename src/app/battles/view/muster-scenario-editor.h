/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-battle-board.h"

/* Edits the selected part of a battle that has not begun, by its table of fields. */
#define MUSTER_TYPE_SCENARIO_EDITOR (muster_scenario_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterScenarioEditor, muster_scenario_editor, MUSTER, SCENARIO_EDITOR, GtkBox)

GtkWidget *muster_scenario_editor_new (MusterBattleBoard *board);
