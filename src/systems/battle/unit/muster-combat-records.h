/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-records.h"

/* The parts of a unit combat. See docs/unit-combat.md.
 *
 * Distances are in feet, from the field's top left corner. A facing is in degrees, clockwise from
 * the top of the field. Whatever has a place has it at its centre. */

#define MUSTER_SMALLEST_FIELD 100
#define MUSTER_LARGEST_FIELD 20000

typedef enum {
  MUSTER_BRANCH_FOOT,
  MUSTER_BRANCH_HORSE,
  MUSTER_BRANCH_GUNS,
  MUSTER_N_BRANCHES,
} MusterBranch;

/* Within a branch, each size breaks and dissolves into the next. */
typedef enum {
  MUSTER_SIZE_BATTALION,
  MUSTER_SIZE_FOOT_COMPANY,
  MUSTER_SIZE_PLATOON,
  MUSTER_SIZE_FOOT_SQUAD,
  MUSTER_SIZE_SQUADRON,
  MUSTER_SIZE_HORSE_COMPANY,
  MUSTER_SIZE_TROOP,
  MUSTER_SIZE_PATROL,
  MUSTER_SIZE_BATTERY,
  MUSTER_SIZE_GUN_SQUAD,
  MUSTER_N_SIZES,
} MusterSize;

typedef enum {
  MUSTER_VARIANT_USUAL, /* stands for the first of the unit's branch */
  MUSTER_VARIANT_FUSILIERS,
  MUSTER_VARIANT_FOOT_CHASSEURS,
  MUSTER_VARIANT_GRENADIERS,
  MUSTER_VARIANT_FOOT_MAMLUKS,
  MUSTER_VARIANT_RIFLEMEN,
  MUSTER_VARIANT_SAPPERS,
  MUSTER_VARIANT_VOLTIGEURS,
  MUSTER_VARIANT_AIR_RIFLES,
  MUSTER_VARIANT_CARABINIERS,
  MUSTER_VARIANT_CUIRASSIERS,
  MUSTER_VARIANT_HORSE_CHASSEURS,
  MUSTER_VARIANT_COSSACKS,
  MUSTER_VARIANT_HUSSARS,
  MUSTER_VARIANT_LANCERS,
  MUSTER_VARIANT_HORSE_MAMLUKS,
  MUSTER_VARIANT_FIELD_GUNS,
  MUSTER_VARIANT_LIGHT_GUNS,
  MUSTER_VARIANT_HEAVY_GUNS,
  MUSTER_VARIANT_HORSE_GUNS,
  MUSTER_VARIANT_SIEGE_GUNS,
  MUSTER_VARIANT_ROCKETS,
  MUSTER_N_VARIANTS,
} MusterVariant;

/* Guns have only the last two. */
typedef enum {
  MUSTER_FORMATION_LINE,
  MUSTER_FORMATION_COLUMN,
  MUSTER_FORMATION_SQUARE,
  MUSTER_FORMATION_WEDGE,
  MUSTER_FORMATION_SKIRMISH,
  MUSTER_FORMATION_UNLIMBERED,
  MUSTER_FORMATION_HAULED,
  MUSTER_N_FORMATIONS,
} MusterFormation;

/* Assets, then afflictions. */
typedef enum {
  MUSTER_TRAIT_BRILLIANT_COMMANDER,
  MUSTER_TRAIT_SEASONED,
  MUSTER_TRAIT_MARKSMEN,
  MUSTER_TRAIT_FANATICAL,
  MUSTER_TRAIT_POORLY_EQUIPPED,
  MUSTER_TRAIT_INCOMPETENT_COMMANDER,
  MUSTER_TRAIT_SICK,
  MUSTER_TRAIT_MALNOURISHED,
  MUSTER_N_TRAITS,
} MusterTrait;

