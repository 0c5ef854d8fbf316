/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"
#include "muster-combat.h"

/* The order that the GM is putting together for the selected unit. The map and the panel both show
 * it and change it.
 *
 * "reset" follows every signal of the board, and "aimed" every choice of a target. "changed"
 * follows those, and any other change. */

#define MUSTER_TYPE_COMBAT_DRAFT (muster_combat_draft_get_type ())
G_DECLARE_FINAL_TYPE (MusterCombatDraft, muster_combat_draft, MUSTER, COMBAT_DRAFT, GObject)

/* A board has one, which lasts as long as it does. */
MusterCombatDraft *muster_combat_draft_of (MusterBattleBoard *board);

/* The selected unit, or NULL. */
const MusterCombatUnit *muster_combat_draft_get_unit (MusterCombatDraft *self);
/* The same, if it awaits an order. */
const MusterCombatUnit *muster_combat_draft_get_ready_unit (MusterCombatDraft *self);

/* Its attack, which need not be legal. At first it is its last, or the computer's choice. */
typedef struct {
  MusterAttack weapon;
  int n_targets;
  int targets[MUSTER_MAX_TARGETS];
} MusterVolley;

const MusterVolley *muster_combat_draft_get_volley (MusterCombatDraft *self);
gboolean muster_volley_has_target (const MusterVolley *self, int target);
/* The rest need a ready unit. */
MusterBattleAction muster_combat_draft_get_attack (MusterCombatDraft *self);

void muster_combat_draft_set_weapon (MusterCombatDraft *self, MusterAttack weapon);
/* Makes @target the only one, with another weapon if need be. */
void muster_combat_draft_aim (MusterCombatDraft *self, int target);
/* Adds @target to those that share the attack, or takes it away. */
void muster_combat_draft_toggle (MusterCombatDraft *self, int target);

/* A march that the GM is weighing, for the map to show. Both may have NULL. */
const MusterBattleAction *muster_combat_draft_get_march (MusterCombatDraft *self);
void muster_combat_draft_set_march (MusterCombatDraft *self, const MusterBattleAction *march);

/* An area effect that he is laying, in place of any order. Both may have NULL. */
const MusterAreaEffect *muster_combat_draft_get_effect (MusterCombatDraft *self);
void muster_combat_draft_set_effect (MusterCombatDraft *self, const MusterAreaEffect *effect);
/* Moves it, or starts one that is like the last. */
void muster_combat_draft_place_effect (MusterCombatDraft *self, MusterSpot spot);

/* Selects the piece after or before the selected one, for a @step of 1 or -1: one that awaits an
 * order if there is any, and before the battle also terrain and structures. */
void muster_combat_draft_select_next (MusterCombatDraft *self, int step);
