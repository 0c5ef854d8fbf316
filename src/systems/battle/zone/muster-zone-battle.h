/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-system.h"
#include "muster-zone-records.h"

/* The zone battle: see docs/zone-battle.md.
 *
 * Each round both sides order their units, in any order, and say that they are ready. That rolls
 * the sequence of the zones. Each NEXT then fights one zone, and a last one ends the round. */

typedef enum {
  MUSTER_ZONE_VERB_WITHDRAW = MUSTER_VERB_WITHDRAW, /* `side`, in place of READY */
  MUSTER_ZONE_VERB_ORDER,                           /* as muster_zone_order() makes it */
  MUSTER_ZONE_VERB_READY,                           /* `side` */
  MUSTER_ZONE_VERB_NEXT,
} MusterZoneVerb;

/* For a move, @target is where to go. For the others it is the unit's own box, or for a flank
 * attack the zone beside it. */
static inline MusterBattleAction
muster_zone_order (int unit, MusterZoneOrder order, MusterBox target)
{
  return (MusterBattleAction){ MUSTER_ZONE_VERB_ORDER, .unit = unit,
                               .values = { (int) order, (int) target } };
}

/* An array of MusterBattleAction: the legal orders for one unit, the one that it has included. */
GArray *muster_zone_list_orders (const MusterBattle *battle, int unit);

/* "Charge", "Flank attack: Centre", "Move: Reserve 1 (2 rounds)". */
char *muster_zone_dup_order_label (const MusterBattle *battle,
                                   const MusterZoneUnit *unit,
                                   MusterZoneOrder order,
                                   MusterBox target);

/* The zone that NEXT will fight. Returns FALSE if orders are awaited, or NEXT ends the round. */
gboolean muster_zone_find_next (const MusterBattle *battle, MusterBox *zone);

/* The parts. */

enum {
  MUSTER_ZONE_PART_FIELD,
  MUSTER_ZONE_PART_ZONE,
  MUSTER_ZONE_PART_ARMY,
  MUSTER_ZONE_PART_UNIT,
};

static inline MusterZoneField *
muster_zone_get_field (const MusterBattle *battle)
{
  return &g_array_index (battle->parts[MUSTER_ZONE_PART_FIELD], MusterZoneField, 0);
}

static inline MusterZone *
muster_zone_get_zone (const MusterBattle *battle, MusterBox zone)
{
  return &g_array_index (battle->parts[MUSTER_ZONE_PART_ZONE], MusterZone, zone);
}

static inline MusterZoneArmy *
muster_zone_get_army (const MusterBattle *battle, MusterSide side)
{
  return &g_array_index (battle->parts[MUSTER_ZONE_PART_ARMY], MusterZoneArmy, side);
}

static inline int
muster_zone_get_n_units (const MusterBattle *battle)
{
  return (int) battle->parts[MUSTER_ZONE_PART_UNIT]->len;
}

static inline MusterZoneUnit *
muster_zone_get_unit (const MusterBattle *battle, int index)
{
  return &g_array_index (battle->parts[MUSTER_ZONE_PART_UNIT], MusterZoneUnit, index);
}

static inline int
muster_zone_get_index (const MusterBattle *battle, const MusterZoneUnit *unit)
{
  return (int) (unit - muster_zone_get_unit (battle, 0));
}

#define MUSTER_FOR_EACH_ZONE_UNIT(unit, battle)                                            \
  for (MusterZoneUnit * (unit) = muster_zone_get_unit (battle, 0),                         \
                        *unit##_end =                                                      \
                          muster_zone_get_unit (battle, muster_zone_get_n_units (battle)); \
       (unit) != unit##_end; (unit)++)

/* Editing a scenario, beside muster_battle_set_field() and muster_battle_remove_part(). */

/* A regiment of regular foot, to be edited. */
MusterZoneUnit *muster_zone_add_unit (MusterBattle *battle, MusterSide side, MusterBox box);

/* Whether @unit may start the battle in @box. */
gboolean muster_zone_judge_placing (const MusterZoneUnit *unit, MusterBox box, GError **error);

/* The sums, which hold for a scenario too. */

/* Its men times their points, whatever its orders. */
double muster_zone_get_value (const MusterBattle *battle, const MusterZoneUnit *unit);
/* What its order multiplies that by. */
double muster_zone_get_multiplier (const MusterBattle *battle, const MusterZoneUnit *unit);

MusterSum muster_zone_get_strategic (const MusterBattle *battle, MusterSide side);
/* What it adds to the die, to stand or to rally. */
MusterSum muster_zone_get_morale (const MusterBattle *battle, const MusterZoneUnit *unit);
/* The rounds that it would take to reach @target. */
MusterSum
muster_zone_get_move (const MusterBattle *battle, const MusterZoneUnit *unit, MusterBox target);

/* What the stronger side adds to its roll. */
int muster_zone_get_ratio_bonus (const MusterBattle *battle, double stronger, double weaker);

gboolean muster_zone_is_held (const MusterBattle *battle, MusterSide side, MusterBox zone);
/* Whether both sides hold it, so that it fights. */
gboolean muster_zone_is_contested (const MusterBattle *battle, MusterBox zone);
/* Whether @unit is in @zone, shoots into it from behind, or attacks its flank. */
gboolean
muster_zone_takes_part (const MusterBattle *battle, const MusterZoneUnit *unit, MusterBox zone);

/* One side's troops in one zone, under their present orders. */
typedef struct {
  double mass;        /* their point values */
  double ordered;     /* after each unit's multiplier */
  MusterSum tactical; /* percent of that */
  double value;
  gboolean has_melee; /* so that those who only shoot lose nobody */
} MusterZoneSector;

MusterZoneSector
muster_zone_get_sector (const MusterBattle *battle, MusterSide side, MusterBox zone);

/* All that is known of a zone's fight before its dice are rolled. */
typedef struct {
  MusterZoneSector sectors[MUSTER_N_SIDES];
  MusterSum bonuses[MUSTER_N_SIDES]; /* the strategic lines, and the weight of numbers */
} MusterZoneClash;

MusterZoneClash muster_zone_get_clash (const MusterBattle *battle, MusterBox zone);

/* The exact chance, from 0 to 1, that @side has the better of @clash. */
double
muster_zone_get_chance (const MusterBattle *battle, const MusterZoneClash *clash, MusterSide side);