/* The rows of the environment table. An area may be of any but the last. */
typedef enum {
  MUSTER_TERRAIN_LIGHT_FOREST,
  MUSTER_TERRAIN_HEAVY_FOREST,
  MUSTER_TERRAIN_HIGH_GROUND, /* its row is for going or attacking uphill */
  MUSTER_TERRAIN_ROCKS,
  MUSTER_TERRAIN_SWAMP,
  MUSTER_TERRAIN_RUBBLE,
  MUSTER_TERRAIN_DEAD_HORSE,
  MUSTER_TERRAIN_DEAD_FOOT,
  MUSTER_TERRAIN_SMOKE,
  MUSTER_TERRAIN_MUD,
  MUSTER_TERRAIN_LIGHT_FOG,
  MUSTER_TERRAIN_HEAVY_FOG,
  MUSTER_TERRAIN_HEAT,
  MUSTER_TERRAIN_WIND,
  MUSTER_TERRAIN_RAIN,
  MUSTER_TERRAIN_TRACE_SNOW,
  MUSTER_TERRAIN_DEEP_SNOW,
  MUSTER_TERRAIN_DOWNHILL,
  MUSTER_N_TERRAINS,
} MusterTerrain;

/* The terrains from here to deep snow may also cover the whole field. */
#define MUSTER_FIRST_WEATHER MUSTER_TERRAIN_MUD

#define MUSTER_N_STRUCTURE_KINDS 31

typedef enum {
  MUSTER_ATTACK_MELEE,
  MUSTER_ATTACK_SMALL_ARMS,
  MUSTER_ATTACK_GRENADES,
  MUSTER_ATTACK_BALL,
  MUSTER_ATTACK_ARCED_BALL,
  MUSTER_ATTACK_HEATED_BALL,
  MUSTER_ATTACK_ARCED_HEATED_BALL,
  MUSTER_ATTACK_GRAPE,
  MUSTER_ATTACK_CANISTER,
  MUSTER_ATTACK_SHELL,
  MUSTER_ATTACK_ROCKETS,
  MUSTER_N_ATTACKS,
} MusterAttack;

/* What the GM can let loose on an area. */
typedef enum {
  MUSTER_EFFECT_EXPLOSION,
  MUSTER_EFFECT_FIREBALL,
  MUSTER_EFFECT_LIGHTNING,
  MUSTER_EFFECT_DEADLY_CLOUD,
  MUSTER_EFFECT_HEALING,
  MUSTER_N_EFFECTS,
} MusterEffect;

/* A unit is on the field in the first four. */
typedef enum {
  MUSTER_CONDITION_STEADY,
  MUSTER_CONDITION_FORMING,
  MUSTER_CONDITION_DISSOLVING,
  MUSTER_CONDITION_FLEEING,
  MUSTER_CONDITION_FLED,
  MUSTER_CONDITION_BROKEN,
  MUSTER_CONDITION_DISSOLVED,
} MusterCondition;

/* Each enum's terms, NULL-terminated. */
extern const char *const muster_size_terms[];
extern const char *const muster_variant_terms[];
extern const char *const muster_formation_terms[];
extern const char *const muster_trait_terms[];
extern const char *const muster_terrain_terms[];
extern const char *const muster_structure_terms[];
extern const char *const muster_attack_terms[];
extern const char *const muster_effect_terms[];
extern const char *const muster_condition_terms[];

/* A battle has one. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int width;
  int depth;
  gboolean weather[MUSTER_N_TERRAINS];
  gboolean rolls_hit_points;

  MusterSide first; /* has the initiative */
  int n_effects;    /* so far: each has dice of its own */
} MusterCombatField;

/* A rectangle. Its width runs across its facing. */
typedef struct {
  int x;
  int y;
  int facing;
  int width;
  int depth;
} MusterPatch;

typedef struct {
  MUSTER_RECORD_HEAD;
  MusterTerrain terrain;
  MusterPatch patch;
  gboolean is_round; /* the ellipse within the patch */
} MusterCombatArea;

typedef struct {
  MUSTER_RECORD_HEAD;
  int kind; /* among muster_structure_terms */
  MusterPatch patch;
  gboolean is_low; /* a wall of half a man's height */

  int damage;
  gboolean is_burning;
} MusterCombatStructure;

#define MUSTER_N_ORDER_VALUES 8

