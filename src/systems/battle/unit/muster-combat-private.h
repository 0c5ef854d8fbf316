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
/* What a straight way passes through, apart from weather and high ground. */
MusterTerrains
muster_combat_get_terrains_along (const MusterBattle *battle, MusterSpot from, MusterSpot to);

/* Structures. */

/* Its patch, drawn out at the ends so that nothing slips between the sections of a wall. */
MusterPatch muster_combat_get_body (const MusterCombatStructure *structure);
gboolean muster_combat_stops (const MusterBattle *battle,
                              const MusterCombatStructure *structure,
                              const MusterCombatUnit *unit);
/* The first that stops @unit on a straight way, or NULL. @feet, which may be NULL, gets how far
 * along it is. */
const MusterCombatStructure *muster_combat_find_obstacle (const MusterBattle *battle,
                                                          const MusterCombatUnit *unit,
                                                          MusterSpot from,
                                                          MusterSpot to,
                                                          double *feet);
/* Makes a long wall its section nearest to @spot. The rest become new structures, which moves the
 * others. */
void muster_combat_cut_section (MusterBattle *battle, int target, MusterSpot spot);
void muster_combat_harm_structure (MusterBattle *battle,
                                   MusterCombatStructure *structure,
                                   int damage,
                                   MusterBattleDice *dice);
/* Sets it alight, if it can burn. */
void muster_combat_ignite (const MusterBattle *battle,
                           MusterCombatStructure *structure,
                           MusterBattleDice *dice);

/* What lies between @unit and its target. */

/* The structure whose cover the target has, or NULL. */
const MusterCombatStructure *muster_combat_find_shelter (const MusterBattle *battle,
                                                         const MusterCombatUnit *unit,
                                                         MusterAttack weapon,
                                                         int target);
/* Whether @other is an enemy in @structure or close behind it. */
gboolean muster_combat_is_occupant (const MusterBattle *battle,
                                    const MusterCombatUnit *unit,
                                    const MusterCombatStructure *structure,
                                    const MusterCombatUnit *other);
/* Those whose modifiers the attack takes. */
MusterTerrains muster_combat_get_terrains_attacked (const MusterBattle *battle,
                                                    const MusterCombatUnit *unit,
                                                    MusterAttack weapon,
                                                    int target);
/* Whether trees, walls or the like spoil point-blank canister. */
gboolean
muster_combat_is_obscured (const MusterBattle *battle, const MusterCombatUnit *unit, int target);
/* The term for the terrain or structure that bars a charge, or NULL. */
const char *muster_combat_find_charge_bar (const MusterBattle *battle,
                                           const MusterCombatUnit *unit,
                                           int target);

/* Units. */
gboolean
muster_combat_touches (const MusterBattle *battle, const MusterCombatUnit *unit, int target);
gboolean
muster_combat_is_ahead (const MusterBattle *battle, const MusterCombatUnit *unit, int target);
/* Whether it galloped at the enemy last round. */
gboolean muster_combat_is_charging (const MusterBattle *battle, const MusterCombatUnit *unit);
/* Whether a melee with @target would now be a charge. */
gboolean
muster_combat_charges_home (const MusterBattle *battle, const MusterCombatUnit *unit, int target);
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
/* At an occupant of the structure that was @struck, who has that one's cover. */
MusterAim muster_combat_aim_through (const MusterBattle *battle,
                                     const MusterCombatUnit *unit,
                                     MusterAttack weapon,
                                     int target,
                                     const MusterCombatStructure *struck);
int muster_aim_get_damage (const MusterAim *self, int rolled);
void muster_combat_attack (MusterBattle *battle,
                           int index,
                           MusterAttack weapon,
                           const int *targets,
                           int n_targets,
                           MusterBattleDice *dice);
/* @attacker is the unit itself for a misfire. */
void muster_combat_harm (MusterBattle *battle,
                         int index,
                         int attacker,
                         int damage,
                         MusterShock shock,
                         MusterBattleDice *dice);
/* The same by an area effect. @key tells its dice from those of any other. */
void muster_combat_harm_by_effect (MusterBattle *battle,
                                   int index,
                                   MusterEffect effect,
                                   int key,
                                   int damage,
                                   MusterBattleDice *dice);
void muster_combat_dissolve (MusterBattle *battle, int index, MusterBattleDice *dice);
/* Puts @unit in Skirmish if the ground allows it nothing else. */
void muster_combat_suit_ground (MusterBattle *battle,
                                MusterCombatUnit *unit,
                                MusterTerrains terrains,
                                MusterBattleDice *dice);
/* The same for every unit, where it stands. */
void muster_combat_suit_all (MusterBattle *battle, MusterBattleDice *dice);

/* Area effects. */
gboolean muster_combat_judge_effect (const MusterBattle *battle,
                                     const MusterBattleAction *action,
                                     GError **error);
void muster_combat_let_loose (MusterBattle *battle,
                              const MusterBattleAction *action,
                              MusterBattleDice *dice);

/* The computer commander. */

/* Turns @goal into the next spot on the shortest way there. Returns FALSE if there is no way. */
gboolean muster_combat_find_route (const MusterBattle *battle,
                                   const MusterCombatUnit *unit,
                                   MusterSpot *goal);
/* Whether he gives up the battle. */
gboolean muster_combat_concedes (const MusterBattle *battle, MusterSide side);

/* Rounds. */
void muster_combat_start (MusterBattle *battle, MusterBattleDice *dice);
void muster_combat_end_round (MusterBattle *battle, MusterBattleDice *dice);
/* Ends the battle if a side has nobody left to fight. Returns whether it is over. */
gboolean muster_combat_decide (MusterBattle *battle, MusterBattleDice *dice);
