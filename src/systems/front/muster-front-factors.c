/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-factors.h"

#include <glib/gi18n-lib.h>

#include "muster-order.h"

/* The whole range of two dice. */
#define MAX_SHIFT 10

static const MusterPost *
get_highest_post (MusterGame *game, const MusterSheet *man)
{
  return man->acting ? muster_post_lookup (game, man->acting) : muster_service_get_post (game, man);
}

static const MusterUnitData *
get_highest_unit (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = get_highest_post (game, man);

  return post ? muster_army_lookup (game, post->unit) : muster_service_get_unit (game, man);
}

const MusterUnitData *
muster_front_get_command (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = get_highest_post (game, man);
  const MusterUnitData *unit =
    post && post->role == MUSTER_ROLE_COMMANDER ? muster_army_lookup (game, post->unit) : NULL;

  return unit && unit->level != MUSTER_LEVEL_COMPANY ? unit : NULL;
}

const MusterUnitData *
muster_front_get_result_unit (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *unit = get_highest_unit (game, man);

  if (unit == NULL || unit->level != MUSTER_LEVEL_COMPANY)
    return unit;

  return muster_army_get_ancestor (
    game, unit,
    muster_ruleset_get_ruling (muster_game_get_rules (game), "battalion-result")
      ? MUSTER_LEVEL_BATTALION
      : MUSTER_LEVEL_REGIMENT);
}

const char *
muster_front_get_rank_row (MusterRank rank)
{
  switch (rank) {
  case MUSTER_RANK_BRIGADIER_GENERAL:
    return muster_level_terms[MUSTER_LEVEL_BRIGADE];
  case MUSTER_RANK_LT_GENERAL:
    return muster_level_terms[MUSTER_LEVEL_DIVISION];
  case MUSTER_RANK_GENERAL:
  case MUSTER_RANK_FIELD_MARSHAL:
    return muster_level_terms[MUSTER_LEVEL_ARMY];
  default:
    return muster_rank_terms[MAX (rank, MUSTER_RANK_PRIVATE)];
  }
}

/* 4.7.4: the row follows the post, and an adjutant takes his commander's. */
static const char *
get_post_row (MusterGame *game, const MusterSheet *man, const MusterUnitData *unit)
{
  if (get_highest_post (game, man) == NULL)
    return muster_front_get_rank_row (MIN (man->rank, MUSTER_RANK_SUBALTERN));
  if (muster_army_is_formation (unit))
    return muster_level_terms[unit->level];

  return muster_front_get_rank_row (
    muster_post_get_rank (game, muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER)));
}

static void
follow_orders (MusterGame *game, const MusterSheet *man, MusterFactors *factors)
{
  const MusterOrder *objective = muster_orders_find (game, man, MUSTER_ORDER_OBJECTIVE);
  const MusterOrder *death_die = muster_orders_find (game, man, MUSTER_ORDER_DEATH_DIE);
  const MusterOrder *bravery = muster_orders_find (game, man, MUSTER_ORDER_BRAVERY);
  const MusterOrder *poltroonery = muster_orders_find (game, man, MUSTER_ORDER_POLTROONERY);

  factors->objective = objective ? objective->word : NULL;
  factors->death_die = death_die ? CLAMP (death_die->number, 2, 12) : 0;
  factors->death_shift = (poltroonery ? CLAMP (poltroonery->number, 0, MAX_SHIFT) : 0) -
                         (bravery ? CLAMP (bravery->number, 0, MAX_SHIFT) : 0);
  factors->never_poltroon = muster_orders_find (game, man, MUSTER_ORDER_NEVER_POLTROON) != NULL;
}

char *
muster_front_advise_poltroon (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (muster_orders_find (game, man, MUSTER_ORDER_NEVER_POLTROON) == NULL)
    return NULL;

  return g_strdup_printf (_ ("%s also has the order “never poltroon”, which prevails"), man->name);
}

gboolean
muster_front_get_factors (MusterGame *game, const MusterSheet *man, MusterFactors *factors)
{
  const MusterState *state = muster_game_get_state (game);
  const MusterUnitData *unit = get_highest_unit (game, man);
  const MusterUnitData *result_unit = muster_front_get_result_unit (game, man);
  const MusterFrontService *service = muster_front_service_get (game, man);
  int max_endurance = muster_sheet_get_max_endurance (man);
  int damage = state->step != NULL ? service->damage_at_start : man->damage;

  if (unit == NULL || unit->level == MUSTER_LEVEL_FRANCE)
    return FALSE;

  *factors = (MusterFactors){
    .result = result_unit->result_month == state->month ? result_unit->result : 0,
    .deployment = muster_army_get_deployment (game, unit, MUSTER_SEASON_THIS),
    .regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT),
    .post_row = get_post_row (game, man, unit),
    .endurance_percent =
      muster_front_get_endurance_percent (MAX (max_endurance - damage, 1), max_endurance),
    .outshone = service->outshone == state->month,
  };
  if (!man->is_npc)
    follow_orders (game, man, factors);

  return TRUE;
}
