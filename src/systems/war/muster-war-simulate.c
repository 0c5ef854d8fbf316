/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-simulate.h"

#include "muster-front-records.h"
#include "muster-society.h"
#include "muster-volunteers.h"

static void
order_if_allowed (const MusterPlayer *self, int percent, const MusterOrder *order)
{
  if (muster_player_chance (self, percent))
    muster_player_try (self, order);
}

static void
consider_frontier (const MusterPlayer *self)
{
  const MusterUnitData *serving = muster_service_get_regiment (self->game, self->man);
  MusterOrder elite = { .kind = MUSTER_ORDER_VOLUNTEER, .unit = "RNHB" };
  gboolean is_poor = self->man->cash < 10 * self->man->sl;

  if (muster_month_get_place_in_season (muster_game_get_month (self->game)) != 1)
    return;

  if (serving != NULL && serving->frontier) {
    if (!is_poor && !muster_society_is_disgraced (self->game, self->man) &&
        muster_front_service_get (self->game, self->man)->bound_until <
          muster_game_get_month (self->game) &&
        muster_player_chance (self, 80))
      MUSTER_PLAYER_ORDER (
        self, RETURN,
        .word = muster_same (self->man->regiment, serving->id) && self->nature % 2 ? "resignation"
                                                                                   : "demotion");
  } else if (muster_service_get_status (self->game, self->man) == MUSTER_STATUS_PARIS &&
             self->man->rank <= MUSTER_RANK_COLONEL &&
             muster_player_chance (self, is_poor ? 70 : 4)) {
    MUSTER_PLAYER_ORDER (self, VOLUNTEER,
                         .unit = muster_order_judge (self->game, self->man, &elite) == NULL &&
                                     self->nature % 2
                                   ? elite.unit
                                   : MUSTER_FRONTIER);
  }
}

static void
consider_relief (const MusterPlayer *self)
{
  const MusterUnitData *brigade = muster_service_get_unit (self->game, self->man);
  g_autoptr (GPtrArray) own = NULL;
  g_autoptr (GPtrArray) at_home = NULL;
  const MusterUnitData *tired, *fresh;

  if (brigade == NULL || brigade->level != MUSTER_LEVEL_BRIGADE)
    return;

  own = muster_army_list_children (self->game, brigade, muster_volunteers_get_season (self->game));
  tired = muster_player_pick (self, own);
  at_home =
    muster_volunteers_list (self->game, tired != NULL && tired->arm != MUSTER_ARM_INFANTRY, FALSE);
  fresh = muster_player_pick (self, at_home);
  if (tired != NULL && fresh != NULL)
    order_if_allowed (
      self, 30,
      &(MusterOrder){ .kind = MUSTER_ORDER_RELIEVE, .unit = tired->id, .other_unit = fresh->id });
}

static gconstpointer
pick_unit (const MusterPlayer *self, MusterLevel level)
{
  g_autoptr (GPtrArray) units = muster_army_list_level (self->game, level);

  return muster_player_pick (self, units);
}

/* A Field Marshal sees to a favourite brigade and two regiments, and leaves the rest to his staff.
 */
static void
consider_plan (const MusterPlayer *self)
{
  const MusterUnitData *brigade, *sent, *spared;

  if (self->man->rank != MUSTER_RANK_FIELD_MARSHAL)
    return;

  brigade = pick_unit (self, MUSTER_LEVEL_BRIGADE);
  sent = pick_unit (self, MUSTER_LEVEL_REGIMENT);
  spared = pick_unit (self, MUSTER_LEVEL_REGIMENT);
  MUSTER_PLAYER_TRY (self, SEND_FORMATION, .unit = brigade->id);
  MUSTER_PLAYER_TRY (self, BRIGADE_REGIMENT, .unit = sent->id, .other_unit = brigade->id);
  if (spared != sent)
    MUSTER_PLAYER_TRY (self, KEEP_REGIMENT, .unit = spared->id);
}

void
muster_war_simulate (const MusterPlayer *self)
{
  const char *leaning = self->nature % 3 ? "raise" : "lower";

  if (self->man->fate == MUSTER_FATE_CAPTIVE)
    return;

  consider_frontier (self);
  if (self->man->post == NULL)
    return;

  consider_relief (self);
  consider_plan (self);
  order_if_allowed (self, 10,
                    &(MusterOrder){ .kind = MUSTER_ORDER_VOLUNTEER_BATTALIONS, .word = "1st 3rd" });
  order_if_allowed (
    self, 25,
    &(MusterOrder){ .kind = MUSTER_ORDER_VOLUNTEER_REGIMENT,
                    .number = g_rand_int_range (self->rand, 2, MUSTER_N_BATTALIONS + 1) });
  order_if_allowed (self, 60, &(MusterOrder){ .kind = MUSTER_ORDER_VOLUNTEER_FORMATION });
  order_if_allowed (self, 80,
                    &(MusterOrder){ .kind = MUSTER_ORDER_PREFER,
                                    .word = self->nature % 2 ? "field assault siege defence"
                                                             : "siege defence field assault" });
  order_if_allowed (self, 70,
                    &(MusterOrder){ .kind = MUSTER_ORDER_MOVE_HOSTILITY, .word = leaning });
  order_if_allowed (self, 40, &(MusterOrder){ .kind = MUSTER_ORDER_MOVE_FORCES, .word = leaning });
}
