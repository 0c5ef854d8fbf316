/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-applications.h"

#include <glib/gi18n-lib.h>

#include "muster-appointments-judges.h"
#include "muster-career-records.h"
#include "muster-commission.h"
#include "muster-influence.h"
#include "muster-posting.h"
#include "muster-purse.h"
#include "muster-succession.h"
#include "muster-terms.h"

/* A player's character who seeks a post this month, or holds one that is given afresh. */
typedef struct {
  const MusterSheet *man;
  GPtrArray *orders;      /* his applications that still stand */
  GPtrArray *admitted_to; /* the regiments whose entry he has passed */
  const MusterOrder *gift;
  gboolean gift_given;
  const MusterPost *lost; /* the first post that went to another */
  const MusterOrder *lost_order;
  gboolean placed;
} Applicant;

static void
applicant_free (gpointer data)
{
  Applicant *self = data;

  g_ptr_array_unref (self->orders);
  g_ptr_array_unref (self->admitted_to);
  g_free (self);
}

static Applicant *
applicant_new (MusterTurn *turn, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders =
    muster_orders_list_for_phase (turn->game, man, MUSTER_PHASE_APPLICATIONS);
  /* One who has just been promoted has what he asked for. */
  gboolean is_promoted = muster_career_get (turn->game, man)->raised == turn->month;
  Applicant *self = g_new0 (Applicant, 1);

  self->man = man;
  self->orders = g_ptr_array_new ();
  self->admitted_to = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_GIFT) {
      if (muster_order_allow (turn->game, man, order))
        self->gift = order;
    } else if (!is_promoted && !muster_authority_seeks_first_rank (man, order) &&
               muster_order_allow (turn->game, man, order)) {
      g_ptr_array_add (self->orders, (gpointer) order);
    }
  }

  return self;
}

static const MusterOrder *
find_application (MusterGame *game, const Applicant *self, const MusterPost *post)
{
  MUSTER_FOR_EACH (MusterOrder, order, self->orders) {
    if (!self->placed && muster_vacancy_is_sought (game, self->man, order, post))
      return order;
  }

  return NULL;
}

static gboolean
is_outsider (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  return muster_post_is_commission (game, post) &&
         !muster_same (man->regiment, muster_post_get_regiment (game, post)->id);
}

static const char *
find_bar (MusterTurn *turn, const MusterSheet *man, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  MusterRank rank = muster_post_get_rank (game, post);
  const char *bar = muster_vacancy_find_bar (game, man, post);

  if (bar == NULL && is_outsider (game, man, post))
    bar = muster_career_judge_entry (game, man, regiment);
  if (bar == NULL && muster_post_is_commission (game, post) &&
      muster_posting_is_purchase (man, regiment, rank))
    bar = muster_commission_judge_purchase (turn, man, regiment, rank);

  return bar;
}

/* The order by which a player who fills @post gives it to @man, or NULL. */
static const MusterOrder *
find_choice (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterSheet *appointer = muster_command_get_appointer (game, post);
  g_autoptr (GPtrArray) orders = NULL;

  if (appointer == NULL || appointer->is_npc)
    return NULL;

  orders = muster_orders_list (game, appointer);
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_APPOINT && muster_same (order->post, post->id) &&
        muster_same (order->who, man->id))
      return order;
  }

  return NULL;
}

/* An outsider has one try at a regiment in a month, however many of its posts he seeks. */
static gboolean
passes_entry (MusterTurn *turn, Applicant *self, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  g_auto (MusterCause) cause = muster_cause_begin (game, find_application (game, self, post));

  if (!is_outsider (game, self->man, post) || find_choice (game, self->man, post) != NULL ||
      g_ptr_array_find (self->admitted_to, regiment, NULL))
    return TRUE;

  if (muster_post_get_rank (game, post) == MUSTER_RANK_COLONEL
        ? muster_commission_roll_entry (turn, self->man, regiment, "colonelcy", 0)
        : muster_commission_seek_entry (turn, self->man, regiment, "application", 0)) {
    g_ptr_array_add (self->admitted_to, (gpointer) regiment);
    return TRUE;
  }

  for (guint i = self->orders->len; i > 0; i--) {
    const MusterOrder *order = self->orders->pdata[i - 1];
    const MusterPost *sought = muster_post_lookup (game, order->post);

    if (muster_same (sought ? muster_post_get_news_unit (game, sought) : order->unit, regiment->id))
      g_ptr_array_remove_index (self->orders, i - 1);
  }
  muster_cause_add (&cause, muster_commission_find_answer (game, self->man, regiment));
  muster_post_tell (game, MUSTER_EVENT_OUTSIDER_REFUSED, self->man, NULL, post);

  return FALSE;
}

