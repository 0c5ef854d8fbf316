/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-records.h"
#include "muster-merit.h"
#include "muster-npc.h"
#include "muster-promotion.h"
#include "muster-service.h"

/* The players' men who seek one rank in one regiment or, as generals, in France. */
typedef struct {
  MusterTurn *turn;
  MusterRank rank;
  const MusterUnitData *unit;
  GPtrArray *rivals; /* senior first */
} Contest;

typedef struct {
  const MusterSheet *man;
  int margin;
  int strategy;
} Success;

static gboolean
is_at_war (MusterGame *game, const MusterSheet *man)
{
  return muster_front_service_get (game, man)->promotion_target != NULL;
}

/* 4.3: generals are made only in the field. */
static gboolean
lacks_front_service (MusterGame *game, const MusterSheet *man)
{
  return muster_merit_get_rank_sought (man) > MUSTER_RANK_COLONEL && !is_at_war (game, man);
}

static gboolean
is_for_post (const Contest *self)
{
  return self->unit->level == MUSTER_LEVEL_REGIMENT && muster_rank_needs_post (self->rank);
}

/* A post that stands empty needs no roll to open it. */
static gboolean
has_empty_post (const Contest *self)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GPtrArray) posts = NULL;

  if (self->unit->level == MUSTER_LEVEL_REGIMENT)
    return is_for_post (self) &&
           muster_service_find_place (game, self->unit, self->rank, FALSE) != NULL;

  posts = muster_game_list (game, &muster_post_type, NULL);
  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (post->holder == NULL && post->lost_in_battle && post->role == MUSTER_ROLE_COMMANDER &&
        muster_post_get_rank (game, post) == self->rank)
      return TRUE;
  }

  return FALSE;
}

/* The roll falls on an NPC if any holds a post of the rank. */
static const MusterPost *
find_post_at_stake (const Contest *self)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (game, self->unit);
  const MusterPost *npc_held = muster_service_find_place (game, self->unit, self->rank, TRUE);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (npc_held == NULL && post->role == MUSTER_ROLE_COMMANDER &&
        muster_post_get_rank (game, post) == self->rank)
      return post;
  }

  return npc_held;
}

static gboolean
is_removal_confirmed (MusterTurn *turn, const MusterSheet *holder, const char *outcome)
{
  MusterAnswer answer = muster_turn_decide (
    turn, MUSTER_ABOUT (MERIT_REMOVAL_DECISION, .who = holder->id, .what = outcome),
    "spare-holder remove-holder", "spare-holder");

  return g_str_equal (answer.choice, "remove-holder");
}

static gboolean
remove_holder (const Contest *self, const char *outcome)
{
  MusterGame *game = self->turn->game;
  const MusterPost *post = find_post_at_stake (self);
  const MusterSheet *holder = post ? muster_sheet_lookup (game, post->holder) : NULL;

  if (holder != NULL && !holder->is_npc && g_str_equal (outcome, "holder-promoted") &&
      lacks_front_service (game, holder))
    return FALSE;
  if (holder == NULL || (!holder->is_npc && !is_removal_confirmed (self->turn, holder, outcome)))
    return FALSE;

  if (g_str_equal (outcome, "holder-dies"))
    muster_service_set_fate (game, holder, MUSTER_FATE_DEAD);
  else if (holder->is_npc || g_str_equal (outcome, "holder-retires"))
    muster_service_set_fate (game, holder, MUSTER_FATE_RETIRED);
  else if (g_str_equal (outcome, "holder-promoted"))
    muster_promotion_award (self->turn, holder);
  else
    muster_service_discharge (game, holder);

  if (post->holder != NULL)
    return FALSE;

  MUSTER_TELL (game, MERIT_POST_OPENED, .who = holder->id, .unit = self->unit->id, .post = post->id,
               .what = outcome);

  return TRUE;
}

static gboolean
roll_vacancy (const Contest *self)
{
  MusterTurn *turn = self->turn;
  const char *rank = muster_rank_terms[self->rank];
  MusterBands bands = muster_merit_get_vacancy_bands (
    turn->rules, muster_merit_get_row (turn->rules, self->rank), turn->month);
  const char *outcome =
    muster_turn_roll (
      turn, MUSTER_ABOUT (MERIT_VACANCY_ROLL, .unit = self->unit->id, .rank = rank, .which = rank),
      &(MusterRoll){ 1, MUSTER_MERIT_DIE, .bands = &bands })
      .outcome;

  return !g_str_equal (outcome, "holder-stays") &&
         (!is_for_post (self) || remove_holder (self, outcome));
}

