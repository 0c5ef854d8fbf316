/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-applicant.h"

#include "muster-admission.h"
#include "muster-appointments-judges.h"
#include "muster-appointments-records.h"
#include "muster-career-records.h"
#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-commission.h"
#include "muster-homecoming.h"
#include "muster-joining.h"
#include "muster-posting.h"
#include "muster-prices.h"
#include "muster-purse.h"
#include "muster-service.h"
#include "muster-tell.h"
#include "muster-vacancy.h"
#include "muster-week.h"

static gboolean
has_condition (GPtrArray *orders, int week)
{
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->week == week && muster_order_get_handler (order)->holds != NULL)
      return TRUE;
  }

  return FALSE;
}

/* A serving man's "join" is an application too. In Paris his first choice stands with any others
 * for the post. From the Frontier he has no week to spend, so if he seeks a way home all are
 * heard. */
static void
add_joinings (MusterGame *game, MusterApplicant *self)
{
  const MusterSheet *man = self->man;
  g_autoptr (GPtrArray) orders = muster_orders_list_for_phase (game, man, MUSTER_PHASE_WEEK);
  gboolean is_in_paris = muster_service_get_status (game, man) == MUSTER_STATUS_PARIS;

  if (man->rank == MUSTER_RANK_CIVILIAN ||
      (!is_in_paris && !muster_homecoming_is_sought (game, man)))
    return;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    const char *bar;

    if (order->kind != MUSTER_ORDER_JOIN || has_condition (orders, order->week))
      continue;

    bar = muster_joining_judge (game, man, order);
    if (bar == NULL)
      bar = muster_appointments_judge_application (game, man, order);
    if (bar == NULL)
      g_ptr_array_add (self->orders, (gpointer) order);
    if (is_in_paris)
      return;
    if (bar != NULL)
      muster_order_refuse (game, man, order, bar);
  }
}

MusterApplicant *
muster_applicant_new (MusterTurn *turn, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders =
    muster_orders_list_for_phase (turn->game, man, MUSTER_PHASE_APPLICATIONS);
  /* One who has just been promoted has what he asked for. */
  gboolean is_promoted = muster_career_get (turn->game, man)->raised == turn->month;
  MusterApplicant *self = g_new0 (MusterApplicant, 1);

  self->man = man;
  self->orders = g_ptr_array_new ();
  self->admitted_to = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_GIFT) {
      if (muster_order_allow (turn->game, man, order))
        self->gift = order;
    } else if (!is_promoted && !muster_authority_is_for_court (turn->game, order) &&
               !muster_authority_seeks_first_rank (man, order) &&
               muster_order_allow (turn->game, man, order)) {
      g_ptr_array_add (self->orders, (gpointer) order);
    }
  }
  if (!is_promoted)
    add_joinings (turn->game, self);

  return self;
}

void
muster_applicant_free (MusterApplicant *self)
{
  g_ptr_array_unref (self->orders);
  g_ptr_array_unref (self->admitted_to);
  g_free (self);
}

const MusterOrder *
muster_applicant_find_order (MusterGame *game, const MusterApplicant *self, const MusterPost *post)
{
  MUSTER_FOR_EACH (MusterOrder, order, self->orders) {
    if (!self->placed && muster_vacancy_is_sought (game, self->man, order, post) &&
        muster_vacancy_find_bar_to_hearing (game, self->man, post) == NULL)
      return order;
  }

  return NULL;
}

gboolean
muster_applicant_claims (MusterGame *game, const MusterApplicant *self, const MusterPost *post)
{
  return muster_applicant_find_order (game, self, post) != NULL ||
         (!self->placed && muster_candidacy_lookup (game, post, self->man) != NULL);
}

/* Whether his week will answer @order if nothing else does. */
static gboolean
waits_for_week (MusterGame *game, const MusterApplicant *self, const MusterOrder *order)
{
  return order->week > 0 && muster_service_get_status (game, self->man) == MUSTER_STATUS_PARIS;
}

static const char *
find_bar (MusterTurn *turn, const MusterSheet *man, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  MusterRank rank = muster_post_get_rank (game, post);
  const char *bar = muster_vacancy_find_bar (game, man, post);

  if (bar == NULL && muster_posting_is_outsider (game, man, post))
    bar = muster_career_judge_entry (game, man, regiment);
  if (bar == NULL && muster_post_is_commission (game, post) &&
      muster_posting_is_purchase (man, regiment, rank))
    bar = muster_commission_judge_purchase (turn, man, regiment, rank);

  return bar;
}

/* An outsider has one try at a regiment in a month, however many places he seeks there. */
static void
drop_regiment (MusterGame *game, MusterApplicant *self, const MusterUnitData *regiment)
{
  for (guint i = self->orders->len; i > 0; i--) {
    const MusterOrder *order = self->orders->pdata[i - 1];
    const MusterPost *sought = muster_post_lookup (game, order->post);

    if (muster_same (sought ? muster_post_get_news_unit (game, sought) : order->unit, regiment->id))
      g_ptr_array_remove_index (self->orders, i - 1);
  }
}

