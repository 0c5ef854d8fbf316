/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-joining.h"

#include <glib/gi18n-lib.h>

#include "muster-admission.h"
#include "muster-career-records.h"
#include "muster-commission.h"
#include "muster-prices.h"
#include "muster-service.h"
#include "muster-terms.h"

MusterRank
muster_joining_get_rank (const MusterSheet *man, const MusterOrder *order)
{
  int rank = order->rank ? muster_choice_lookup (muster_rank_terms, order->rank) : (int) man->rank;

  return MAX (rank, MUSTER_RANK_PRIVATE);
}

/* A vacancy of @rank that @man may take, or else NULL and a @bar. */
static const MusterPost *
find_place (MusterGame *game,
            const MusterSheet *man,
            const MusterUnitData *regiment,
            MusterRank rank,
            const char **bar)
{
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (game, regiment);

  *bar = muster_rank_needs_post (rank) ? "no-place-of-that-rank" : NULL;
  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (post->holder != NULL || post->role != MUSTER_ROLE_COMMANDER ||
        muster_post_get_rank (game, post) != rank)
      continue;
    *bar = muster_admission_judge_vacancy (game, man, post);
    if (*bar == NULL)
      return post;
  }

  return NULL;
}

/* Money aside. */
static const char *
find_bar_to_rank (MusterGame *game,
                  const MusterSheet *man,
                  const MusterUnitData *regiment,
                  MusterRank rank)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  gboolean is_civilian = man->rank == MUSTER_RANK_CIVILIAN;
  const char *bar;

  if (muster_prices_get_rank (rules, regiment, rank, TRUE) == MUSTER_NOT_FOR_SALE)
    return "rank-not-sold";
  if (is_civilian && rank > MUSTER_RANK_CAPTAIN)
    return "captain-at-most";
  if (!is_civilian &&
      rank > man->rank + (muster_career_get (game, man)->raised != muster_game_get_month (game)))
    return "one-step-a-month";
  if (rank == MUSTER_RANK_COLONEL)
    return "colonelcy-by-committee";
  if (man->sl < muster_service_get_lowest_sl (rules, regiment, rank))
    return "beneath-the-rank";

  find_place (game, man, regiment, rank, &bar);

  return bar;
}

const char *
muster_joining_judge_rank (MusterGame *game,
                           const MusterSheet *man,
                           const MusterUnitData *regiment,
                           MusterRank rank)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const char *bar = find_bar_to_rank (game, man, regiment, rank);

  return bar ? bar
             : muster_prices_judge_means (rules, man, regiment, rank,
                                          muster_prices_get_rank (rules, regiment, rank, TRUE));
}

static const char *
find_bar_to_regiment (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment)
{
  const MusterPost *post = muster_post_lookup (game, man->post);

  if (regiment == NULL || regiment->level != MUSTER_LEVEL_REGIMENT)
    return "not-recruiting";
  if (muster_same (man->regiment, regiment->id))
    return "on-its-roll";
  if (muster_career_get (game, man)->joined_week > 0)
    return "just-joined";
  if (post != NULL && post->role == MUSTER_ROLE_OFFICE)
    return "holds-office";
  if (man->rank > MUSTER_RANK_COLONEL)
    return "general-staff";
  if (regiment->frontier &&
      (man->rank != MUSTER_RANK_CIVILIAN || !muster_same (regiment->id, MUSTER_FRONTIER)))
    return "volunteers-only";

  return muster_career_judge_entry (game, man, regiment);
}

/* Whether this week's list has come down to his own regiment, where it stops. */
static gboolean
stays (MusterGame *game, const MusterSheet *man, int week)
{
  g_autoptr (GPtrArray) refusals = muster_week_list_told (game, man, MUSTER_EVENT_JOIN_BARRED);

  MUSTER_FOR_EACH (MusterEvent, refusal, refusals) {
    if (refusal->number == week &&
        (muster_career_get (game, man)->joined_week > 0 ||
         (refusal->unit != NULL && muster_same (refusal->unit, man->regiment))))
      return TRUE;
  }

  return FALSE;
}

int
muster_joining_count_rejections (MusterGame *game, const MusterSheet *man, int week)
{
  g_autoptr (GPtrArray) rejections = muster_week_list_told (game, man, MUSTER_EVENT_TURNED_AWAY);
  int count = 0;

  MUSTER_FOR_EACH (MusterEvent, rejection, rejections)
    count += rejection->number == week;

  return count;
}

const char *
muster_joining_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) rejections = muster_week_list_told (game, man, MUSTER_EVENT_TURNED_AWAY);
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
  g_autoptr (GPtrArray) refusals = muster_week_list_told (game, man, MUSTER_EVENT_OUTSIDER_REFUSED);
  const char *bar = find_bar_to_regiment (game, man, regiment);

  if (stays (game, man, order->week))
    return "list-ended";
  if (bar != NULL)
    return bar;

  MUSTER_FOR_EACH (MusterEvent, refusal, refusals) {
    if (muster_same (refusal->unit, regiment->id))
      return "rejected-this-month";
  }

  MUSTER_FOR_EACH (MusterEvent, rejection, rejections) {
    const MusterUnitData *tried = muster_army_lookup (game, rejection->unit);

    if (tried == regiment)
      return "rejected-this-month";
    if (tried != NULL && rejection->number == order->week && regiment->number <= tried->number)
      bar = "must-aim-lower";
  }

  return bar;
}

