/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-contest.h"

#include "muster-appointments-records.h"
#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-influence.h"
#include "muster-posting.h"
#include "muster-tell.h"
#include "muster-vacancy.h"

/* The row of the influence table for whoever fills @post. */
static const char *
get_influence_target (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *unit = muster_army_lookup (game, post->unit);

  if (unit->level == MUSTER_LEVEL_FRANCE)
    return "minister";
  if (unit->level == MUSTER_LEVEL_REGIMENT && post->role == MUSTER_ROLE_COMMANDER)
    return "committee";
  if (unit->level >= MUSTER_LEVEL_REGIMENT)
    return "colonel";
  if (post->role == MUSTER_ROLE_COMMANDER)
    unit = muster_army_lookup (game, unit->parent);

  return muster_rank_terms[muster_post_get_rank (
    game, muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER))];
}

static void
add_modifier (MusterSum *sum, const char *term, int value)
{
  if (value != 0)
    muster_sum_add (sum, term, value);
}

static void
add_figure (MusterTurn *turn, MusterSum *sum, const char *term, gboolean applies)
{
  add_modifier (sum, term,
                applies ? muster_ruleset_get_figure (turn->rules, "applications", term) : 0);
}

/* Adds to @backing what this month's gift and favours are worth. A player cannot be swayed. */
static void
gather_backing (MusterTurn *turn,
                MusterApplicant *rival,
                const MusterPost *post,
                MusterCandidacy *backing)
{
  const MusterSheet *appointer = muster_command_get_appointer (turn->game, post);
  MusterOrder favour = { .kind = MUSTER_ORDER_FAVOUR_CANDIDATE, .who = rival->man->id };

  if (appointer != NULL && !appointer->is_npc)
    return;

  if (appointer != NULL && muster_post_get_regiment (turn->game, post) != NULL)
    backing->gift += muster_applicant_give_gift (turn, rival, post);
  backing->influence +=
    muster_influence_spend (turn, &favour, NULL, get_influence_target (turn->game, post));
}

void
muster_contest_announce (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  MusterGame *game = turn->game;

  MUSTER_EDIT (game, post)->contested = turn->month;
  if (post->announced == MUSTER_MONTH_NONE)
    MUSTER_EDIT (game, post)->announced = turn->month;

  for (guint i = 0; i < rivals->len; i++) {
    MusterApplicant *rival = rivals->pdata[i];
    MusterCandidacy *candidacy = muster_candidacy_add (game, post, rival->man);
    g_auto (MusterCause) cause = muster_cause_begin (game, NULL);

    candidacy->is_admitted = muster_posting_is_outsider (game, rival->man, post);
    gather_backing (turn, rival, post, candidacy);
    muster_cause_add (&cause, muster_applicant_find_order (game, rival, post));
    muster_post_tell (game, MUSTER_EVENT_APPLICANT_ANNOUNCED, rival->man, NULL, post);
  }
}

MusterApplicant *
muster_contest_hold (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  gboolean senior_seen = FALSE;
  MusterApplicant *best = NULL;
  int best_total = G_MININT;

  for (guint i = 0; i < rivals->len; i++) {
    MusterApplicant *rival = rivals->pdata[i];
    const char *id = rival->man->id;
    gboolean is_insider = regiment != NULL && muster_same (rival->man->regiment, regiment->id);
    const MusterCandidacy *earlier = muster_candidacy_lookup (game, post, rival->man);
    MusterCandidacy backing = earlier ? *earlier : (MusterCandidacy){ 0 };
    MusterSum bonus = { 0 };
    g_auto (MusterCause) cause = muster_cause_begin (game, NULL);
    int total;

    gather_backing (turn, rival, post, &backing);
    add_figure (turn, &bonus, "opened-vacancy", muster_same (post->opened_by, id));
    add_figure (turn, &bonus, "same-regiment", is_insider);
    add_figure (turn, &bonus, "most-senior", is_insider && !senior_seen);
    add_modifier (&bonus, "gift", backing.gift);
    add_modifier (&bonus, "influence", backing.influence);
    senior_seen |= is_insider;

    muster_cause_add (&cause, muster_applicant_find_order (game, rival, post));
    total = muster_turn_roll (
              turn, MUSTER_ABOUT (APPLICATION_ROLL, .who = id, .post = post->id, .which = post->id),
              &(MusterRoll){ 1, .bonus = bonus.n_parts > 0 ? &bonus : NULL })
              .total;
    if (total > best_total) {
      best = rival;
      best_total = total;
    }
  }

  return best;
}

void
muster_contest_close (MusterGame *game, const MusterPost *post)
{
  g_autoptr (GPtrArray) candidacies = muster_candidacy_list (game, post);

  MUSTER_FOR_EACH (MusterCandidacy, candidacy, candidacies)
    muster_game_remove (game, candidacy);
  if (post->contested != MUSTER_MONTH_NONE)
    MUSTER_EDIT (game, post)->contested = MUSTER_MONTH_NONE;
}

void
muster_contest_review (MusterGame *game)
{
  g_autoptr (GPtrArray) candidacies = muster_candidacy_list (game, NULL);

  MUSTER_FOR_EACH (MusterCandidacy, candidacy, candidacies) {
    const MusterPost *post = muster_post_lookup (game, candidacy->post);
    const MusterSheet *man = muster_sheet_lookup (game, candidacy->who);
    const char *bar = post->contested == MUSTER_MONTH_NONE
                        ? "post-taken"
                        : muster_vacancy_find_bar (game, man, post);
    g_autoptr (GPtrArray) others = NULL;

    if (bar == NULL)
      continue;

    if (muster_sheet_is_active (man) && !muster_same (post->holder, man->id))
      MUSTER_TELL (game, CANDIDACY_LAPSED, .who = man->id, .post = post->id, .what = bar);
    muster_game_remove (game, candidacy);
    others = muster_candidacy_list (game, post);
    if (others->len == 0)
      muster_contest_close (game, post);
  }
}
