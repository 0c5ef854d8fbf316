/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duellist.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"

#define FEWEST_POINTS 2

int
muster_duellist_get_points (const MusterSheet *man, MusterWeapon weapon)
{
  return MAX (man->expertise[weapon], FEWEST_POINTS);
}

MusterSplit
muster_split_fit (MusterSplit wanted, int points)
{
  int total = wanted.attack + wanted.defence;
  int attack = total > 0 ? (2 * wanted.attack * points + total) / (2 * total) : (points + 1) / 2;

  attack = CLAMP (attack, 1, points - 1);

  return (MusterSplit){ attack, points - attack };
}

gboolean
muster_split_check (MusterSplit split, int points, GError **error)
{
  MusterSplit nearest = muster_split_fit (split, points);

  return (split.attack == nearest.attack && split.defence == nearest.defence) ||
         muster_fail (
           error, MUSTER_ERROR_INVALID,
           _ (
             "%1$d/%2$d is impossible: attack and defence must each be at least 1 and add up to %3$d, such as %4$d/%5$d"),
           split.attack, split.defence, points, nearest.attack, nearest.defence);
}

MusterSplit
muster_split_from_order (const MusterOrder *order, int points)
{
  g_auto (GStrv) parts = g_strsplit (order->other_word ? order->other_word : "", "/", 2);
  MusterSplit split = { 0 };

  if (g_strv_length (parts) != 2)
    return split;

  /* One part may be the word "rest". */
  if (!muster_text_parse_int (parts[1], &split.defence) &&
      muster_text_parse_int (parts[0], &split.attack))
    split.defence = points - split.attack;
  else if (!muster_text_parse_int (parts[0], &split.attack))
    split.attack = points - split.defence;

  return (MusterSplit){ CLAMP (split.attack, 0, MUSTER_MAX_RATING),
                        CLAMP (split.defence, 0, MUSTER_MAX_RATING) };
}

gboolean
muster_duellists_are_enemies (MusterGame *game, const MusterSheet *one, const MusterSheet *another)
{
  const MusterUnitData *regiment = muster_army_lookup (game, one->regiment);

  return regiment != NULL && regiment->rival != NULL &&
         muster_same (regiment->rival, another->regiment);
}

gboolean
muster_duellist_is_injured (MusterGame *game, const MusterSheet *man)
{
  int percent = muster_ruleset_get_figure (muster_game_get_rules (game), "duel", "injured");

  return muster_sheet_get_endurance (man) * 100 < muster_sheet_get_max_endurance (man) * percent;
}

gboolean
muster_duellist_holds_injured (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_duellist_is_injured (game, man);
}

const MusterOrder *
muster_duellist_find_order (MusterGame *game,
                            const MusterSheet *man,
                            MusterOrderKind kind,
                            const char *opponent)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  const MusterOrder *named = NULL, *general = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind && order->who == NULL)
      general = order;
    else if (order->kind == kind && muster_same (order->who, opponent))
      named = order;
  }

  return named ? named : general;
}

static const MusterOrder *
find_in_place (GPtrArray *orders, MusterOrderKind kind, const char *opponent)
{
  const MusterOrder *found = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (muster_same (muster_order_kind_get_info (order->kind)->place,
                     muster_order_kind_get_info (kind)->place) &&
        (order->who != NULL ? muster_same (order->who, opponent)
                            : found == NULL || found->who == NULL))
      found = order;
  }

  return found;
}

static gboolean
challenges_for_next_month (GPtrArray *orders, const char *opponent)
{
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_CHALLENGE && muster_same (order->who, opponent) &&
        !muster_same (order->word, "this-month"))
      return TRUE;
  }

  return FALSE;
}

