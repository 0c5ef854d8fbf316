/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-promotion.h"

#include "muster-career-records.h"
#include "muster-chain-of-command.h"
#include "muster-front-private.h"
#include "muster-honours.h"
#include "muster-succession.h"

static gboolean
serves_below_rank (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->frontier_post);

  return man->frontier_company != NULL &&
         man->rank > (post ? muster_post_get_rank (game, post) : MUSTER_RANK_SUBALTERN);
}

void
muster_promotion_tally (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterSheet *man = fighter->man;
  MusterFrontService *service =
    MUSTER_EDIT (turn->game, muster_front_service_get (turn->game, man));
  MusterSum target = fighter->targets.sums[MUSTER_TARGET_PROMOTION];
  g_auto (GStrv) terms = NULL;
  int shift = fighter->targets.shift;

  /* Deployment, regiment, post and objective count once, from the first month served. */
  if (service->promotion_target != NULL) {
    terms = muster_sum_parse (&target, service->promotion_target);
    target.n_parts = MIN (target.n_parts, MUSTER_MAX_PARTS - 3);
    muster_sum_add (&target, "later-month",
                    muster_ruleset_get_int_for (turn->rules, "front-targets",
                                                fighter->factors.result, "later-month"));
    muster_sum_add (&target, shift > 0 ? "poltroonery" : "bravery", shift);
    if (fighter->factors.outshone)
      muster_sum_add (&target, "outshone",
                      muster_ruleset_get_figure (turn->rules, "front", "outshone"));
  }

  service->promotion_target = muster_game_intern_take (turn->game, muster_sum_to_string (&target));
  service->served_at_frontier =
    fighter->factors.regiment != NULL && fighter->factors.regiment->frontier;
  service->served_below_rank = serves_below_rank (turn->game, man);
}

/* The regiment or formation that he last served with, for the news. */
static const MusterUnitData *
get_news_unit (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *unit = muster_service_get_unit (game, man);
  const MusterUnitData *regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT);

  return regiment ? regiment : unit ? unit : muster_army_lookup (game, MUSTER_FRANCE);
}

static gboolean
is_baton_taken (MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->rank == MUSTER_RANK_FIELD_MARSHAL)
      return TRUE;
  }

  return FALSE;
}

/* The term for whatever bars him from @rank, or NULL. */
static const char *
find_bar (MusterTurn *turn, const MusterSheet *man, MusterRank rank, const MusterPost *post)
{
  const MusterFrontService *service = muster_front_service_get (turn->game, man);

  if (service->served_below_rank)
    return "below-his-rank";
  if (muster_career_get (turn->game, man)->raised == turn->month)
    return "one-rank-a-month";
  if (rank > MUSTER_RANK_FIELD_MARSHAL)
    return "highest-rank";
  if (rank > MUSTER_RANK_BRIGADIER_GENERAL && service->served_at_frontier)
    return "frontier-ceiling";
  if (man->sl < muster_service_get_lowest_sl (turn->rules,
                                              muster_army_lookup (turn->game, man->regiment), rank))
    return "sl-too-low";
  if (rank == MUSTER_RANK_FIELD_MARSHAL && muster_ruleset_get_ruling (turn->rules, "one-marshal") &&
      is_baton_taken (turn->game))
    return "no-vacancy";
  /* 4.2.4: the Frontier always has openings, though he may then have none to go home to. */
  if (muster_rank_needs_post (rank) && post == NULL && !service->served_at_frontier)
    return "no-vacancy";

  return NULL;
}

/* 4.3: a general leaves the staff, and keeps a regiment only while he is a brevet Brigadier. */
static gboolean
has_outgrown_post (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->post);

  if (post == NULL || post->role == MUSTER_ROLE_ADJUTANT)
    return TRUE;

  return muster_post_is_commission (game, post) &&
         !(man->brevet && man->rank == MUSTER_RANK_BRIGADIER_GENERAL);
}