void
muster_joining_refuse (MusterGame *game,
                       const MusterSheet *man,
                       const MusterOrder *order,
                       const char *bar)
{
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);

  /* This very order may have been heard as an application, and have won him his place. */
  if (!stays (game, man, order->week) && muster_career_get (game, man)->joined_week != order->week)
    MUSTER_TELL_OF_WEEK (game, man, order, JOIN_BARRED, .unit = regiment ? regiment->id : NULL,
                         .what = bar);
}

char *
muster_joining_advise (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
  MusterRank rank = muster_joining_get_rank (man, order);
  const char *bar = muster_joining_judge_rank (game, man, regiment, rank);

  if (bar == NULL)
    return NULL;

  /* Translators: a man, a regiment, a rank, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("As things stand, %1$s cannot enter the %2$s as %3$s. %4$s"),
                          man->name, regiment->name, muster_rank_get_label (rank),
                          muster_term_get_label (bar));
}

/* The rank that he asks for, or the best below it that is open to him; MUSTER_RANK_CIVILIAN if
 * there is nothing that he would take. */
static MusterRank
choose_rank (MusterTurn *turn, const MusterAdmission *asked, MusterRank highest)
{
  for (MusterRank rank = highest; rank >= asked->lowest; rank--) {
    const char *bar = find_bar_to_rank (turn->game, asked->man, asked->regiment, rank);

    if (bar == NULL)
      bar = muster_commission_judge_purchase (turn, asked->man, asked->regiment, rank);
    if (bar == NULL)
      return rank;
    if (rank == asked->wanted || rank == asked->lowest)
      MUSTER_TELL (turn->game, RANK_BARRED, .who = asked->man->id, .unit = asked->regiment->id,
                   .rank = muster_rank_terms[rank], .what = bar);
  }

  return MUSTER_RANK_CIVILIAN;
}

static void
enter (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order, MusterRank rank)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
  MusterCareer *career = MUSTER_EDIT (game, muster_career_get (game, man));
  const char *former = man->regiment;
  const char *bar;
  const MusterPost *post = find_place (game, man, regiment, rank, &bar);

  muster_commission_pay (turn, man, regiment, rank);
  if (rank > MAX (man->rank, MUSTER_RANK_PRIVATE))
    career->raised = turn->month;
  muster_service_enlist (game, man, regiment, rank, post);
  career->joined_week = order->week;

  MUSTER_TELL (game, ENLISTED, .who = man->id, .unit = regiment->id, .other_unit = former,
               .rank = muster_rank_terms[rank]);
  if (post != NULL)
    MUSTER_TELL (game, POSTED, .who = man->id, .unit = regiment->id, .post = post->id);
  muster_admission_put_in_company (game, man);
}

gboolean
muster_joining_apply (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
  MusterRank wanted = muster_joining_get_rank (man, order);
  g_autofree char *which = g_strdup_printf ("%d", order->week);
  /* A serving man never comes down unless he has asked to. */
  MusterAdmission asked = { man,    regiment,
                            wanted, CLAMP (man->rank, MUSTER_RANK_PRIVATE, wanted),
                            which,  muster_joining_count_rejections (game, man, order->week) };
  MusterRank rank = choose_rank (turn, &asked, wanted), allowed;

  /* A forecast must not give away the colonel's answer. */
  if (turn->only != NULL) {
    muster_prices_note_chance (turn, man, muster_army_lookup (turn->game, order->unit),
                               muster_joining_get_rank (man, order), order->week);
    return TRUE;
  }

  MUSTER_UNDER_ORDER (game, muster_admission_find_answer (game, man, regiment));

  if (rank == MUSTER_RANK_CIVILIAN)
    return FALSE;

  /* No rank from Colonel up is had by joining, so the colonel is not asked for one. */
  if (wanted >= MUSTER_RANK_COLONEL)
    asked.wanted = rank;
  allowed = muster_admission_seek (turn, &asked);
  if (allowed == MUSTER_RANK_CIVILIAN) {
    MUSTER_TELL_OF_WEEK (game, man, order, TURNED_AWAY, .unit = regiment->id);
    return FALSE;
  }
  if (allowed < rank) {
    MUSTER_TELL (game, RANK_BARRED, .who = man->id, .unit = regiment->id,
                 .rank = muster_rank_terms[rank], .what = "colonel-withholds");
    rank = choose_rank (turn, &asked, allowed);
  }
  if (rank != MUSTER_RANK_CIVILIAN)
    enter (turn, man, order, rank);

  return rank != MUSTER_RANK_CIVILIAN;
}
