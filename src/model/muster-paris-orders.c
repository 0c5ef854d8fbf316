/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-orders.h"

#include <glib/gi18n-lib.h>

#include "muster-glossary.h"
#include "muster-purse.h"
#include "muster-service.h"
#include "muster-tariff.h"

const MusterSheet *
muster_paris_lookup_chief (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterUnitData *first = muster_army_get_part (game, regiment, MUSTER_LEVEL_BATTALION, 1);
  const char *holder = muster_post_of_unit (game, regiment, MUSTER_ROLE_COMMANDER)->holder;

  return muster_sheet_lookup (
    game, holder ? holder : muster_post_of_unit (game, first, MUSTER_ROLE_COMMANDER)->holder);
}

MusterRank
muster_paris_get_wanted_rank (const MusterSheet *man, const MusterOrder *order)
{
  int rank = order->rank ? muster_choice_lookup (muster_rank_terms, order->rank) : (int) man->rank;

  return MAX (rank, MUSTER_RANK_PRIVATE);
}

MusterWeapon
muster_paris_get_weapon (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  int named = muster_choice_lookup (muster_weapon_terms, order->word);

  if (named >= 0)
    return named;

  return regiment ? regiment->weapon : MUSTER_WEAPON_RAPIER;
}

gboolean
muster_paris_is_regimental_weapon (MusterGame *game, const MusterSheet *man, MusterWeapon weapon)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return regiment != NULL && regiment->weapon == weapon;
}

int
muster_paris_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterRuleset *rules = muster_game_get_rules (game);

  switch (order->kind) {
  case MUSTER_ORDER_PRACTISE:
    return muster_paris_is_regimental_weapon (game, man, muster_paris_get_weapon (game, man, order))
             ? 0
             : man->sl * muster_tariff_get_figure (rules, "practice");
  case MUSTER_ORDER_ACADEMY:
    return man->ma * muster_tariff_get_figure (rules, "lesson");
  case MUSTER_ORDER_BUY_HORSE:
    return CLAMP (order->number, 1, MUSTER_MAX_HORSES) * muster_tariff_get_figure (rules, "horse");
  default:
    return 0;
  }
}

int
muster_paris_count_duty (MusterGame *game, const MusterSheet *man)
{
  return muster_ruleset_get_int (muster_game_get_rules (game), "barracks-duty",
                                 muster_rank_terms[man->rank], "value");
}

const char *
muster_paris_judge_rank (MusterGame *game,
                         const MusterSheet *man,
                         const MusterUnitData *regiment,
                         MusterRank rank)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  gboolean is_civilian = man->rank == MUSTER_RANK_CIVILIAN;

  if (muster_tariff_get_rank_price (rules, regiment, rank, TRUE) == MUSTER_NOT_FOR_SALE)
    return "rank-not-sold";
  if (is_civilian && rank > MUSTER_RANK_CAPTAIN)
    return "captain-at-most";
  if (!is_civilian && rank > man->rank + (man->raised != muster_game_get_month (game)))
    return "one-step-a-month";
  if (rank == MUSTER_RANK_COLONEL)
    return "colonelcy-by-committee";
  if (man->sl < muster_service_get_lowest_sl (rules, regiment, rank))
    return "beneath-the-rank";
  if (muster_rank_needs_post (rank) &&
      muster_service_find_place (game, regiment, rank, FALSE) == NULL)
    return "no-place-of-that-rank";

  return NULL;
}

static const char *
judge_joining (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment)
{
  const MusterPost *post = muster_post_lookup (game, man->post);

  if (regiment == NULL || regiment->level != MUSTER_LEVEL_REGIMENT)
    return "not-recruiting";
  if (muster_same (man->regiment, regiment->id))
    return "on-its-roll";
  if (man->joined_week > 0)
    return "just-joined";
  if (post != NULL && post->role == MUSTER_ROLE_OFFICE)
    return "holds-office";
  if (man->rank > MUSTER_RANK_COLONEL)
    return "general-staff";
  if (regiment->frontier &&
      (man->rank != MUSTER_RANK_CIVILIAN || !muster_same (regiment->id, MUSTER_FRONTIER)))
    return "volunteers-only";

  return muster_tariff_judge_entry (game, man, regiment);
}

