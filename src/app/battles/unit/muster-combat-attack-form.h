/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* The weapon and the targets of the selected unit, with the sums of its attack. */

#define MUSTER_TYPE_COMBAT_ATTACK_FORM (muster_combat_attack_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatAttackForm,
                      muster_combat_attack_form,
                      MUSTER,
                      COMBAT_ATTACK_FORM,
                      GtkBox)

GtkWidget *muster_combat_attack_form_new (MusterBattleBoard *board);
