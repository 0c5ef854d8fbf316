/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-volunteers.h"

#include "muster-order.h"

const MusterSheet *
muster_volunteers_get_player (MusterGame *game, const MusterUnitData *unit)
{
  const MusterPost *post = muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER);
  const MusterSheet *man = unit->level == MUSTER_LEVEL_REGIMENT && post->holder != NULL
                             ? muster_sheet_lookup (game, post->holder)
                             : muster_post_get_officer (game, post);

  return man && !man->is_npc ? man : NULL;
}

static const MusterOrder *
find_order (MusterGame *game, const MusterUnitData *unit, MusterOrderKind kind)
{
  const MusterSheet *man = muster_volunteers_get_player (game, unit);

  return man ? muster_orders_find (game, man, kind) : NULL;
}

int
muster_volunteers_get_battalions (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterOrder *order = find_order (game, regiment, MUSTER_ORDER_VOLUNTEER_REGIMENT);

  if (order == NULL)
    return 0;

  return order->number > 0 ? MIN (order->number, MUSTER_N_BATTALIONS) : MUSTER_N_BATTALIONS;
}

gboolean
muster_volunteers_has_formation (MusterGame *game, const MusterUnitData *formation)
{
  return find_order (game, formation, MUSTER_ORDER_VOLUNTEER_FORMATION) != NULL;
}

MusterSeason
muster_volunteers_get_season (MusterGame *game)
{
  return muster_month_get_place_in_season (muster_game_get_month (game)) == MUSTER_MONTHS_IN_SEASON
           ? MUSTER_SEASON_NEXT
           : MUSTER_SEASON_THIS;
}

GPtrArray *
muster_volunteers_list (MusterGame *game, gboolean cavalry, gboolean volunteered)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  MusterSeason season = muster_volunteers_get_season (game);
  GPtrArray *list = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (!regiment->frontier && regiment->relief == NULL &&
        muster_army_get_force_number (game, regiment, season) == 0 &&
        (regiment->arm != MUSTER_ARM_INFANTRY) == cavalry &&
        (muster_volunteers_get_battalions (game, regiment) > 0) == volunteered)
      g_ptr_array_add (list, (gpointer) regiment);
  }

  return list;
}

gboolean
muster_volunteers_is_relief_asked (MusterGame *game, const MusterUnitData *regiment)
{
  static const MusterOrderKind kinds[] = { MUSTER_ORDER_RELIEVE, MUSTER_ORDER_SWAP };
  const MusterUnitData *brigade =
    muster_army_get_parent (game, regiment, muster_volunteers_get_season (game));

  for (gsize i = 0; brigade != NULL && i < G_N_ELEMENTS (kinds); i++) {
    const MusterOrder *order = find_order (game, brigade, kinds[i]);

    if (order != NULL && muster_same (order->unit, regiment->id))
      return TRUE;
  }

  return FALSE;
}
