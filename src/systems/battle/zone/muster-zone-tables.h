/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-ruleset.h"
#include "muster-sum.h"
#include "muster-zone-records.h"

/* The tables of data/rules/zone-battle.xml, read once for each battle. A MusterPart is a line of a
 * table, ready to add to a sum. */

typedef enum {
  MUSTER_ZONE_ARM_REGULAR_HORSE,
  MUSTER_ZONE_ARM_OTHER_HORSE,
  MUSTER_ZONE_ARM_FOOT,
  MUSTER_N_ZONE_ARMS,
} MusterZoneArm;

typedef struct {
  MusterPart circumstances[MUSTER_N_CIRCUMSTANCES][MUSTER_MAX_CIRCUMSTANCE_CHOICES];
  MusterPart commander[MUSTER_MAX_COMMANDER + 1];
  MusterPart regulars, irregulars, no_infantry, no_cavalry;
} MusterZoneStrategic;

typedef struct {
  MusterPart higher, hidden, square, regular_square, night_regulars, night_semi_regulars;
  MusterPart town, familiar_town, wet_bows;
  MusterPart works[MUSTER_N_WORKS];
  MusterPart room[MUSTER_N_ROOMS];
} MusterZoneTactical;

typedef struct {
  MusterPart heavy_horse, light_horse, armoured_foot;
  MusterPart rounds;
  gboolean allows_shooting, allows_charges;
} MusterZoneGround;

typedef struct {
  MusterPart elite, fanatic, steadfast, homeland;
  MusterPart training[MUSTER_N_TRAININGS];
  MusterPart grade[MUSTER_N_GRADES];
} MusterZoneMorale;

typedef struct {
  MusterPart elite, engaged, crossing, heavy_foot, light_foot, heavy_horse, light_horse;
  MusterPart training[MUSTER_N_TRAININGS];
  MusterPart grade[MUSTER_N_GRADES];
} MusterZoneMovement;

typedef struct {
  MusterZoneStrategic strategic;
  MusterZoneTactical tactical;
  MusterZoneGround grounds[MUSTER_N_GROUNDS];
  MusterZoneMorale morale;
  MusterZoneMovement movement;
  MusterPart points[MUSTER_N_CLASSES];

  const MusterTable *ratio; /* its rows are numbered in tenths */
  const MusterTable *matrix;
  int breakdown[MUSTER_N_ZONE_ARMS][2][2][MUSTER_N_LOSSES]; /* [lost the roll][lost the ground] */

  int flank, shoot, charge, lances, stopped;
  int left_first, centre_first, leftmost_second;
  int rounds, pressed, bonus_share, penalty_share, army_share, morale_target, floor, rallies;
  int shortest_move, night_rounds, combat_die;
} MusterZoneTables;

void muster_zone_tables_read (const MusterRuleset *rules, gpointer tables);
