/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-patronage.h"

#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-influence.h"
#include "muster-npc.h"
#include "muster-office.h"
#include "muster-order-handler.h"
#include "muster-succession.h"
#include "muster-tell.h"

typedef struct {
  const MusterSheet *man;
  const MusterOrder *order; /* NULL for the holder, who stands again unasked */
} Candidate;

typedef struct {
  MusterTurn *turn;
  GArray *applications; /* of Candidate, in the order of A.3 */
  GPtrArray *winners;
} Round;

static int
get_figure (MusterTurn *turn, const char *row)
{
  return muster_ruleset_get_figure (turn->rules, "court", row);
}

static gboolean
is_for_round (MusterGame *game, const MusterOrder *order, MusterOrderKind kind, MusterRole role)
{
  const MusterPost *post = order->kind == kind ? muster_post_lookup (game, order->post) : NULL;

  return post != NULL && post->role == role;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return muster_society_compare (((const Candidate *) a)->man, ((const Candidate *) b)->man);
}

static GArray *
list_candidates (const Round *self, const MusterPost *post)
{
  MusterGame *game = self->turn->game;
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  const MusterSheet *last = NULL;

  for (guint i = 0; i < self->applications->len; i++) {
    const Candidate *applicant = &g_array_index (self->applications, Candidate, i);
    const char *bar;

    if (!muster_same (applicant->order->post, post->id) || applicant->man == last)
      continue;

    last = applicant->man;
    holder = holder == last ? NULL : holder;
    bar = g_ptr_array_find (self->winners, last, NULL) ? "office-won"
                                                       : muster_office_find_bar (game, last, post);
    if (bar != NULL)
      muster_order_refuse (game, last, applicant->order, bar);
    else
      g_array_append_vals (candidates, applicant, 1);
  }

  if (holder != NULL && !holder->is_npc && muster_office_find_bar (game, holder, post) == NULL)
    g_array_append_vals (candidates, &(Candidate){ holder }, 1);
  g_array_sort (candidates, compare_candidates);

  return candidates;
}

static int
spend_favours (MusterTurn *turn,
               MusterOrderKind kind,
               const MusterSheet *man,
               const MusterPost *post)
{
  return muster_influence_spend (turn, &(MusterOrder){ .kind = kind, .who = man->id }, NULL,
                                 muster_office_get_appointers_weight (turn->game, post));
}

/* Returns his total, or 0 if he misses. A player cannot be swayed by favours. */
static int
roll (MusterTurn *turn, const Candidate *candidate, const MusterPost *post, gboolean takes_favours)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = candidate->man;
  MusterSum target = muster_sum_from_table (muster_society_get_int (game, post, "needed"));
  MusterSum bonus = { 1,
                      { { "sl", MAX (man->sl - muster_society_get_int (game, post, "sl"), 0) /
                                  get_figure (turn, "sl-step") } } };
  g_auto (MusterCause) cause = muster_cause_begin (game, NULL);
  int total;

  if (muster_same (post->holder, man->id))
    muster_sum_add (&bonus, "sitting", get_figure (turn, "sitting"));
  if (muster_same (muster_society_get_word (game, post, "appointer"), "minister-of-war"))
    muster_sum_add (&bonus, "ma",
                    muster_ruleset_get_int_for (turn->rules, "office-ma", man->ma, "modifier"));
  if (takes_favours) {
    muster_sum_add (&bonus, "influence",
                    spend_favours (turn, MUSTER_ORDER_FAVOUR_CANDIDATE, man, post));
    muster_sum_add (&bonus, "counter-influence",
                    -spend_favours (turn, MUSTER_ORDER_FAVOUR_OPPOSE, man, post));
  }

  muster_cause_add (&cause, candidate->order);
  total = muster_turn_attempt (
    turn, MUSTER_ABOUT (OFFICE_ROLL, .who = man->id, .post = post->id, .which = post->id), &target,
    &bonus, "falls-short", "is-acceptable");
  if (total == 0)
    muster_ban_set (game, man->id, post->id, turn->month + get_figure (turn, "retry") - 1);

  return total;
}

static const MusterOrder *
find_choice (MusterGame *game,
             const MusterSheet *appointer,
             const MusterPost *post,
             const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders =
    appointer && !appointer->is_npc ? muster_orders_list (game, appointer) : g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_APPOINT && muster_same (order->post, post->id) &&
        muster_same (order->who, man->id))
      return order;
  }

  return NULL;
}

static gboolean
refuses_all (MusterTurn *turn,
             const MusterSheet *appointer,
             const MusterPost *post,
             GArray *candidates)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < candidates->len; i++)
    g_string_append_printf (ids, "%s ", g_array_index (candidates, Candidate, i).man->id);

  return muster_same (
    muster_turn_decide (turn,
                        MUSTER_ABOUT (APPOINTER_DECISION, .who = appointer->id, .post = post->id,
                                      .which = post->id, .other_text = g_strchomp (ids->str)),
                        "leave-to-dice refuse-all", "leave-to-dice")
      .choice,
    "refuse-all");
}

