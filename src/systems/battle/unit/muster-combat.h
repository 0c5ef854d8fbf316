/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-system.h"
#include "muster-combat-tables.h"
#include "muster-patch.h"

/* Unit combat: companies, squadrons and batteries on a field measured in feet.
 * See docs/unit-combat.md. Nothing here but the editing functions changes a battle: orders go
 * through muster_battle_act() or muster_saved_battle_act(). */

/* Parts. Units that break or dissolve keep their places, and their parts come after the rest. */

enum {
  MUSTER_COMBAT_PART_FIELD,
  MUSTER_COMBAT_PART_AREA,
  MUSTER_COMBAT_PART_STRUCTURE,
  MUSTER_COMBAT_PART_UNIT,
};

#define MUSTER_FOR_EACH_COMBAT_PART(Name, PART, item, battle)                                     \
  for (MusterCombat##Name * (item) = (gpointer) (battle)->parts[MUSTER_COMBAT_PART_##PART]->data; \
       (item) != NULL &&                                                                          \
       (item) < &g_array_index ((battle)->parts[MUSTER_COMBAT_PART_##PART], MusterCombat##Name,   \
                                (battle)->parts[MUSTER_COMBAT_PART_##PART]->len);                 \
       (item)++)

/* No part of the type may be added within these loops. */
#define MUSTER_FOR_EACH_COMBAT_AREA(item, battle) \
  MUSTER_FOR_EACH_COMBAT_PART (Area, AREA, item, battle)
#define MUSTER_FOR_EACH_COMBAT_STRUCTURE(item, battle) \
  MUSTER_FOR_EACH_COMBAT_PART (Structure, STRUCTURE, item, battle)
#define MUSTER_FOR_EACH_COMBAT_UNIT(item, battle) \
  MUSTER_FOR_EACH_COMBAT_PART (Unit, UNIT, item, battle)

static inline const MusterCombatTables *
muster_combat_get_tables (const MusterBattle *battle)
{
  return battle->tables;
}

static inline MusterCombatField *
muster_combat_get_field (const MusterBattle *battle)
{
  return &g_array_index (battle->parts[MUSTER_COMBAT_PART_FIELD], MusterCombatField, 0);
}

static inline int
muster_combat_get_n_units (const MusterBattle *battle)
{
  return (int) battle->parts[MUSTER_COMBAT_PART_UNIT]->len;
}

static inline MusterCombatUnit *
muster_combat_get_unit (const MusterBattle *battle, int index)
{
  return &g_array_index (battle->parts[MUSTER_COMBAT_PART_UNIT], MusterCombatUnit, index);
}

static inline int
muster_combat_get_index (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  return (int) (unit - muster_combat_get_unit (battle, 0));
}

static inline const MusterSizeRules *
muster_combat_get_size (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  return &muster_combat_get_tables (battle)->sizes[unit->size];
}

static inline const MusterVariantRules *
muster_combat_get_variant (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  return &muster_combat_get_tables (battle)->variants[muster_combat_unit_get_variant (unit)];
}

/* A *target* is a unit's index, or a structure's plus this. */
#define MUSTER_FIRST_STRUCTURE_TARGET (MUSTER_MAX_BATTLE_PARTS + 1)

/* Each is NULL if @target is not one. */
MusterCombatUnit *muster_combat_lookup_unit (const MusterBattle *battle, int target);
MusterCombatStructure *muster_combat_lookup_structure (const MusterBattle *battle, int target);

int muster_combat_get_structure_target (const MusterBattle *battle,
                                        const MusterCombatStructure *structure);
const char *muster_combat_get_target_name (const MusterBattle *battle, int target);
MusterPatch muster_combat_get_target_patch (const MusterBattle *battle, int target);

/* In feet, from edge to edge. */
int muster_combat_get_gap (const MusterBattle *battle, const MusterCombatUnit *unit, int target);

/* Units. */

MusterPatch muster_combat_get_footprint (const MusterBattle *battle, const MusterCombatUnit *unit);
int muster_combat_get_full_hit_points (const MusterBattle *battle, const MusterCombatUnit *unit);
int muster_combat_get_hit_points (const MusterBattle *battle, const MusterCombatUnit *unit);
int muster_combat_get_guns (const MusterBattle *battle, const MusterCombatUnit *unit);

/* Whether such troops know @formation, whatever the ground. */
gboolean muster_combat_has_formation (const MusterBattle *battle,
                                      const MusterCombatUnit *unit,
                                      MusterFormation formation);
gboolean muster_combat_has_weapon (const MusterBattle *battle,
                                   const MusterCombatUnit *unit,
                                   MusterAttack weapon);

/* Whether it touches an enemy who is not fleeing. */
gboolean muster_combat_is_engaged (const MusterBattle *battle, const MusterCombatUnit *unit);
/* Among those not fleeing. NULL if there is none. */
const MusterCombatUnit *muster_combat_find_nearest_enemy (const MusterBattle *battle,
                                                          const MusterCombatUnit *unit);

/* What its Charisma checks must roll under. */
MusterSum muster_combat_get_morale (const MusterBattle *battle, const MusterCombatUnit *unit);
MusterSum muster_combat_get_obedience (const MusterBattle *battle, const MusterCombatUnit *unit);

/* The chance, from 0 to 1, of passing a check against @target_number. */
double muster_combat_get_chance (const MusterBattle *battle, int target_number);

/* Ground and structures. */

/* A set of MusterTerrain. */
typedef guint32 MusterTerrains;
#define MUSTER_TERRAIN_BIT(terrain) (1U << (terrain))

/* Weather and ruins included. A unit is in the terrain that is under its centre. */
MusterTerrains muster_combat_get_terrains (const MusterBattle *battle, MusterSpot spot);

/* Its hit points: 0 for a ruin. */
int muster_combat_get_strength (const MusterBattle *battle, const MusterCombatStructure *structure);
int muster_combat_get_cover (const MusterBattle *battle, const MusterCombatStructure *structure);

/* The feet in each of its sections, if it is a wall of several that has not been struck; else 0. */
int muster_combat_get_section (const MusterBattle *battle, const MusterCombatStructure *structure);

/* Orders. */

typedef enum {
  MUSTER_COMBAT_VERB_WITHDRAW = MUSTER_VERB_WITHDRAW,
  MUSTER_COMBAT_VERB_DONE, /* the units that await orders carry on with their standing ones */
  MUSTER_COMBAT_VERB_NEXT, /* ends the round, once neither side is to act */

  /* These are for one unit. */
  MUSTER_COMBAT_VERB_HOLD,
  MUSTER_COMBAT_VERB_MOVE,    /* x, y, and a facing or MUSTER_FACE_THE_WAY; it may take rounds */
  MUSTER_COMBAT_VERB_GALLOP,  /* the same */
  MUSTER_COMBAT_VERB_CHARGE,  /* a unit: gallop at it, so that next round's assault is a charge */
  MUSTER_COMBAT_VERB_ASSAULT, /* a target: move up to it, and fight on contact */
  MUSTER_COMBAT_VERB_ATTACK,  /* a MusterAttack, the number of targets, and each target */
  MUSTER_COMBAT_VERB_FORM,    /* a MusterFormation */
  MUSTER_COMBAT_VERB_SET_BAYONETS,
  MUSTER_COMBAT_VERB_HEAT_SHOT,
  MUSTER_COMBAT_VERB_DISSOLVE,

  /* The GM's own, for no unit and at any time: see MusterAreaEffect. */
  MUSTER_COMBAT_VERB_AREA_EFFECT,
  MUSTER_N_COMBAT_VERBS,
} MusterCombatVerb;

#define MUSTER_FACE_THE_WAY (-1)

/* An action for @unit, as in `MUSTER_COMBAT_ORDER (battle, unit, FORM, MUSTER_FORMATION_LINE)`.
 * Give 0 to a verb that has no values. */
#define MUSTER_COMBAT_ORDER(battle, unit, VERB, ...)             \
  ((MusterBattleAction){ MUSTER_COMBAT_VERB_##VERB,              \
                         (unit)->side,                           \
                         muster_combat_get_index (battle, unit), \
                         { __VA_ARGS__ } })

/* Whether it may be given an order now. */
gboolean muster_combat_awaits_order (const MusterBattle *battle, const MusterCombatUnit *unit);

/* An array of MusterBattleAction: its legal orders, were it awaiting one. Of the moves there is one
 * to each quarter, and of the attacks those on single targets. */
GArray *muster_combat_list_orders (const MusterBattle *battle, const MusterCombatUnit *unit);

/* What it does if it is given no order, or does not hear one. */
MusterBattleAction muster_combat_get_standing_order (const MusterBattle *battle,
                                                     const MusterCombatUnit *unit);

/* What the computer would tell it to do. */
MusterBattleAction muster_combat_choose_order (const MusterBattle *battle,
                                               const MusterCombatUnit *unit);

/* The attack that he likes best. Returns its worth, or 0 if there is none. */
double muster_combat_choose_attack (const MusterBattle *battle,
                                    const MusterCombatUnit *unit,
                                    MusterBattleAction *order);

/* Moving. */

/* The feet that it covers in a round, on the ground where it stands. */
int muster_combat_get_reach (const MusterBattle *battle,
                             const MusterCombatUnit *unit,
                             gboolean gallops);

typedef struct {
  MusterPatch end; /* its footprint after this round's part of the move */
  MusterTerrains crossed;
  gboolean is_barred; /* it stops short of ground that it may not enter, or of an obstacle */
  const MusterCombatStructure *obstacle; /* or NULL */
} MusterMarch;

/* Where an order to move, gallop, charge or assault, legal or not, would take its unit. */
MusterMarch muster_combat_plan_march (const MusterBattle *battle, const MusterBattleAction *order);

/* Attacking. */

/* In feet, from edge to edge. */
typedef struct {
  int shortest;
  int close; /* the end of the band without a penalty, or of point-blank range; else `longest` */
  int longest;
} MusterRange;

MusterRange muster_combat_get_range (const MusterBattle *battle,
                                     const MusterCombatUnit *unit,
                                     MusterAttack weapon);

/* Whether it could attack @target from where it stands, were it awaiting an order. */
gboolean muster_combat_judge_attack (const MusterBattle *battle,
                                     const MusterCombatUnit *unit,
                                     MusterAttack weapon,
                                     int target,
                                     GError **error);

/* An attack before its dice are rolled. */
typedef struct {
  MusterSum target_number; /* to roll under */
  gboolean is_automatic;   /* point-blank canister, which needs no roll */
  gboolean is_obscured;    /* it would be that, but for cover */
  double chance;
  int n_dice;
  int bonus;
  MusterSum factors; /* percentages, which multiply the damage one after another */
  int least_damage;
  int most_damage;
} MusterAim;

/* @target is one of @n_targets. The attack need not be legal. */
MusterAim muster_combat_aim (const MusterBattle *battle,
                             const MusterCombatUnit *unit,
                             MusterAttack weapon,
                             int target,
                             int n_targets);

/* Area effects. */

#define MUSTER_LARGEST_EFFECT_BONUS 9999

typedef struct {
  MusterEffect kind;
  int x;
  int y;
  int radius;
  int n_dice;
  int bonus;
} MusterAreaEffect;

/* Also gives it the usual radius and dice. */
void
muster_area_effect_set_kind (MusterAreaEffect *self, const MusterBattle *battle, MusterEffect kind);
MusterBattleAction muster_area_effect_to_action (const MusterAreaEffect *self);

/* Whether it would do anything to @target, be that friend, foe or structure. */
gboolean
muster_area_effect_catches (const MusterAreaEffect *self, const MusterBattle *battle, int target);

/* Editing a scenario. Other fields are set directly or with muster_battle_set_field(), and parts
 * are removed with muster_battle_remove_part(). New parts have the usual figures. */

MusterCombatUnit *
muster_combat_add_unit (MusterBattle *battle, MusterSide side, MusterSize size, int x, int y);
MusterCombatArea *
muster_combat_add_area (MusterBattle *battle, MusterTerrain terrain, int x, int y);
MusterCombatStructure *muster_combat_add_structure (MusterBattle *battle, int kind, int x, int y);

/* Also changes whatever no longer fits: men, guns, variant, formation and arms. */
void muster_combat_set_size (MusterBattle *battle, MusterCombatUnit *unit, MusterSize size);

/* Does the same for a unit, or a structure, whose size or kind has been changed from @before. */
void muster_combat_refit (MusterBattle *battle, gpointer part, gconstpointer before);

/* Puts a unit, an area or a structure at the nearest spot on the field. */
void muster_combat_place (MusterBattle *battle, gpointer part, int x, int y);

/* The patch of a unit, an area or a structure. */
MusterPatch muster_combat_get_patch (const MusterBattle *battle, gconstpointer part);
/* A unit takes only its place and facing. */
void muster_combat_set_patch (MusterBattle *battle, gpointer part, MusterPatch patch);

/* What is at @spot, or within @slack feet of it: the nearest unit or structure, or else an
 * area. Returns its type and sets @index, or returns NULL. */
const MusterRecordType *
muster_combat_pick (const MusterBattle *battle, MusterSpot spot, double slack, int *index);
