/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-kind.h"
#include "muster-page.h"

/* The game's battles of one system: choosing, setting up and playing them. It reveals a battle by
 * its id. */
#define MUSTER_TYPE_BATTLE_VIEW (muster_battle_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleView, muster_battle_view, MUSTER, BATTLE_VIEW, MusterPage)

GtkWidget *muster_battle_view_new (MusterGame *game, const MusterBattleKind *kind);
