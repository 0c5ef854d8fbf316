/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-zone-battle.h"
#include "muster-zone-tables.h"

#define MUSTER_PERCENT 100

static inline const MusterZoneTables *
muster_zone_get_tables (const MusterBattle *battle)
{
  return battle->tables;
}

static inline gboolean
muster_zone_is_night (const MusterBattle *battle)
{
  return muster_zone_get_field (battle)->night_attack &&
         MAX (battle->head.round, 1) <= muster_zone_get_tables (battle)->night_rounds;
}

static inline gboolean
muster_zone_unit_is_shooting (const MusterZoneUnit *self)
{
  return self->order == MUSTER_ZONE_ORDER_SHOOT || muster_box_is_support (self->box);
}

/* The sums. */
gboolean muster_zone_allows (const MusterBattle *battle, MusterBox zone, MusterZoneOrder order);
/* Whether the enemy of @side meets a charge in @zone with pikes or works. */
gboolean muster_zone_stops_charges (const MusterBattle *battle, MusterSide side, MusterBox zone);

/* Scenarios. */
void muster_zone_lay_out (MusterBattle *battle);
void muster_zone_enlist (MusterBattle *battle, MusterSide side, const MusterLevy *levy);
gboolean muster_zone_check (const MusterBattle *battle, gconstpointer *culprit, GError **error);
gboolean
muster_zone_check_ready (const MusterBattle *battle, gconstpointer *culprit, GError **error);

/* Orders. These ask only whether the unit can do it, and not whether it is time to give orders. */
gboolean muster_zone_judge_order (const MusterBattle *battle,
                                  const MusterZoneUnit *unit,
                                  MusterZoneOrder order,
                                  MusterBox target,
                                  GError **error);
void muster_zone_give_order (MusterBattle *battle,
                             MusterZoneUnit *unit,
                             MusterZoneOrder order,
                             MusterBox target);
/* Puts it in @box, with no orders. */
void muster_zone_unit_place (MusterZoneUnit *self, MusterBox box);

/* Fighting. */
void muster_zone_fight (MusterBattle *battle, MusterBox zone, MusterBattleDice *dice);
/* The test of morale or of rallying, as @kind says. */
gboolean muster_zone_test_morale (const MusterBattle *battle,
                                  const MusterZoneUnit *unit,
                                  MusterEventKind kind,
                                  MusterBattleDice *dice);

void muster_zone_command (MusterBattle *battle, MusterBattleDice *dice);
