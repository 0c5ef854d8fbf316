/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-frontier.h"

#include "muster-front-records.h"
#include "muster-homecoming.h"
#include "muster-order.h"
#include "muster-society.h"
#include "muster-succession.h"

static const char *
find_rnhb_bar (MusterGame *game, const MusterSheet *man)
{
  const MusterRuleset *rules = muster_game_get_rules (game);

  if (muster_sheet_get_max_endurance (man) <
      muster_ruleset_get_figure (rules, "war", "rnhb-endurance"))
    return "rnhb-endurance";
  if (man->expertise[MUSTER_WEAPON_RAPIER] <
      muster_ruleset_get_figure (rules, "war", "rnhb-rapier"))
    return "rnhb-rapier";
  if (man->rank < MUSTER_RANK_CAPTAIN)
    return NULL;
  if (man->mentions == 0 && man->medals == NULL &&
      muster_front_service_get (game, man)->merit_promotions == 0)
    return "rnhb-honour";

  return man->ma < muster_ruleset_get_figure (rules, "war", "rnhb-ma") ? "rnhb-ma" : NULL;
}

static const char *
find_bar_to_volunteer (MusterGame *game, const MusterSheet *man, const char *unit)
{
  const MusterUnitData *regiment = muster_army_lookup (game, unit);
  const MusterPost *post = muster_post_lookup (game, man->post);
  const MusterUnitData *serving = muster_service_get_regiment (game, man);
  gboolean may_transfer =
    serving != NULL && serving != regiment && serving->frontier &&
    muster_front_service_get (game, man)->bound_until < muster_game_get_month (game);

  if (regiment == NULL || !regiment->frontier || regiment->disbanded)
    return "not-frontier";
  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";
  if (post != NULL && (post->role == MUSTER_ROLE_OFFICE || muster_same (post->unit, MUSTER_FRANCE)))
    return "holds-office";
  if (muster_standing_get (game, man)->arrested != MUSTER_MONTH_NONE && muster_society_is_on (game))
    return "under-arrest";
  if (muster_service_get_status (game, man) == MUSTER_STATUS_FRONT && !may_transfer)
    return "already-serving";

  return muster_same (regiment->pattern, "RNHB") ? find_rnhb_bar (game, man) : NULL;
}

static const char *
choose_regiment (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return order->other_unit != NULL && find_bar_to_volunteer (game, man, order->unit) != NULL
           ? order->other_unit
           : order->unit;
}

const char *
muster_frontier_judge_volunteer (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return find_bar_to_volunteer (game, man, choose_regiment (game, man, order));
}

void
muster_frontier_refuse_volunteer (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order,
                                  const char *bar)
{
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);

  MUSTER_TELL (game, FRONTIER_REFUSED, .who = man->id,
               .unit = regiment ? regiment->id : MUSTER_FRONTIER, .what = bar);
}

gboolean
muster_frontier_volunteer (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_army_lookup (game, choose_regiment (game, man, order));
  const MusterUnitData *serving = muster_service_get_regiment (game, man);

  if (!muster_same (regiment->id, order->unit))
    muster_order_refuse (game, man, order, find_bar_to_volunteer (game, man, order->unit));
  if (muster_homecoming_lacks_regiment (game, man))
    muster_service_enlist (game, man, regiment, MAX (man->rank, MUSTER_RANK_PRIVATE), NULL);
  if (muster_same (man->regiment, regiment->id))
    MUSTER_TELL (game, ENLISTED, .who = man->id, .unit = regiment->id,
                 .rank = muster_rank_terms[man->rank]);
  else if (serving != NULL && serving->frontier)
    MUSTER_TELL (game, FRONTIER_CHANGED, .who = man->id, .unit = regiment->id,
                 .other_unit = serving->id, .rank = muster_rank_terms[man->rank]);
  else
    MUSTER_TELL (game, FRONTIER_JOINED, .who = man->id, .unit = regiment->id,
                 .rank = muster_rank_terms[man->rank]);

  muster_service_go_to_frontier (game, man, regiment, NULL);

  return TRUE;
}

void
muster_frontier_send (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *frontier = muster_army_lookup (game, MUSTER_FRONTIER);

  if (muster_homecoming_lacks_regiment (game, man))
    muster_service_enlist (game, man, frontier, MAX (man->rank, MUSTER_RANK_PRIVATE), NULL);
  muster_service_go_to_frontier (game, man, frontier, NULL);
}

gboolean
muster_frontier_has (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *serving = muster_service_get_regiment (game, man);

  return serving != NULL && serving->frontier;
}

/* The highest of @open that is not above his rank: among equals, the one that he has. */
static const MusterPost *
take_best_post (MusterGame *game, const MusterSheet *man, GPtrArray *open)
{
  const MusterPost *best = NULL;

  MUSTER_FOR_EACH (MusterPost, post, open) {
    MusterRank rank = muster_post_get_rank (game, post);
    const MusterSheet *rival = best ? muster_sheet_lookup (game, best->holder) : NULL;

    if (post->role != MUSTER_ROLE_COMMANDER || rank > man->rank)
      continue;
    if (best != NULL && (rank < muster_post_get_rank (game, best) || rival == man))
      break;
    if (best == NULL || muster_same (post->holder, man->id) || (rival != NULL && !rival->is_npc))
      best = post;
  }

  g_ptr_array_remove (open, (gpointer) best);

  return best;
}

static void
place_man (MusterGame *game,
           const MusterSheet *man,
           const MusterUnitData *regiment,
           GPtrArray *open)
{
  const MusterPost *former = muster_service_get_post (game, man);
  const MusterPost *post = take_best_post (game, man, open);

  /* The regiment's own men are placed like its volunteers. */
  if (man->frontier_company == NULL)
    muster_service_step_down (game, man);
  muster_service_go_to_frontier (game, man, regiment, post);

  if (post != NULL && post != former)
    MUSTER_TELL (game, FRONTIER_PLACED, .who = man->id, .unit = post->unit, .post = post->id);
  else if (post == NULL && man->rank >= MUSTER_RANK_CAPTAIN)
    MUSTER_TELL (game, FRONTIER_IN_RANKS, .who = man->id, .unit = regiment->id);
}

static void
place_by_seniority (MusterGame *game, const MusterUnitData *regiment, GPtrArray *players)
{
  g_autoptr (GPtrArray) open = muster_post_list_in_regiment (game, regiment);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterPost *post = muster_service_get_post (game, man);

    if (man->fate == MUSTER_FATE_LIVING && muster_service_get_regiment (game, man) == regiment &&
        (post == NULL || post->role == MUSTER_ROLE_COMMANDER))
      g_ptr_array_add (men, (gpointer) man);
  }

  g_ptr_array_sort_with_data (men, muster_service_compare_seniority, game);
  MUSTER_FOR_EACH (MusterSheet, man, men)
    place_man (game, man, regiment, open);
}

void
muster_frontier_resolve (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    muster_orders_attempt (turn, man, MUSTER_PHASE_RETURNING);
    muster_orders_attempt (turn, man, MUSTER_PHASE_VOLUNTEERING);
  }

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->frontier)
      place_by_seniority (game, regiment, players);
  }

  muster_succession_appoint_acting (turn);
}