/* @post is NULL for a @rank that needs none. */
static gboolean
passes_entry (MusterTurn *turn,
              MusterApplicant *self,
              const MusterUnitData *regiment,
              MusterRank rank,
              const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = self->man;
  MusterAdmission asked = { man, regiment, rank, rank,
                            rank == MUSTER_RANK_COLONEL ? "colonelcy" : "application" };
  MusterRank allowed = g_ptr_array_find (self->admitted_to, regiment, NULL)
                         ? rank
                         : muster_admission_seek (turn, &asked);

  MUSTER_UNDER_ORDER (game, muster_admission_find_answer (game, man, regiment));

  if (allowed == rank) {
    g_ptr_array_add (self->admitted_to, (gpointer) regiment);
    return TRUE;
  }

  if (post != NULL && allowed == MUSTER_RANK_CIVILIAN)
    muster_post_tell (game, MUSTER_EVENT_OUTSIDER_REFUSED, man, NULL, post);
  else if (allowed == MUSTER_RANK_CIVILIAN)
    MUSTER_TELL (game, TURNED_AWAY, .who = man->id, .unit = regiment->id);
  else
    MUSTER_TELL (game, RANK_BARRED, .who = man->id, .unit = regiment->id,
                 .rank = muster_rank_terms[rank], .what = "colonel-withholds");
  if (allowed == MUSTER_RANK_CIVILIAN)
    drop_regiment (game, self, regiment);

  return FALSE;
}

gboolean
muster_applicant_stands_for (MusterTurn *turn, MusterApplicant *self, const MusterPost *post)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = self->man;
  const MusterOrder *order = muster_applicant_find_order (game, self, post);
  const MusterCandidacy *candidacy = muster_candidacy_lookup (game, post, man);
  const char *bar;

  MUSTER_UNDER_ORDER (game, order);

  /* The holder stands again without asking. */
  if (muster_same (post->holder, man->id))
    return muster_vacancy_find_bar (game, man, post) == NULL;
  if (!muster_applicant_claims (game, self, post))
    return FALSE;

  bar = find_bar (turn, man, post);
  if (bar == NULL && (!muster_posting_is_outsider (game, man, post) ||
                      (candidacy != NULL && candidacy->is_admitted) ||
                      muster_posting_find_choice (game, man, post) != NULL ||
                      passes_entry (turn, self, muster_post_get_regiment (game, post),
                                    muster_post_get_rank (game, post), post)))
    return TRUE;

  if (bar != NULL && candidacy != NULL)
    MUSTER_TELL (game, CANDIDACY_LAPSED, .who = man->id, .post = post->id, .what = bar);
  else if (bar != NULL && !waits_for_week (game, self, order))
    muster_order_refuse (game, man, order, bar);
  g_ptr_array_remove (self->orders, (gpointer) order);

  return FALSE;
}

int
muster_applicant_give_gift (MusterTurn *turn, MusterApplicant *self, const MusterPost *post)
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
    price = muster_prices_get_rank (turn->rules, regiment, rank,
                                    muster_posting_is_outsider (game, self->man, post)) +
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

void
muster_applicant_place (MusterGame *game, MusterApplicant *self, const MusterOrder *order)
{
  self->placed = TRUE;
  if (order != NULL && order->kind == MUSTER_ORDER_JOIN)
    MUSTER_EDIT (game, muster_career_get (game, self->man))->joined_week = order->week;
}

static void
transfer (MusterTurn *turn, MusterApplicant *self, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  MusterRank rank;
  const MusterUnitData *regiment =
    muster_vacancy_get_transfer_sought (game, self->man, order, &rank);
  const char *bar;

  MUSTER_UNDER_ORDER (game, order);

  if (regiment == NULL || waits_for_week (game, self, order))
    return;

  bar = muster_commission_judge_purchase (turn, self->man, regiment, rank);
  if (bar != NULL) {
    muster_order_refuse (game, self->man, order, bar);
  } else if (passes_entry (turn, self, regiment, rank, NULL)) {
    muster_posting_commission (turn, self->man, regiment, rank, NULL);
    muster_admission_put_in_company (game, self->man);
    muster_applicant_place (game, self, order);
  }
}

void
muster_applicant_seek_transfer (MusterTurn *turn, MusterApplicant *self)
{
  while (!self->placed && self->orders->len > 0)
    transfer (turn, self, g_ptr_array_remove_index (self->orders, 0));
}

void
muster_applicant_explain_outcome (MusterGame *game, const MusterApplicant *self)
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
        !muster_authority_is_for_court (game, order) && muster_order_allow (game, self->man, order))
      muster_order_refuse (game, self->man, order, "needs-application");
  }
}