static gboolean
stands_for (MusterTurn *turn, Applicant *self, const MusterPost *post)
{
  const MusterOrder *order = find_application (turn->game, self, post);
  const char *bar;

  /* The holder stands again without asking. */
  if (muster_same (post->holder, self->man->id))
    return muster_vacancy_find_bar (turn->game, self->man, post) == NULL;
  if (order == NULL)
    return FALSE;

  bar = find_bar (turn, self->man, post);
  if (bar == NULL)
    return passes_entry (turn, self, post);

  muster_order_refuse (turn->game, self->man, order, bar);
  g_ptr_array_remove (self->orders, (gpointer) order);

  return FALSE;
}

/* What his gift to the colonel adds. He gives it only if he can still pay for the rank. */
static int
give_gift (MusterTurn *turn, Applicant *self, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  MusterRank rank = muster_post_get_rank (game, post);
  int price = 0;
  MUSTER_UNDER_ORDER (game, self->gift);

  if (self->gift == NULL || !muster_same (self->gift->unit, regiment->id))
    return 0;

  if (muster_post_is_commission (game, post) &&
      muster_posting_is_purchase (self->man, regiment, rank))
    price =
      muster_prices_get_rank (turn->rules, regiment, rank, is_outsider (game, self->man, post)) +
      muster_prices_get_remount (turn->rules, self->man, regiment, rank);

  if (!self->gift_given && !muster_purse_can_afford (self->man, price + self->gift->number)) {
    muster_order_refuse (game, self->man, g_steal_pointer (&self->gift), "gift-beyond-means");
    return 0;
  }

  if (!self->gift_given)
    MUSTER_TELL (game, GIFT_GIVEN, .who = self->man->id, .unit = regiment->id,
                 .crowns = -self->gift->number);
  self->gift_given = TRUE;

  return self->gift->number / muster_ruleset_get_figure (turn->rules, "applications", "gift");
}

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

