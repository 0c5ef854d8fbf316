/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* The figures of the area effect that the GM is laying, and what it would catch. */

#define MUSTER_TYPE_COMBAT_EFFECT_FORM (muster_combat_effect_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatEffectForm,
                      muster_combat_effect_form,
                      MUSTER,
                      COMBAT_EFFECT_FORM,
                      GtkBox)

GtkWidget *muster_combat_effect_form_new (MusterBattleBoard *board);
