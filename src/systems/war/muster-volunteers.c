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

/* The order of march that puts the word list @battalions first. */
static int
get_march (const char *battalions)
{
  static const char *const terms[MUSTER_N_BATTALIONS] = { "1st", "2nd", "3rd" };
  g_autoptr (GString) march = g_string_new (NULL);

  for (int goes = TRUE; goes >= FALSE; goes--)
    for (int i = 0; i < MUSTER_N_BATTALIONS; i++)
      if (muster_words_contain (battalions, terms[i]) == goes)
        g_string_append_printf (march, "-%d", i + 1);

  return muster_choice_lookup (muster_march_terms, march->str + 1);
}

MusterOffer
muster_volunteers_get_offer (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterSheet *colonel = muster_volunteers_get_player (game, regiment);
  g_autoptr (GPtrArray) orders = colonel ? muster_orders_list (game, colonel) : g_ptr_array_new ();
  MusterOffer offer = { NULL };

  if (muster_army_stands (game, regiment, MUSTER_SEASON_NEXT))
    return offer;

  /* The last that says which or how many go is the one that counts. */
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    int n_going = order->word ? muster_words_count (order->word) : order->number;

    if ((order->kind != MUSTER_ORDER_VOLUNTEER_REGIMENT &&
         order->kind != MUSTER_ORDER_VOLUNTEER_BATTALIONS) ||
        (offer.order != NULL && n_going == 0))
      continue;
    offer.order = order;
    offer.battalions_home = n_going > 0 ? MAX (MUSTER_N_BATTALIONS - n_going, 0) : 0;
    offer.march = get_march (order->word);
  }

  return offer;
}

void
muster_volunteers_note_offer (MusterGame *game, const MusterUnitData *regiment, MusterSeason season)
{
  MusterOffer offer = muster_volunteers_get_offer (game, regiment);

  if (season == MUSTER_SEASON_THIS) {
    MUSTER_EDIT (game, regiment)->battalions_home = offer.battalions_home;
    MUSTER_EDIT (game, regiment)->march = offer.march;
  } else if (offer.order != NULL) {
    MUSTER_EDIT (game, regiment)->next_battalions_home = offer.battalions_home;
    MUSTER_EDIT (game, regiment)->next_march = offer.march;
  }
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
        !muster_army_stands (game, regiment, season) &&
        muster_army_get_force_number (game, regiment, season) == 0 &&
        (regiment->arm != MUSTER_ARM_INFANTRY) == cavalry &&
        muster_volunteers_has_regiment (game, regiment) == volunteered)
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
