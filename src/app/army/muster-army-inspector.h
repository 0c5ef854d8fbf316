/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-army-board.h"

/* Shows and edits whatever the board has selected. */
#define MUSTER_TYPE_ARMY_INSPECTOR (muster_army_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyInspector, muster_army_inspector, MUSTER, ARMY_INSPECTOR, AdwBin)

/* Called once, before the inspector is shown. */
void muster_army_inspector_attach (MusterArmyInspector *self, MusterArmyBoard *board);