const MusterOrder *
muster_duellist_find_terms (MusterGame *game,
                            const MusterSheet *man,
                            MusterOrderKind kind,
                            const char *opponent)
{
  static const MusterOrder none = { .kind = MUSTER_N_ORDER_KINDS };
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  g_autoptr (GPtrArray) earlier =
    muster_orders_list_followed (game, man, muster_game_get_month (game) - 1);
  const MusterOrder *found = find_in_place (orders, kind, opponent);
  const MusterOrder *sent =
    challenges_for_next_month (earlier, opponent) ? find_in_place (earlier, kind, opponent) : NULL;

  if (sent != NULL && !muster_order_is_lasting (sent) &&
      (found == NULL || muster_order_is_lasting (found)))
    return sent;

  return found != NULL ? found : &none;
}

/* His best, unless honour calls for the regiment's and he can hold it (4.2.5). */
static MusterWeapon
choose_weapon (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  MusterWeapon best = regiment ? regiment->weapon : MUSTER_WEAPON_RAPIER;

  if (muster_duellists_are_enemies (game, man, opponent) && man->expertise[best] >= FEWEST_POINTS)
    return best;

  for (MusterWeapon weapon = 0; weapon < MUSTER_N_WEAPONS; weapon++)
    if (man->expertise[weapon] > man->expertise[best])
      best = weapon;

  return best;
}

static int
get_yield (MusterGame *game, const MusterOrder *terms)
{
  if (terms->kind == MUSTER_N_ORDER_KINDS)
    return muster_ruleset_get_figure (muster_game_get_rules (game), "duel", "yield");

  return terms->kind == MUSTER_ORDER_SURRENDER ? CLAMP (terms->number, 0, 100) : 0;
}

static int
get_yield_points (const MusterSheet *man, const MusterOrder *terms)
{
  if (terms->kind == MUSTER_ORDER_SURRENDER_WHEN_HIT)
    return MAX (muster_sheet_get_endurance (man) + 1 - MAX (terms->number, 1), 1);

  return terms->kind == MUSTER_ORDER_SURRENDER_POINTS
           ? CLAMP (terms->number + muster_same (terms->word, "at"), 0, MUSTER_MAX_ENDURANCE)
           : 0;
}

MusterDuellist
muster_duellist_take_guard (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent)
{
  const MusterOrder *order =
    muster_duellist_find_terms (game, man, MUSTER_ORDER_FIGHT_WITH, opponent->id);
  const MusterOrder *terms =
    muster_duellist_find_terms (game, man, MUSTER_ORDER_SURRENDER, opponent->id);
  int ordered = order->word ? muster_choice_lookup (muster_weapon_terms, order->word) : -1;
  MusterWeapon weapon = ordered >= 0 ? (MusterWeapon) ordered : choose_weapon (game, man, opponent);
  int points = muster_duellist_get_points (man, weapon);
  MusterSplit split = muster_split_fit (muster_split_from_order (order, points), points);

  return (MusterDuellist){
    .who = man->id,
    .weapon = weapon,
    .attack = split.attack,
    .defence = split.defence,
    .strength = MAX (man->strength, 1),
    .endurance = MAX (muster_sheet_get_endurance (man), 1),
    .max_endurance = MAX (muster_sheet_get_max_endurance (man), 1),
    .yield = get_yield (game, terms),
    .yield_points = get_yield_points (man, terms),
    .merciless =
      muster_duellist_find_terms (game, man, MUSTER_ORDER_NO_QUARTER, opponent->id)->kind ==
      MUSTER_ORDER_NO_QUARTER,
  };
}

char *
muster_duellist_advise_injured (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (!muster_duellist_is_injured (game, man))
    return NULL;

  return g_strdup_printf (
    _ ("%s is injured, and will be excused unless he has the order “fight even if injured”"),
    man->name);
}

char *
muster_duellist_advise_split (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  int weapon = order->word ? muster_choice_lookup (muster_weapon_terms, order->word) : -1;
  int points = weapon >= 0 ? muster_duellist_get_points (man, weapon) : 0;
  g_autoptr (GError) error = NULL;

  if (weapon < 0 || order->other_word == NULL ||
      muster_split_check (muster_split_from_order (order, points), points, &error))
    return NULL;

  return g_strdup (error->message);
}
