/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-orders.h"

#include "muster-volunteers.h"

/* The unit between @highest and @lowest that he answers for, or NULL. */
static const MusterUnitData *
find_command (MusterGame *game, const MusterSheet *man, MusterLevel highest, MusterLevel lowest)
{
  const char *posts[] = { man->acting, man->frontier_post, man->post };

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++) {
    const MusterPost *post = muster_post_lookup (game, posts[i]);
    const MusterUnitData *unit = post ? muster_army_lookup (game, post->unit) : NULL;

    if (unit != NULL && unit->level >= highest && unit->level <= lowest &&
        muster_volunteers_get_player (game, unit) == man)
      return unit;
  }

  return NULL;
}

const char *
muster_war_orders_find_bar (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  int place = muster_month_get_place_in_season (muster_game_get_month (game));
  MusterSeason season = muster_volunteers_get_season (game);
  const MusterUnitData *unit;

  switch (order->kind) {
  case MUSTER_ORDER_MOVE_HOSTILITY:
    return place == 1 && muster_same (man->post, "minister-of-state") ? NULL
                                                                      : "needs-minister-of-state";
  case MUSTER_ORDER_MOVE_FORCES:
    return place == 1 && muster_same (man->post, "minister-of-war") ? NULL
                                                                    : "needs-minister-of-war";
  case MUSTER_ORDER_PREFER:
    unit = find_command (game, man, MUSTER_LEVEL_ARMY, MUSTER_LEVEL_BRIGADE);
    return place <= 2 && muster_army_is_in_field (game, unit) &&
               muster_army_get_superior (game, unit) == NULL
             ? NULL
             : "needs-force-commander";
  case MUSTER_ORDER_VOLUNTEER_FORMATION:
    return place == 2 && find_command (game, man, MUSTER_LEVEL_ARMY, MUSTER_LEVEL_BRIGADE)
             ? NULL
             : "needs-formation";
  case MUSTER_ORDER_VOLUNTEER_REGIMENT:
    unit = find_command (game, man, MUSTER_LEVEL_REGIMENT, MUSTER_LEVEL_REGIMENT);
    return unit && (place == 2 || muster_army_get_force_number (game, unit, season) == 0)
             ? NULL
             : "needs-colonel-at-home";
  case MUSTER_ORDER_RELIEVE:
  case MUSTER_ORDER_SWAP:
    unit = find_command (game, man, MUSTER_LEVEL_BRIGADE, MUSTER_LEVEL_BRIGADE);
    return unit && unit->force[season] != 0 ? NULL : "needs-brigadier";
  default:
    return NULL;
  }
}

void
muster_war_orders_explain (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      const char *bar = muster_war_orders_find_bar (turn->game, man, order);

      if (bar != NULL)
        MUSTER_RECORD (turn->game, NOT_HIS_TO_ORDER, .who = man->id, .what = bar);
    }
  }
}
