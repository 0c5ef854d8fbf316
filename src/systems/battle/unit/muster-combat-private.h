/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-combat.h"

/* Scenarios: members of MusterBattleSystem. */
void muster_combat_lay_out (MusterBattle *battle);
void muster_combat_enlist (MusterBattle *battle, MusterSide side, const MusterLevy *levy);
gboolean muster_combat_check (const MusterBattle *battle, gconstpointer *culprit, GError **error);
gboolean
muster_combat_check_ready (const MusterBattle *battle, gconstpointer *culprit, GError **error);

/* Ground. */
gboolean muster_combat_is_on_field (const MusterBattle *battle, int x, int y);
/* The first of @terrains that bars @formation, or MUSTER_N_TERRAINS. */
MusterTerrain muster_combat_find_bar (const MusterBattle *battle,
                                      MusterTerrains terrains,
                                      MusterFormation formation);
/* @to, with its high ground counted as uphill, downhill or level from @from. */
MusterTerrains muster_terrains_relate (MusterTerrains from, MusterTerrains to);
gboolean muster_combat_shelters (const MusterBattle *battle,
                                 const MusterCombatStructure *structure,
                                 const MusterCombatUnit *unit,
                                 const MusterCombatUnit *attacker);
/* The one with the best cover, or NULL. */
const MusterCombatStructure *muster_combat_find_shelter (const MusterBattle *battle,
                                                         const MusterCombatUnit *unit,
                                                         const MusterCombatUnit *attacker);

/* Units. */
gboolean
muster_combat_touches (const MusterBattle *battle, const MusterCombatUnit *unit, int target);
gboolean
muster_combat_is_ahead (const MusterBattle *battle, const MusterCombatUnit *unit, int target);
/* Whether it galloped at the enemy last round. */
gboolean muster_combat_is_charging (const MusterBattle *battle, const MusterCombatUnit *unit);
int muster_combat_get_n_parts (const MusterBattle *battle, const MusterCombatUnit *unit);

/* Orders. Neither function minds whose turn it is. */
gboolean muster_combat_judge_order (const MusterBattle *battle,
                                    const MusterBattleAction *order,
                                    GError **error);
void muster_combat_carry_out (MusterBattle *battle,
                              const MusterBattleAction *order,
                              MusterBattleDice *dice);
gboolean muster_combat_refuse_nonsense (GError **error);

void
muster_combat_march (MusterBattle *battle, const MusterBattleAction *order, MusterBattleDice *dice);
void muster_combat_run_away (MusterBattle *battle, MusterCombatUnit *unit);

/* Fighting. Whatever takes a unit's index may add units, and so move the others. */

/* What a failed morale check does, mildest first. */
typedef enum {
  MUSTER_SHOCK_NONE,
  MUSTER_SHOCK_SCATTERS,
  MUSTER_SHOCK_HALTS,
  MUSTER_SHOCK_ROUTS,
} MusterShock;

gboolean muster_combat_pass_check (const MusterBattle *battle,
                                   MusterBattleDice *dice,
                                   const MusterBattleNews *about,
                                   const MusterSum *target_number,
                                   const char *success,
                                   const char *failure);
int muster_aim_get_damage (const MusterAim *self, int rolled);
void muster_combat_attack (MusterBattle *battle,
                           int index,
                           MusterAttack weapon,
                           const int *targets,
                           int n_targets,
                           MusterBattleDice *dice);
void muster_combat_harm_structure (MusterBattle *battle,
                                   MusterCombatStructure *structure,
                                   int damage,
                                   MusterBattleDice *dice);
/* @attacker is the unit itself for a misfire. */
void muster_combat_harm (MusterBattle *battle,
                         int index,
                         int attacker,
                         int damage,
                         MusterShock shock,
                         MusterBattleDice *dice);
void muster_combat_dissolve (MusterBattle *battle, int index, MusterBattleDice *dice);
/* Puts @unit in Skirmish if the ground allows it nothing else. */
void muster_combat_suit_ground (MusterBattle *battle,
                                MusterCombatUnit *unit,
                                MusterTerrains terrains,
                                MusterBattleDice *dice);

/* Rounds. */
void muster_combat_start (MusterBattle *battle, MusterBattleDice *dice);
void muster_combat_end_round (MusterBattle *battle, MusterBattleDice *dice);
/* Ends the battle if a side has nobody left to fight. Returns whether it is over. */
gboolean muster_combat_decide (MusterBattle *battle, MusterBattleDice *dice);