/* 4.2.3: the highest roll wins. @rivals are senior first, so that seniority breaks ties. */
static Applicant *
hold_contest (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  const MusterSheet *appointer = muster_command_get_appointer (game, post);
  gboolean can_be_swayed = appointer == NULL || appointer->is_npc;
  gboolean senior_seen = FALSE;
  Applicant *best = NULL;
  int best_total = G_MININT;

  for (guint i = 0; i < rivals->len; i++) {
    Applicant *rival = rivals->pdata[i];
    const char *id = rival->man->id;
    gboolean is_insider = regiment != NULL && muster_same (rival->man->regiment, regiment->id);
    MusterOrder favour = { .kind = MUSTER_ORDER_FAVOUR_CANDIDATE, .who = id };
    MusterSum bonus = { 0 };
    g_auto (MusterCause) cause = muster_cause_begin (game, NULL);
    int total;

    add_figure (turn, &bonus, "opened-vacancy", muster_same (post->opened_by, id));
    add_figure (turn, &bonus, "same-regiment", is_insider);
    add_figure (turn, &bonus, "most-senior", is_insider && !senior_seen);
    senior_seen |= is_insider;
    if (can_be_swayed && regiment != NULL && appointer != NULL)
      add_modifier (&bonus, "gift", give_gift (turn, rival, post));
    if (can_be_swayed)
      add_modifier (
        &bonus, "influence",
        muster_influence_spend (turn, &favour, NULL, get_influence_target (game, post)));

    muster_cause_add (&cause, find_application (game, rival, post));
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

  MUSTER_FOR_EACH (Applicant, rival, rivals)
    g_string_append_printf (ids, "%s ", rival->man->id);
  question.other_text = g_strchomp (ids->str);

  return muster_same (
    muster_turn_decide (turn, &question, "leave-to-dice refuse-all", "leave-to-dice").choice,
    "refuse-all");
}

static Applicant *
choose (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post)
{
  const MusterSheet *appointer = muster_command_get_appointer (turn->game, post);
  Applicant *first = rivals->pdata[0];
  /* A colonel has had his say on an outsider at the door, and a holder needs no new consent. */
  gboolean is_settled = rivals->len == 1 && (is_outsider (turn->game, first->man, post) ||
                                             muster_same (post->holder, first->man->id));

  for (guint i = 0; i < rivals->len; i++)
    if (find_choice (turn->game, ((Applicant *) rivals->pdata[i])->man, post) != NULL)
      return rivals->pdata[i];

  if (appointer != NULL && !appointer->is_npc && !is_settled &&
      refuses_all (turn, appointer, rivals, post))
    return NULL;

  return rivals->len == 1 ? first : hold_contest (turn, rivals, post);
}

static void
install (MusterTurn *turn, const MusterSheet *man, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterSheet *appointer = muster_command_get_appointer (game, post);
  const MusterSheet *former = muster_sheet_lookup (game, post->holder);
  MusterEventKind kind = appointer ? MUSTER_EVENT_APPOINTED : MUSTER_EVENT_POSTED;

  if (former != NULL)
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
}

static void
fill (MusterTurn *turn, GPtrArray *applicants, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  g_autoptr (GPtrArray) rivals = g_ptr_array_new ();
  Applicant *winner;

  for (guint i = 0; i < applicants->len; i++)
    if (stands_for (turn, applicants->pdata[i], post))
      g_ptr_array_add (rivals, applicants->pdata[i]);

  winner = rivals->len > 0 ? choose (turn, rivals, post) : NULL;
  for (guint i = 0; i < rivals->len; i++) {
    Applicant *rival = rivals->pdata[i];

    if (rival != winner && rival->man != holder && rival->lost == NULL) {
      rival->lost = post;
      rival->lost_order = find_application (game, rival, post);
    }
  }

  if (winner != NULL && winner->man != holder) {
    MUSTER_UNDER_ORDER (game, find_application (game, winner, post));
    MUSTER_UNDER_ORDER (game, find_choice (game, winner->man, post));

    install (turn, winner->man, post);
    winner->placed = TRUE;
  } else if (winner != NULL) {
    MUSTER_UNDER_ORDER (game, find_choice (game, holder, post));

    muster_post_tell (game, MUSTER_EVENT_REAPPOINTED, holder, NULL, post);
  } else if (holder != NULL && !holder->is_npc) {
    muster_post_tell (game, MUSTER_EVENT_UNPOSTED, holder, NULL, post);
    muster_service_vacate (game, post);
  }
}

static void
explain_outcome (MusterGame *game, const Applicant *self)
{
  g_autoptr (GPtrArray) choices =
    muster_orders_list_for_phase (game, self->man, MUSTER_PHASE_CHOICES);

  if (self->lost != NULL && !self->placed) {
    MUSTER_UNDER_ORDER (game, self->lost_order);

    muster_post_tell (game, MUSTER_EVENT_PASSED_OVER, self->man, NULL, self->lost);
  }
  if (self->gift != NULL && !self->gift_given) {
    MUSTER_UNDER_ORDER (game, self->gift);

    MUSTER_TELL (game, GIFT_KEPT, .who = self->man->id, .unit = self->gift->unit);
  }

  MUSTER_FOR_EACH (MusterOrder, order, choices) {
    const MusterPost *post = muster_post_lookup (game, order->post);

    if ((post == NULL || !muster_same (post->holder, order->who)) &&
        muster_order_allow (game, self->man, order))
      muster_order_refuse (game, self->man, order, "needs-application");
  }
}

char *
muster_applications_advise (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  g_autoptr (GPtrArray) open = muster_vacancy_list_open (game);
  const MusterUnitData *regiment = muster_authority_seeks_first_rank (man, order)
                                     ? muster_army_lookup (game, man->regiment)
                                     : NULL;
  MusterRank rank = MUSTER_RANK_SUBALTERN;
  const char *bar;

  MUSTER_FOR_EACH (MusterPost, post, open) {
    if (regiment == NULL && muster_post_is_commission (game, post) &&
        muster_vacancy_is_sought (game, man, order, post)) {
      regiment = muster_post_get_regiment (game, post);
      rank = muster_post_get_rank (game, post);
    }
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

void
muster_applications_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);
  g_autoptr (GPtrArray) open = muster_vacancy_list_open (turn->game);
  g_autoptr (GPtrArray) applicants = g_ptr_array_new_with_free_func (applicant_free);

  g_ptr_array_sort_with_data (players, muster_service_compare_seniority, turn->game);
  MUSTER_FOR_EACH (MusterSheet, man, players)
    g_ptr_array_add (applicants, applicant_new (turn, man));

  MUSTER_FOR_EACH (MusterPost, post, open)
    fill (turn, applicants, post);

  MUSTER_FOR_EACH (Applicant, applicant, applicants)
    explain_outcome (turn->game, applicant);

  muster_succession_appoint_acting (turn);
}
