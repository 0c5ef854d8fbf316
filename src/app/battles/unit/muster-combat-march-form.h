/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* Marches the selected unit by distance and bearing. */

#define MUSTER_TYPE_COMBAT_MARCH_FORM (muster_combat_march_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatMarchForm,
                      muster_combat_march_form,
                      MUSTER,
                      COMBAT_MARCH_FORM,
                      GtkBox)

GtkWidget *muster_combat_march_form_new (MusterBattleBoard *board);