static void
promote (MusterTurn *turn, const MusterSheet *man, MusterRank rank, const MusterPost *post)
{
  MusterGame *game = turn->game;
  /* 4.3: a general's first promotion to each rank is a brevet. */
  gboolean brevet = !man->brevet && rank > MUSTER_RANK_COLONEL && rank < MUSTER_RANK_FIELD_MARSHAL;
  MusterEventKind kind = man->brevet ? MUSTER_EVENT_RANK_CONFIRMED
                         : brevet    ? MUSTER_EVENT_BREVETTED
                                     : MUSTER_EVENT_PROMOTED;

  muster_service_set_rank (game, man, rank, brevet);
  MUSTER_EDIT (game, muster_front_service_get (game, man))->merit_promotions++;
  muster_game_tell (
    game, &(MusterEvent){
            .kind = kind, .who = man->id, .unit = man->regiment, .rank = muster_rank_terms[rank] });

  if (post != NULL) {
    if (rank == MUSTER_RANK_FIELD_MARSHAL && post->holder != NULL &&
        !muster_same (post->holder, man->id))
      MUSTER_TELL (game, UNPOSTED, .who = post->holder, .unit = post->unit, .post = post->id);
    muster_service_appoint (game, man, post);
    MUSTER_TELL (game, POSTED, .who = man->id, .unit = post->unit, .post = post->id);
  } else if (has_outgrown_post (game, man)) {
    if (man->post != NULL)
      MUSTER_TELL (game, UNPOSTED, .who = man->id, .post = man->post,
                   .unit = muster_post_lookup (game, man->post)->unit);
    muster_service_step_down (game, man);
    muster_succession_reseat (game, man);
  }
}

/* The post that @rank would bring him, or NULL. The one Field Marshal takes over from an NPC. */
static const MusterPost *
find_post (MusterTurn *turn, const MusterSheet *man, MusterRank rank)
{
  const MusterUnitData *regiment = muster_army_lookup (turn->game, man->regiment);

  if (rank == MUSTER_RANK_FIELD_MARSHAL && muster_ruleset_get_ruling (turn->rules, "one-marshal"))
    return muster_post_of_unit (turn->game, muster_army_lookup (turn->game, MUSTER_FRANCE),
                                MUSTER_ROLE_COMMANDER);

  return regiment && muster_rank_needs_post (rank)
           ? muster_service_find_place (turn->game, regiment, rank, regiment->frontier)
           : NULL;
}

void
muster_promotion_award (MusterTurn *turn, const MusterSheet *man)
{
  MusterRank rank = man->brevet ? man->rank : man->rank + 1;
  const MusterPost *post = find_post (turn, man, rank);
  const char *bar = find_bar (turn, man, rank, post);
  const MusterOrder *refusal = muster_orders_find (turn->game, man, MUSTER_ORDER_DECLINE_PROMOTION);

  /* 4.2.3: a man who will not be promoted must leave the army. */
  if (bar == NULL && refusal != NULL) {
    MUSTER_UNDER_ORDER (turn->game, refusal);

    MUSTER_TELL (turn->game, PROMOTION_DECLINED, .who = man->id, .unit = man->regiment);
    muster_service_discharge (turn->game, man);
    return;
  }

  if (bar == NULL) {
    promote (turn, man, rank, post);
    return;
  }

  MUSTER_TELL (turn->game, PROMOTION_BLOCKED, .who = man->id, .what = bar);
  muster_honours_mention (turn, man, get_news_unit (turn->game, man)->id, "promotion");
}

static void
roll_promotion (MusterTurn *turn, const MusterSheet *man)
{
  MusterSum target;
  g_auto (GStrv) terms =
    muster_sum_parse (&target, muster_front_service_get (turn->game, man)->promotion_target);
  MUSTER_UNDER_ORDER (turn->game, muster_orders_find (turn->game, man, MUSTER_ORDER_OBJECTIVE));

  if (muster_turn_test (turn, MUSTER_ABOUT (PROMOTION_ROLL, .who = man->id), 2, &target, NULL,
                        "nothing", "promoted"))
    muster_promotion_award (turn, man);
}

void
muster_promotion_end_season (MusterGame *game, const MusterSheet *man)
{
  MusterFrontService *service = MUSTER_EDIT (game, muster_front_service_get (game, man));

  service->promotion_target = NULL;
  service->served_at_frontier = service->served_below_rank = FALSE;
}

void
muster_promotion_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  g_ptr_array_sort_with_data (players, muster_service_compare_seniority, turn->game);
  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_front_service_get (turn->game, man)->promotion_target == NULL)
      continue;

    if (man->fate == MUSTER_FATE_LIVING && man->rank != MUSTER_RANK_CIVILIAN)
      roll_promotion (turn, man);
    muster_promotion_end_season (turn->game, man);
  }
}