static const char *
judge_lesson (MusterGame *game, const MusterSheet *man)
{
  if (man->rank < MUSTER_RANK_CAPTAIN)
    return "captains-and-above";

  return man->ma >= muster_ruleset_get_figure (muster_game_get_rules (game), "army", "ma-most")
           ? "nothing-to-learn"
           : NULL;
}

static const char *
judge_horse_deal (MusterGame *game, const MusterSheet *man, int change)
{
  int needed = muster_tariff_count_horses (muster_game_get_rules (game),
                                           muster_army_lookup (game, man->regiment), man->rank);

  if (man->fate == MUSTER_FATE_CAPTIVE)
    return "behind-bars";
  if (change > 0)
    return change > MUSTER_MAX_HORSES - man->horses ? "stables-full" : NULL;
  if (man->horses + change < 0)
    return "too-few-horses";

  return man->horses + change < needed ? "horses-needed" : NULL;
}

static const char *
judge_payment (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *payee = muster_sheet_lookup (game, order->who);

  if (payee == NULL || payee == man || payee->is_npc || !muster_sheet_is_active (payee))
    return "no-such-payee";

  return order->number > 0 && man->cash >= order->number ? NULL : "price-beyond-him";
}

static const char *
judge_authority (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return regiment != NULL && muster_paris_lookup_chief (game, regiment) == man
           ? NULL
           : "needs-own-regiment";
}

static const char *
judge_apart_from_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  switch (order->kind) {
  case MUSTER_ORDER_JOIN:
    return judge_joining (game, man, muster_army_lookup (game, order->unit));
  case MUSTER_ORDER_ACADEMY:
    return judge_lesson (game, man);
  case MUSTER_ORDER_BUY_HORSE:
    return judge_horse_deal (game, man, MAX (order->number, 1));
  case MUSTER_ORDER_SELL_HORSE:
    return judge_horse_deal (game, man, -MAX (order->number, 1));
  case MUSTER_ORDER_PAY:
    return judge_payment (game, man, order);
  case MUSTER_ORDER_ADMIT:
  case MUSTER_ORDER_TURN_AWAY:
  case MUSTER_ORDER_WAIVE:
    return judge_authority (game, man);
  default:
    return NULL;
  }
}

const char *
muster_paris_judge_order (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *obstacle = judge_apart_from_cost (game, man, order);

  if (obstacle == NULL && !muster_purse_can_afford (man, muster_paris_get_cost (game, man, order)))
    return "price-beyond-him";

  return obstacle;
}

static char *
warn_of_rank (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
  MusterRank rank = muster_paris_get_wanted_rank (man, order);
  const char *obstacle = muster_paris_judge_rank (game, man, regiment, rank);

  if (obstacle == NULL)
    obstacle = muster_tariff_judge_means (
      rules, man, regiment, rank, muster_tariff_get_rank_price (rules, regiment, rank, TRUE));
  if (obstacle == NULL)
    return NULL;

  /* Translators: a man, a regiment, a rank, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("As things stand, %1$s cannot enter the %2$s as %3$s. %4$s"),
                          man->name, regiment->name, muster_rank_get_label (rank),
                          muster_term_get_label (obstacle));
}

char *
muster_paris_warn (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *obstacle = muster_paris_judge_order (game, man, order);

  if (obstacle == NULL)
    return order->kind == MUSTER_ORDER_JOIN ? warn_of_rank (game, man, order) : NULL;

  /* Translators: a man, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("As things stand, %1$s cannot do this. %2$s"), man->name,
                          muster_term_get_label (obstacle));
}
