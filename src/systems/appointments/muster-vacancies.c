/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-vacancies.h"

#include "muster-influence.h"
#include "muster-merit.h"
#include "muster-npc.h"
#include "muster-office.h"
#include "muster-posting.h"
#include "muster-succession.h"

/* His own favours, and those of everyone who is not asking for the same post himself. */
static int
gather_influence (MusterTurn *turn, const MusterSheet *asker, const MusterPost *post)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);
  MusterOrder favour = { .kind = MUSTER_ORDER_FAVOUR_UNSEAT, .post = post->id };
  const char *target = muster_post_is_courtly (post)
                         ? muster_office_get_holders_weight (turn->game, post)
                         : muster_rank_terms[muster_post_get_rank (turn->game, post)];
  int influence = 0;

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterOrder *request = muster_orders_find (turn->game, man, MUSTER_ORDER_ASK_ASIDE);

    if (man == asker || request == NULL || !muster_same (request->post, post->id))
      influence += muster_influence_spend (turn, &favour, man, target);
  }

  return influence;
}

/* 4.2.3.1 */
gboolean
muster_vacancies_ask_aside (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterPost *post = muster_post_lookup (game, order->post);
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  MusterSum needed =
    muster_sum_from_table (muster_ruleset_get_figure (turn->rules, "influence", "needed"));
  MusterSum bonus = { 1, { { "influence", gather_influence (turn, man, post) } } };
  gboolean goes =
    muster_turn_test (turn, MUSTER_ABOUT (STEP_ASIDE_ROLL, .who = man->id, .post = post->id), 1,
                      &needed, &bonus, "stays-on", "steps-aside");

  muster_post_tell (game, goes ? MUSTER_EVENT_STEPPED_ASIDE : MUSTER_EVENT_STAYED_ON, man, holder,
                    post);
  if (goes) {
    muster_service_vacate (game, post);
    MUSTER_EDIT (game, post)->opened_by = man->id;
  }

  return TRUE;
}

static void
hear_requests (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  g_ptr_array_sort_with_data (players, muster_service_compare_seniority, turn->game);
  MUSTER_FOR_EACH (MusterSheet, man, players)
    muster_orders_attempt (turn, man, MUSTER_PHASE_REQUESTS);
}

/* Paris 11 */
static void
announce_office (MusterTurn *turn, const MusterPost *post)
{
  if (post->abolished || post->announced != MUSTER_MONTH_NONE ||
      !muster_society_is_on (turn->game) ||
      (post->role == MUSTER_ROLE_AIDE && post->since == MUSTER_MONTH_NONE))
    return;

  MUSTER_EDIT (turn->game, post)->announced = turn->month;
  MUSTER_TELL (turn->game, VACANCY_ANNOUNCED, .unit = post->unit, .post = post->id);
}

static void
settle (MusterTurn *turn, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const char *unit = muster_post_get_news_unit (game, post);
  /* A post lost in battle waits for the season's promotions. */
  gboolean waits =
    post->lost_in_battle && !muster_turn_ends_season (turn) &&
    (muster_ruleset_get_ruling (turn->rules, "npcs-die") || muster_merit_is_chosen (game));

  if (post->contested != MUSTER_MONTH_NONE)
    return;
  if (muster_post_is_courtly (post) &&
      (muster_society_is_on (game) || post->role == MUSTER_ROLE_AIDE || post->abolished)) {
    announce_office (turn, post);
    return;
  }

  if (post->announced == MUSTER_MONTH_NONE && muster_vacancy_takes_applications (game, post)) {
    MUSTER_EDIT (game, post)->announced = turn->month;
    if (!waits)
      MUSTER_EDIT (game, post)->lost_in_battle = FALSE;
    MUSTER_TELL (game, VACANCY_ANNOUNCED, .unit = unit, .post = post->id);
  } else if (!waits) {
    MUSTER_TELL (game, NPC_APPOINTED, .who = muster_npc_appoint (game, post)->id, .unit = unit,
                 .post = post->id);
  } else if (post->announced != MUSTER_MONTH_NONE) {
    MUSTER_TELL (game, VACANCY_STANDS, .post = post->id);
  }
}

/* A regiment raised to fill out a brigade is disbanded when a season ends without a place for it.
 */
static gboolean
is_standing_down (MusterTurn *turn, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (turn->game, post);

  return regiment != NULL && regiment->is_padding && muster_turn_ends_season (turn) &&
         muster_army_get_force_number (turn->game, regiment, MUSTER_SEASON_NEXT) == 0;
}

static void
announce_terms (MusterTurn *turn)
{
  if (muster_office_renews_in (turn->game, muster_post_lookup (turn->game, "minister-of-state"),
                               turn->month + 1))
    MUSTER_TELL (turn->game, CIVIL_YEAR_ANNOUNCED, .unit = MUSTER_FRANCE);
  if (muster_vacancy_renews_in (turn->game, turn->month + 1))
    MUSTER_TELL (turn->game, STAFF_YEAR_ANNOUNCED, .unit = MUSTER_FRANCE);
}

void
muster_vacancies_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) posts = muster_game_list (turn->game, &muster_post_type, NULL);

  hear_requests (turn);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    const MusterUnitData *unit = post->holder ? NULL : muster_army_lookup (turn->game, post->unit);

    if (post->holder == NULL && (unit == NULL || !unit->disbanded) &&
        !is_standing_down (turn, post))
      settle (turn, post);
  }

  if (muster_vacancy_renews_in (turn->game, turn->month + 1))
    MUSTER_TELL (turn->game, YEAR_ANNOUNCED, .unit = MUSTER_FRANCE);
  if (muster_society_is_on (turn->game))
    announce_terms (turn);

  muster_succession_appoint_acting (turn);
}
