/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-applications.h"

#include <glib/gi18n-lib.h>

#include "muster-applicant.h"
#include "muster-appointments-judges.h"
#include "muster-appointments-records.h"
#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-contest.h"
#include "muster-posting.h"
#include "muster-prices.h"
#include "muster-service.h"
#include "muster-succession.h"
#include "muster-tell.h"
#include "muster-terms.h"
#include "muster-vacancy.h"

static gboolean
refuses_all (MusterTurn *turn,
             const MusterSheet *appointer,
             GPtrArray *rivals,
             const MusterPost *post)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  MusterEvent question = { .kind = MUSTER_EVENT_APPOINTER_DECISION,
                           .who = appointer->id,
                           .post = post->id,
                           .which = post->id };

  MUSTER_FOR_EACH (MusterApplicant, rival, rivals)
    g_string_append_printf (ids, "%s ", rival->man->id);
  question.other_text = g_strchomp (ids->str);

  return muster_same (
    muster_turn_decide (turn, &question, "leave-to-dice refuse-all", "leave-to-dice").choice,
    "refuse-all");
}

static MusterApplicant *
find_chosen (MusterGame *game, GPtrArray *rivals, const MusterPost *post)
{
  for (guint i = 0; i < rivals->len; i++)
    if (muster_posting_find_choice (game, ((MusterApplicant *) rivals->pdata[i])->man, post) !=
        NULL)
      return rivals->pdata[i];

  return NULL;
}

static MusterApplicant *
choose (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  const MusterSheet *appointer = muster_command_get_appointer (turn->game, post);
  MusterApplicant *first = rivals->pdata[0], *chosen = find_chosen (turn->game, rivals, post);
  /* A colonel has had his say on an outsider at the door, and a holder needs no new consent. */
  gboolean is_settled =
    rivals->len == 1 && (muster_posting_is_outsider (turn->game, first->man, post) ||
                         muster_same (post->holder, first->man->id));

  if (chosen != NULL)
    return chosen;
  if (appointer != NULL && !appointer->is_npc && !is_settled &&
      refuses_all (turn, appointer, rivals, post))
    return NULL;

  return rivals->len == 1 ? first : muster_contest_hold (turn, rivals, post);
}

static void
install (MusterTurn *turn, const MusterSheet *man, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterSheet *appointer = muster_command_get_appointer (game, post);
  const MusterSheet *former = muster_sheet_lookup (game, post->holder);
  MusterEventKind kind = appointer ? MUSTER_EVENT_APPOINTED : MUSTER_EVENT_POSTED;

  if (former != NULL && muster_post_is_commission (game, post))
    muster_post_tell (game, MUSTER_EVENT_OFFICER_REMOVED, appointer, former, post);
  else if (former != NULL)
    muster_post_tell (game, MUSTER_EVENT_SUPERSEDED, former, man, post);

  if (muster_post_is_commission (game, post)) {
    muster_posting_commission (turn, man, muster_post_get_regiment (game, post),
                               muster_post_get_rank (game, post), post);
    if (muster_post_get_rank (game, post) == MUSTER_RANK_COLONEL)
      kind = MUSTER_EVENT_COMMITTEE_APPOINTED;
  } else {
    muster_service_appoint (game, man, post);
  }

  /* An acting colonel who gives himself a post simply takes it up. */
  muster_post_tell (game, appointer == man ? MUSTER_EVENT_POSTED : kind, man,
                    appointer == man ? NULL : appointer, post);
  if (former != NULL)
    muster_succession_reseat (game, former);
}

