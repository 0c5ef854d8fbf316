/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-combat-records.h"
#include "muster-ruleset.h"

/* The tables of data/rules/unit-combat.xml, as play reads them. A blank cell is 0. */

#define MUSTER_MAX_TARGETS 6

typedef struct {
  int hit_dice;
  int fewest_men;
  int most_men;
  int fewest_guns;
  int most_guns;
  int break_parts;
  int survivors; /* of the smallest sizes */
  int dissolve_parts;
  int dissolve_rounds;
  int debris; /* its diameter */
  int n_targets;
  int bonus[MUSTER_MAX_TARGETS]; /* by the number of targets, less one */
  int rounds[MUSTER_N_FORMATIONS];
  int width[MUSTER_N_FORMATIONS];
  int depth[MUSTER_N_FORMATIONS];
} MusterSizeRules;

typedef struct {
  int ability;
  int n_dice;
  int evasion; /* AC that is not armour */
  int armour;
  int melee;
  int shooting;
  int long_range;
  int range;
  int reload;
  int magazine;
  int morale;
  int orders;
  int intimidation;
  int lance;
  int speed[MUSTER_N_FORMATIONS];
  gboolean makes_smoke;
  gboolean only_skirmishes;
  gboolean has_grenades;
  gboolean saps;
} MusterVariantRules;

typedef struct {
  int damage_percent;
  int foot_ac;
  int under_guns; /* to the attacks of guns */
} MusterFormationRules;

typedef struct {
  int melee;
  int shooting;
  int morale;
  int orders;
} MusterTraitRules;

typedef struct {
  int shortest;
  int longest;
  int misfire; /* the highest roll that is one */
  gboolean is_arced;
  gboolean is_ahead_only;
  gboolean reaches_occupants;
  gboolean harms_structures;
  gboolean ignites;
  gboolean forces_morale;
  gboolean bursts_gun;
} MusterAttackRules;

typedef struct {
  int speed;
  int attack[MUSTER_N_BRANCHES];
  gboolean halves_speed;
  gboolean bars[MUSTER_N_FORMATIONS];
  gboolean bars_charge;
  gboolean screens; /* fire that passes through it takes its modifiers */
  gboolean is_cover;
} MusterTerrainRules;

typedef struct {
  int cover;
  int low_cover; /* 0 unless it is a wall that may be low */
  int hit_points;
  int section; /* the feet of width that have those hit points, or 0 for the whole */
  gboolean is_by_square_foot;
  int width; /* when first placed */
  int depth;
  gboolean fears_bullets;
  gboolean fears_blades;
  gboolean is_flammable;
  gboolean blinds; /* at its full height, as does the next */
  gboolean stops_foot;
  gboolean stops_horse; /* and guns */
} MusterStructureRules;

typedef struct {
  int radius; /* these two are what the GM is first offered */
  int n_dice;
  gboolean harms_structures;
  gboolean ignites;
  gboolean forces_morale;
  gboolean heals;
} MusterEffectRules;

typedef struct {
  MusterSizeRules sizes[MUSTER_N_SIZES];
  MusterVariantRules variants[MUSTER_N_VARIANTS];
  MusterFormationRules formations[MUSTER_N_FORMATIONS];
  MusterTraitRules traits[MUSTER_N_TRAITS];
  MusterAttackRules weapons[MUSTER_N_ATTACKS];
  MusterTerrainRules terrains[MUSTER_N_TERRAINS];
  MusterStructureRules structures[MUSTER_N_STRUCTURE_KINDS];
  MusterEffectRules effects[MUSTER_N_EFFECTS];

  gboolean equal_succeeds;
  int check_die;
  int hit_die;
  int damage_die;
  int initiative_die;
  int charisma;
  int rounds;
  int rallies;
  int feet_per_speed;
  int gallop;
  int contact;
  int close_range;
  int pistol_range;
  int point_blank;
  int arc;
  int moving_target;
  int smoke_attack;
  int smoke_ac;
  int smoke_rounds;
  int smoke_feet;
  int heating_rounds;
  int misfire_dice;
  int charge;
  int trample;
  int bayonets;
  int grenades;
  int shelter_feet;
  int shelter_percent;
  int rubble_cover;
  int wall_height;
  int fire_dice;
} MusterCombatTables;

void muster_combat_tables_read (const MusterRuleset *rules, gpointer tables);