/* By how much he succeeds; below 0 if he fails. */
static int
roll_margin (const Contest *self, const MusterSheet *man)
{
  MusterMeritClaim claim = muster_merit_get_claim (self->turn->game, man);
  MusterSum sum = muster_merit_get_chance (self->turn->rules, &claim);
  int chance = muster_sum_get_total (&sum);
  MusterBands bands = muster_bands_for_target (chance + 1, "merit-found", "merit-wanting");

  return chance -
         muster_turn_roll (
           self->turn,
           MUSTER_ABOUT (MERIT_ROLL, .who = man->id, .rank = muster_rank_terms[self->rank]),
           &(MusterRoll){ 1, MUSTER_MERIT_DIE, .target = &sum, .bands = &bands })
           .total;
}

/* The sort is stable, so seniority settles what this leaves tied. */
static int
compare_successes (gconstpointer a, gconstpointer b)
{
  const Success *first = a, *second = b;

  return first->margin != second->margin ? second->margin - first->margin
                                         : second->strategy - first->strategy;
}

static void
compete (const Contest *self)
{
  g_autoptr (GArray) successes = g_array_new (FALSE, FALSE, sizeof (Success));
  gboolean is_open = TRUE;

  MUSTER_FOR_EACH (MusterSheet, man, self->rivals) {
    Success success = { man, roll_margin (self, man),
                        muster_merit_get (self->turn->game, man)->strategy };

    if (success.margin >= 0)
      g_array_append_val (successes, success);
  }
  g_array_sort (successes, compare_successes);

  for (guint i = 0; i < successes->len; i++) {
    const MusterSheet *man = g_array_index (successes, Success, i).man;
    const MusterFrontService *service = muster_front_service_get (self->turn->game, man);
    int n_before = service->merit_promotions;

    if (!is_open) {
      MUSTER_TELL (self->turn->game, MERIT_OUTDONE, .who = man->id,
                   .rank = muster_rank_terms[self->rank]);
      continue;
    }

    /* 4.2.3 may still bar him, which leaves the place to the next man. */
    muster_promotion_award (self->turn, man);
    is_open =
      service->merit_promotions == n_before || (is_for_post (self) && has_empty_post (self));
  }
}

/* The post that the roll opened, if no rival has won it. */
static void
give_to_npc (const Contest *self)
{
  MusterGame *game = self->turn->game;
  const MusterPost *post = muster_service_find_place (game, self->unit, self->rank, FALSE);

  if (post != NULL)
    MUSTER_TELL (game, NPC_APPOINTED, .who = muster_npc_appoint (game, post)->id,
                 .unit = post->unit, .post = post->id);
}

static const MusterUnitData *
get_arena (MusterGame *game, const MusterSheet *man, MusterRank rank)
{
  return muster_army_lookup (game, rank <= MUSTER_RANK_COLONEL && man->regiment ? man->regiment
                                                                                : MUSTER_FRANCE);
}

static void
enter (Contest *self, const MusterSheet *man)
{
  MusterMeritClaim claim = muster_merit_get_claim (self->turn->game, man);
  const char *bar = lacks_front_service (self->turn->game, man)
                      ? "needs-front-service"
                      : muster_merit_find_bar (self->turn->rules, &claim);

  if (bar == NULL)
    g_ptr_array_add (self->rivals, (gpointer) man);
  else
    MUSTER_TELL (self->turn->game, MERIT_BARRED, .who = man->id, .what = bar,
                 .rank = muster_rank_terms[self->rank]);
}

/* Holds the contest of the senior man in @waiting, and takes him and his rivals out of it. */
static void
hold_contest (MusterTurn *turn, GPtrArray *waiting)
{
  const MusterSheet *senior = waiting->pdata[0];
  MusterRank rank = muster_merit_get_rank_sought (senior);
  g_autoptr (GPtrArray) rivals = g_ptr_array_new ();
  Contest self = { turn, rank, get_arena (turn->game, senior, rank), rivals };
  gboolean is_open = has_empty_post (&self);

  for (guint i = 0; i < waiting->len;) {
    const MusterSheet *man = waiting->pdata[i];

    if (muster_merit_get_rank_sought (man) != rank ||
        get_arena (turn->game, man, rank) != self.unit) {
      i++;
      continue;
    }

    g_ptr_array_remove_index (waiting, i);
    if (rank != MUSTER_RANK_CIVILIAN && man->fate == MUSTER_FATE_LIVING &&
        (is_open || muster_merit_season_rolls (turn->month, is_at_war (turn->game, man))))
      enter (&self, man);
  }

  if (rivals->len == 0 || !(is_open || roll_vacancy (&self)))
    return;

  compete (&self);
  if (!is_open && is_for_post (&self))
    give_to_npc (&self);
}

void
muster_merit_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);
  g_autoptr (GPtrArray) waiting = g_ptr_array_copy (players, NULL, NULL);

  MUSTER_FOR_EACH (MusterSheet, man, players)
    muster_merit_roll_attributes (turn, man);

  g_ptr_array_sort_with_data (waiting, muster_service_compare_seniority, turn->game);
  while (waiting->len > 0)
    hold_contest (turn, waiting);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (is_at_war (turn->game, man))
      muster_promotion_end_season (turn->game, man);
  }
}