static void
decide (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  MusterApplicant *winner = rivals->len > 0 ? choose (turn, rivals, post) : NULL;
  const MusterOrder *order = winner ? muster_applicant_find_order (game, winner, post) : NULL;

  for (guint i = 0; i < rivals->len; i++) {
    MusterApplicant *rival = rivals->pdata[i];

    if (rival != winner && rival->man != holder && rival->lost == NULL) {
      rival->lost = post;
      rival->lost_order = muster_applicant_find_order (game, rival, post);
    }
  }
  muster_contest_close (game, post);

  if (winner != NULL && winner->man != holder) {
    MUSTER_UNDER_ORDER (game, order);
    MUSTER_UNDER_ORDER (game, muster_posting_find_choice (game, winner->man, post));
    install (turn, winner->man, post);
    muster_applicant_place (game, winner, order);
  } else if (winner != NULL) {
    MUSTER_UNDER_ORDER (game, muster_posting_find_choice (game, holder, post));
    muster_post_tell (game, MUSTER_EVENT_REAPPOINTED, holder, NULL, post);
  } else if (holder != NULL && !holder->is_npc) {
    muster_post_tell (game, MUSTER_EVENT_UNPOSTED, holder, NULL, post);
    muster_service_vacate (game, post);
    muster_succession_reseat (game, holder);
  }
}

/* 4.2.2: a man who comes to join, and has no rival, is heard in his week. */
static gboolean
is_left_to_week (MusterGame *game, GPtrArray *applicants, const MusterPost *post)
{
  const MusterApplicant *claimant = NULL;
  const MusterOrder *order;

  MUSTER_FOR_EACH (MusterApplicant, applicant, applicants) {
    if (!muster_applicant_claims (game, applicant, post))
      continue;
    if (claimant != NULL)
      return FALSE;
    claimant = applicant;
  }

  order = claimant ? muster_applicant_find_order (game, claimant, post) : NULL;

  return order != NULL && order->week > 0 && claimant->admitted_to->len == 0 &&
         post->contested == MUSTER_MONTH_NONE &&
         muster_service_get_status (game, claimant->man) == MUSTER_STATUS_PARIS &&
         muster_posting_find_choice (game, claimant->man, post) == NULL;
}

/* If the regiment has enough vacancies of the rank for all, those who would take any wait for the
 * @later ones, juniors first. */
static void
share_out (MusterGame *game, GPtrArray *rivals, const MusterPost *post, GPtrArray *later)
{
  g_autoptr (GPtrArray) content = g_ptr_array_new ();
  guint n_spare = 0;

  MUSTER_FOR_EACH (MusterPost, other, later)
    n_spare += muster_post_is_announced (game, other) && other->contested == MUSTER_MONTH_NONE &&
               other->role == post->role &&
               muster_post_get_regiment (game, other) == muster_post_get_regiment (game, post) &&
               muster_post_get_rank (game, other) == muster_post_get_rank (game, post);

  for (guint i = rivals->len; i > 0 && content->len < MIN (n_spare, rivals->len - 1); i--)
    if (muster_applicant_find_order (game, rivals->pdata[i - 1], post)->post == NULL)
      g_ptr_array_add (content, rivals->pdata[i - 1]);

  if (content->len == rivals->len - 1) {
    MUSTER_FOR_EACH (MusterApplicant, rival, content)
      g_ptr_array_remove (rivals, (gpointer) rival);
  }
}

/* Returns the rivals for @post if there are several to announce, and otherwise settles it. */
static GPtrArray *
fill (MusterTurn *turn, GPtrArray *applicants, const MusterPost *post, GPtrArray *later)
{
  MusterGame *game = turn->game;
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  gboolean is_commission = muster_post_is_commission (game, post);
  g_autoptr (GPtrArray) rivals = g_ptr_array_new ();

  /* A man who has just lost a higher post may have stepped into it. */
  if (is_commission &&
      ((holder != NULL && !holder->is_npc) || is_left_to_week (game, applicants, post)))
    return NULL;

  for (guint i = 0; i < applicants->len; i++)
    if (muster_applicant_stands_for (turn, applicants->pdata[i], post))
      g_ptr_array_add (rivals, applicants->pdata[i]);

  if (is_commission && rivals->len > 1 && post->contested == MUSTER_MONTH_NONE &&
      find_chosen (game, rivals, post) == NULL) {
    share_out (game, rivals, post, later);
    if (rivals->len > 1)
      return g_steal_pointer (&rivals);
  }

  decide (turn, rivals, post);

  return NULL;
}