static const Candidate *
choose (MusterTurn *turn, const MusterPost *post, GArray *candidates)
{
  const MusterSheet *appointer = muster_office_get_appointer (turn->game, post);
  gboolean is_player = appointer != NULL && !appointer->is_npc;
  const Candidate *best = NULL;
  int best_total = 0;

  for (guint i = 0; i < candidates->len; i++)
    if (find_choice (turn->game, appointer, post, g_array_index (candidates, Candidate, i).man) !=
        NULL)
      return &g_array_index (candidates, Candidate, i);

  if (candidates->len == 0 || (is_player && refuses_all (turn, appointer, post, candidates)))
    return NULL;

  for (guint i = 0; i < candidates->len; i++) {
    int total = roll (turn, &g_array_index (candidates, Candidate, i), post, !is_player);

    if (total > best_total) {
      best = &g_array_index (candidates, Candidate, i);
      best_total = total;
    }
  }

  return best;
}

static void
unseat (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);

  if (holder == NULL || holder->is_npc)
    return;

  muster_post_tell (game, MUSTER_EVENT_UNPOSTED, holder, NULL, post);
  muster_service_vacate (game, post);
  if (post->role != MUSTER_ROLE_AIDE)
    muster_succession_reseat (game, holder);
}

static void
install (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const char *former = man->post;

  unseat (game, post);
  if (post->role == MUSTER_ROLE_OFFICE && man->frontier_company != NULL) {
    MUSTER_TELL (game, LEFT_FRONTIER, .who = man->id,
                 .unit = muster_service_get_regiment (game, man)->id);
    muster_service_leave_frontier (game, man);
  }

  muster_service_appoint (game, man, post);
  muster_post_tell (game, MUSTER_EVENT_OFFICE_GIVEN, man, NULL, post);
  if (muster_post_ends_service (game, post, man)) {
    MUSTER_TELL (game, RESIGNED, .who = man->id, .unit = man->regiment);
    muster_service_discharge (game, man);
  }
  if (former != NULL && man->post == NULL)
    muster_succession_reseat (game, man);

  muster_influence_grant (game, man, muster_office_get_favour (game, man));
}

static void
fill (Round *self, const MusterPost *post)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GArray) candidates = list_candidates (self, post);
  const Candidate *winner = choose (self->turn, post, candidates);

  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *loser = &g_array_index (candidates, Candidate, i);
    MUSTER_UNDER_ORDER (game, loser->order);

    if (loser != winner && !muster_same (post->holder, loser->man->id))
      muster_post_tell (game, MUSTER_EVENT_PASSED_OVER, loser->man, NULL, post);
  }

  if (winner != NULL) {
    MUSTER_UNDER_ORDER (game, winner->order);
    MUSTER_UNDER_ORDER (
      game, find_choice (game, muster_office_get_appointer (game, post), post, winner->man));

    if (muster_same (post->holder, winner->man->id))
      muster_post_tell (game, MUSTER_EVENT_REAPPOINTED, winner->man, NULL, post);
    else
      install (game, winner->man, post);

    /* A holder who stood unasked may yet take a lower post that he did ask for. */
    if (winner->order != NULL)
      g_ptr_array_add (self->winners, (gpointer) winner->man);
    return;
  }

  unseat (game, post);
  if (post->holder == NULL && post->role == MUSTER_ROLE_OFFICE)
    MUSTER_TELL (game, NPC_APPOINTED, .who = muster_npc_appoint (game, post)->id, .post = post->id);
}

static void
gather_applications (Round *self, const MusterSheet *man, MusterRole role)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (is_for_round (game, order, MUSTER_ORDER_APPLY, role) &&
        muster_order_allow (game, man, order))
      g_array_append_vals (self->applications, &(Candidate){ man, order }, 1);
  }
}

static void
explain_choices (MusterGame *game, const MusterSheet *man, MusterRole role)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (is_for_round (game, order, MUSTER_ORDER_APPOINT, role) &&
        !muster_same (muster_post_lookup (game, order->post)->holder, order->who))
      muster_order_refuse (
        game, man, order,
        muster_office_get_appointer (game, muster_post_lookup (game, order->post)) == man
          ? "needs-application"
          : "needs-appointer");
  }
}

static void
fill_all (MusterTurn *turn, MusterRole role)
{
  g_autoptr (GPtrArray) men = muster_society_list_players (turn);
  g_autoptr (GPtrArray) posts = muster_office_list (turn->game);
  g_autoptr (GArray) applications = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GPtrArray) winners = g_ptr_array_new ();
  Round round = { turn, applications, winners };

  MUSTER_FOR_EACH (MusterSheet, man, men)
    gather_applications (&round, man, role);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (post->role == role && muster_office_is_open (turn->game, post))
      fill (&round, post);
  }

  MUSTER_FOR_EACH (MusterSheet, man, men)
    explain_choices (turn->game, man, role);
}

void
muster_patronage_fill_offices (MusterTurn *turn)
{
  fill_all (turn, MUSTER_ROLE_OFFICE);
}

void
muster_patronage_fill_aides (MusterTurn *turn)
{
  fill_all (turn, MUSTER_ROLE_AIDE);
}