typedef struct {
  MUSTER_RECORD_HEAD;
  const char *name;
  MusterSide side;
  MusterSize size;
  MusterVariant variant;
  MusterFormation formation;
  int x;
  int y;
  int facing;
  int men;        /* when it took the field */
  int guns;       /* likewise, or 0 for what is usual */
  int hit_points; /* likewise */
  int charisma;   /* its officer's, or 0 for what is usual */
  gboolean player_officer;
  gboolean traits[MUSTER_N_TRAITS];
  gboolean pistols_only;
  gboolean mortars;
  gboolean has_heated_shot;
  gboolean in_reserve; /* the computer holds it back; any order but to hold commits it */

  const char *regiment;
  int origin; /* the scenario's unit that it is a part of, plus one, or 0 */
  MusterCondition condition;
  int damage;
  int dead;
  int wounded;
  int detached; /* men who went to its parts */
  int guns_lost;

  gboolean has_acted;
  gboolean goes_first; /* lancers at the end of a charge */
  int verb;            /* its standing order, or 0 */
  int values[MUSTER_N_ORDER_VALUES];

  MusterFormation next_formation;
  int rounds_to_go; /* of forming or dissolving, counting this one */
  int reloading;    /* rounds to go */
  int heating;      /* rounds to go */
  int volleys;
  gboolean has_thrown_grenades;
  gboolean has_set_bayonets;
  gboolean has_smoke;
  int smoke_x;
  int smoke_y;
  int failed_rallies;

  /* The last round in which it did each of these, or 0. */
  int moved_in;
  int charged_in;
  int fired_in;
  int fled_in;
} MusterCombatUnit;

extern const MusterRecordType muster_combat_field_type;
extern const MusterRecordType muster_combat_area_type;
extern const MusterRecordType muster_combat_structure_type;
extern const MusterRecordType muster_combat_unit_type;

static inline MusterBranch
muster_size_get_branch (MusterSize size)
{
  return size >= MUSTER_SIZE_BATTERY    ? MUSTER_BRANCH_GUNS
         : size >= MUSTER_SIZE_SQUADRON ? MUSTER_BRANCH_HORSE
                                        : MUSTER_BRANCH_FOOT;
}

/* Whether it breaks and dissolves into single men. */
static inline gboolean
muster_size_is_smallest (MusterSize size)
{
  return size == MUSTER_SIZE_FOOT_SQUAD || size == MUSTER_SIZE_PATROL ||
         size == MUSTER_SIZE_GUN_SQUAD;
}

/* Not for MUSTER_VARIANT_USUAL. */
static inline MusterBranch
muster_variant_get_branch (MusterVariant variant)
{
  return variant >= MUSTER_VARIANT_FIELD_GUNS    ? MUSTER_BRANCH_GUNS
         : variant >= MUSTER_VARIANT_CARABINIERS ? MUSTER_BRANCH_HORSE
                                                 : MUSTER_BRANCH_FOOT;
}

static inline MusterBranch
muster_combat_unit_get_branch (const MusterCombatUnit *self)
{
  return muster_size_get_branch (self->size);
}

/* Never MUSTER_VARIANT_USUAL. */
static inline MusterVariant
muster_combat_unit_get_variant (const MusterCombatUnit *self)
{
  static const MusterVariant usual[] = { MUSTER_VARIANT_FUSILIERS, MUSTER_VARIANT_CARABINIERS,
                                         MUSTER_VARIANT_FIELD_GUNS };

  return self->variant == MUSTER_VARIANT_USUAL ? usual[muster_combat_unit_get_branch (self)]
                                               : self->variant;
}

static inline gboolean
muster_combat_unit_is_on_field (const MusterCombatUnit *self)
{
  return self->condition <= MUSTER_CONDITION_FLEEING;
}

/* On the field, and not fleeing. */
static inline gboolean
muster_combat_unit_is_fighting (const MusterCombatUnit *self)
{
  return self->condition < MUSTER_CONDITION_FLEEING;
}

static inline int
muster_combat_unit_get_standing (const MusterCombatUnit *self)
{
  return self->men - self->dead - self->wounded - self->detached;
}

static inline const char *
muster_terrain_get_term (MusterTerrain terrain)
{
  return terrain == MUSTER_TERRAIN_DOWNHILL ? "downhill" : muster_terrain_terms[terrain];
}
