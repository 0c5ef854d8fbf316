/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-records.h"

/* The parts of a zone battle. See docs/zone-battle.md. */

/* Where a unit is on its side of the field. The first three are also the zones, which both sides
 * name as the attacker sees them. */
typedef enum {
  MUSTER_BOX_LEFT,
  MUSTER_BOX_CENTRE,
  MUSTER_BOX_RIGHT,
  MUSTER_BOX_LEFT_SUPPORT,
  MUSTER_BOX_CENTRE_SUPPORT,
  MUSTER_BOX_RIGHT_SUPPORT,
  MUSTER_BOX_RESERVE_1,
  MUSTER_BOX_RESERVE_2,
  MUSTER_BOX_RALLY,
  MUSTER_BOX_GONE, /* fled or destroyed */
} MusterBox;

#define MUSTER_N_ZONES 3
#define MUSTER_N_BOXES MUSTER_BOX_GONE
#define MUSTER_MAX_COMMANDER 6

typedef enum {
  MUSTER_GROUND_OPEN,
  MUSTER_GROUND_HILLS,
  MUSTER_GROUND_WOODS,
  MUSTER_GROUND_FOREST,
  MUSTER_GROUND_MOUNTAIN,
  MUSTER_GROUND_SAND,
  MUSTER_GROUND_MARSH,
  MUSTER_GROUND_TOWN,
  MUSTER_N_GROUNDS,
} MusterGround;

typedef enum {
  MUSTER_WORKS_NONE,
  MUSTER_WORKS_HASTY_DEFENCES,
  MUSTER_WORKS_PREPARED_DEFENCES,
  MUSTER_WORKS_SUPERB_DEFENCES,
  MUSTER_WORKS_HASTY_CAMP,
  MUSTER_WORKS_PREPARED_CAMP,
  MUSTER_WORKS_SUPERB_CAMP,
  MUSTER_N_WORKS,
} MusterWorks;

typedef enum {
  MUSTER_ROOM_AMPLE,
  MUSTER_ROOM_CRAMPED,
  MUSTER_ROOM_SINGLE_FILE,
  MUSTER_N_ROOMS,
} MusterRoom;

typedef enum {
  MUSTER_MISSILES_NONE,
  MUSTER_MISSILES_BOWS,
  MUSTER_MISSILES_FIREARMS,
} MusterMissiles;

typedef enum {
  MUSTER_ZONE_ORDER_MELEE,
  MUSTER_ZONE_ORDER_CHARGE,
  MUSTER_ZONE_ORDER_SHOOT,
  MUSTER_ZONE_ORDER_MOVE,
  MUSTER_N_ZONE_ORDERS,
} MusterZoneOrder;

/* Each enum's terms, NULL-terminated. */
extern const char *const muster_box_terms[];
extern const char *const muster_ground_terms[];
extern const char *const muster_works_terms[];
extern const char *const muster_room_terms[];
extern const char *const muster_zone_order_terms[];

/* A battle has one. */
typedef struct {
  MUSTER_RECORD_HEAD;
  gboolean night_attack;
  gboolean heavy_rain;

  /* Once both sides have given their orders. */
  MusterBox sequence[MUSTER_N_ZONES];
  int n_passed; /* zones of the sequence that are done with */
} MusterZoneField;

/* A battle has three, from left to right. */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterGround ground;
  gboolean crossing;   /* a bridge or a ford leads to it */
  gboolean any_orders; /* the GM lifts the ground's ban on charging and shooting */
  gboolean high_ground[MUSTER_N_SIDES];
  gboolean knows_town[MUSTER_N_SIDES];
  MusterWorks works[MUSTER_N_SIDES];
  MusterRoom room[MUSTER_N_SIDES];
} MusterZone;

/* The strategic lines that the GM chooses. Each is a choice whose terms are rows of the table
 * "zone-strategic", or a flag whose name is one. */
#define MUSTER_N_CIRCUMSTANCES 17
#define MUSTER_MAX_CIRCUMSTANCE_CHOICES 4
#define MUSTER_CIRCUMSTANCE_HOMELAND 0
#define MUSTER_CIRCUMSTANCE_AMBUSH 1

/* A battle has two: the attacker's, then the defender's. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int commander;
  int circumstances[MUSTER_N_CIRCUMSTANCES];
  int hours; /* that it has had for building works */
  gboolean artificer;
  int siege_gear; /* in points */

  gboolean ready; /* its orders for the round are given */
  gboolean withdrawing;
} MusterZoneArmy;

typedef struct {
  MUSTER_RECORD_HEAD;
  const char *name;
  MusterSide side;
  MusterBox box;
  MusterTroopClass troop_class;
  MusterGrade grade;
  MusterTraining training;
  int men;     /* at the outset */
  int pressed; /* wounded men among them */
  int points;  /* for each man, or 0 for what is usual in its class */
  MusterMissiles missiles;
  gboolean pikes;
  gboolean lances;
  gboolean forms_square;
  gboolean elite;
  gboolean fanatic;
  gboolean chivalry;
  gboolean steadfast; /* elves, dwarves and the like */
  gboolean hidden;
  gboolean foresters;
  gboolean night_trained;

  const char *regiment;
  int losses[MUSTER_N_LOSSES];
  MusterZoneOrder order;
  gboolean flanking;
  MusterBox target; /* of a move or of a flank attack */
  int rounds_to_go; /* of a move, counting this one */
  int contact;      /* the zone where it is already at grips, plus one, or 0 */
  int routed_in;    /* the round */
  int failed_rallies;
} MusterZoneUnit;

extern const MusterRecordType muster_zone_field_type;
extern const MusterRecordType muster_zone_type;
extern const MusterRecordType muster_zone_army_type;
extern const MusterRecordType muster_zone_unit_type;

/* The field of MusterZoneArmy for circumstance @index. */
const MusterField *muster_zone_army_get_circumstance (int index);

static inline gboolean
muster_box_is_front (MusterBox box)
{
  return box <= MUSTER_BOX_RIGHT;
}

static inline gboolean
muster_box_is_support (MusterBox box)
{
  return box >= MUSTER_BOX_LEFT_SUPPORT && box <= MUSTER_BOX_RIGHT_SUPPORT;
}

/* The zone of a front box or of a support box. */
static inline MusterBox
muster_box_get_zone (MusterBox box)
{
  return box % MUSTER_N_ZONES;
}

static inline gboolean
muster_works_are_camp (MusterWorks works)
{
  return works >= MUSTER_WORKS_HASTY_CAMP;
}

static inline int
muster_zone_unit_get_standing (const MusterZoneUnit *self)
{
  int standing = self->men;

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    standing -= self->losses[loss];

  return standing;
}

/* The target of its order, as the order was given. */
static inline MusterBox
muster_zone_unit_get_target (const MusterZoneUnit *self)
{
  return self->flanking || self->order == MUSTER_ZONE_ORDER_MOVE ? self->target : self->box;
}