/* A rival who has since won a post as good drops out, which may leave no contest. */
static void
announce (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  const MusterApplicant *first;

  for (guint i = rivals->len; i > 0; i--) {
    const MusterApplicant *rival = rivals->pdata[i - 1];

    if (post->holder != NULL ||
        (rival->placed && rival->man->rank >= muster_post_get_rank (turn->game, post)))
      g_ptr_array_remove_index (rivals, i - 1);
  }

  first = rivals->len > 0 ? rivals->pdata[0] : NULL;
  if (rivals->len == 1 && !first->placed)
    decide (turn, rivals, post);
  else if (first != NULL)
    muster_contest_announce (turn, rivals, post);
}

static void
fill_all (MusterTurn *turn, GPtrArray *applicants, GPtrArray *posts)
{
  g_autoptr (GPtrArray) contested = g_ptr_array_new ();
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  while (posts->len > 0) {
    gpointer post = g_ptr_array_remove_index (posts, 0);
    GPtrArray *rivals = fill (turn, applicants, post, posts);

    if (rivals != NULL) {
      g_ptr_array_add (contested, post);
      g_ptr_array_add (lists, rivals);
    }
  }

  for (guint i = 0; i < contested->len; i++)
    announce (turn, lists->pdata[i], contested->pdata[i]);
}

char *
muster_applications_advise (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterPost *post = muster_post_lookup (game, order->post);
  MusterRank rank;
  const MusterUnitData *regiment = muster_vacancy_get_rank_sought (game, man, order, &rank);
  const char *bar;

  if (post != NULL && muster_post_is_commission (game, post)) {
    regiment = muster_post_get_regiment (game, post);
    rank = muster_post_get_rank (game, post);
  }
  if (regiment == NULL || !muster_posting_is_purchase (man, regiment, rank))
    return NULL;

  bar = muster_prices_judge_means (
    rules, man, regiment, rank,
    muster_prices_get_rank (rules, regiment, rank, !muster_same (man->regiment, regiment->id)));

  /* Translators: a man, a rank, and a sentence that gives the reason. */
  return bar ? g_strdup_printf (
                 _ ("%1$s cannot buy the rank of %2$s unless the colonel waives its price. %3$s"),
                 man->name, muster_rank_get_label (rank), muster_term_get_label (bar))
             : NULL;
}

/* Those that are open to all, and those that a player colonel has offered to a man who seeks them.
 */
static GPtrArray *
list_posts_to_fill (MusterGame *game, GPtrArray *applicants)
{
  GPtrArray *posts = muster_vacancy_list_open (game);

  MUSTER_FOR_EACH (MusterApplicant, applicant, applicants) {
    MUSTER_FOR_EACH (MusterOrder, order, applicant->orders) {
      g_autoptr (GPtrArray) sought = muster_vacancy_list_sought (game, applicant->man, order);

      MUSTER_FOR_EACH (MusterPost, post, sought) {
        if (muster_applicant_claims (game, applicant, post) &&
            !g_ptr_array_find (posts, post, NULL))
          g_ptr_array_add (posts, (gpointer) post);
      }
    }
  }
  g_ptr_array_sort_with_data (posts, muster_vacancy_compare, game);

  return posts;
}

void
muster_applications_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);
  g_autoptr (GPtrArray) applicants =
    g_ptr_array_new_with_free_func ((GDestroyNotify) muster_applicant_free);
  g_autoptr (GPtrArray) posts = NULL;

  muster_contest_review (turn->game);
  g_ptr_array_sort_with_data (players, muster_service_compare_seniority, turn->game);
  MUSTER_FOR_EACH (MusterSheet, man, players)
    g_ptr_array_add (applicants, muster_applicant_new (turn, man));

  posts = list_posts_to_fill (turn->game, applicants);
  fill_all (turn, applicants, posts);

  for (guint i = 0; i < applicants->len; i++)
    muster_applicant_seek_transfer (turn, applicants->pdata[i]);
  MUSTER_FOR_EACH (MusterApplicant, applicant, applicants)
    muster_applicant_explain_outcome (turn->game, applicant);
}
