/* SPDX-License-Identifier: MIT */

/* One judge gives the warning and the refusal, and events say which order caused them. */

#include "config.h"

#include "muster-affairs.h"
#include "muster-order-handler.h"
#include "muster-orders-review.h"
#include "muster-simulate.h"
#include "muster-terms.h"
#include "order-checks.h"
#include "published.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)

/* The ids of the kinds of event that his order at @place caused in March. */
static void
assert_effects (MusterGame *game, const MusterSheet *man, guint place, const char *expected)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_month (game, man, MARCH);
  g_autoptr (GPtrArray) results = muster_results_list (game, MARCH);
  g_autoptr (GPtrArray) effects = muster_order_list_effects (game, orders->pdata[place], results);
  g_autoptr (GString) kinds = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, effects)
    g_string_append_printf (kinds, "%s ", muster_event_kind_get_info (event->kind)->id);

  g_assert_cmpstr (g_strchomp (kinds->str), ==, expected);
}

static void
test_every_judge_is_heard (void)
{
  for (MusterOrderKind kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++) {
    const MusterOrderInfo *info = muster_order_kind_get_info (kind);
    const MusterOrderHandler *handler = info->handler;
    gboolean is_of_week =
      info->section == MUSTER_SECTION_WEEK || info->section == MUSTER_SECTION_CONDITION;

    g_test_message ("%s", info->id);
    g_assert_cmpint (
      (handler->perform != NULL) + (handler->heeded_by != NULL) + (handler->holds != NULL), ==, 1);
    g_assert_true (is_of_week == (handler->phase == MUSTER_PHASE_WEEK));
    /* An extra is judged by the rule of its action. */
    if (handler->phase == MUSTER_PHASE_NONE && info->section != MUSTER_SECTION_EXTRA)
      g_assert_true (handler->judge == NULL && handler->cost == NULL && handler->perform == NULL);
  }
}

static void
test_warning_is_refusal (void)
{
  /* A Subaltern in Paris, with no favours, no mistress and 1,000 crowns. */
  static const char *const cases[][2] = {
    { "raise hostility", "needs-minister-of-state" },
    { "lower the number of field forces", "needs-minister-of-war" },
    { "volunteer the regiment", "needs-colonel-at-home" },
    { "volunteer the formation", "needs-formation" },
    { "relieve the KM with the RM", "needs-brigadier" },
    { "prefer siege", "needs-force-commander" },
    { "return to Paris", "not-at-frontier" },
    { "tunnel", "needs-captive" },
    { "Week 1: rescue B", "needs-prisoner" },
    { "Week 1: academy", "captains-and-above" },
    { "pay B 1001 crowns", "price-beyond-him" },
    { "buy 11 horses", "price-beyond-him" },
    { "embezzle petty", "needs-payroll" },
    { "punish B with 1 weeks", "needs-colonelcy" },
    { "admit all applicants", "needs-own-regiment" },
    { "resign my post", "needs-appointment" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "RM", MUSTER_RANK_SUBALTERN);
    g_autofree char *text = g_strconcat ("Character: A\n", cases[i][0], NULL);
    g_autofree char *warning = NULL, *report = NULL;
    g_autoptr (GPtrArray) orders = NULL, results = NULL, effects = NULL;

    fixture_man (game, "B", "RM", MUSTER_RANK_PRIVATE);
    fixture_give (game, text);
    orders = muster_orders_list (game, man);
    warning = muster_order_dup_warning (&muster_order_table, game, man, orders->pdata[0], orders);
    published_assert_has (warning, muster_term_get_label (cases[i][1]));

    fixture_run_months (game, 1);
    results = muster_results_list (game, MARCH);
    effects = muster_order_list_effects (game, orders->pdata[0], results);
    g_assert_cmpuint (effects->len, ==, 1);
    g_assert_cmpstr (((MusterEvent *) effects->pdata[0])->what, ==, cases[i][1]);

    report = published_report (game, "player", "A", MARCH);
    published_assert_lacks (report, "Nothing this month called on it");
  }
}

static guint
count_warnings (MusterGame *game, const MusterSheet *man, const char *text)
{
  g_auto (GStrv) warnings = NULL;

  fixture_give (game, text);
  warnings = muster_orders_list_warnings (game, man);

  return g_strv_length (warnings);
}

/* What the month itself will bring is no cause for alarm. */
static void
test_no_false_alarm (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  g_autofree char *order = NULL;

  g_assert_cmpuint (count_warnings (game, man, "Character: A\nWeek 2: duty"), ==, 1);
  g_assert_cmpuint (count_warnings (game, man, "Character: A\nWeek 1: join RM\nWeek 2: duty"), ==,
                    0);

  muster_game_begin (game, "Look ahead");
  fixture_run_through (game, "favours");
  order = g_strdup_printf ("Character: A\nuse favour %s on the exam", man->favours);
  muster_game_rollback (game);
  g_assert_null (man->favours);
  g_assert_cmpuint (count_warnings (game, man, order), ==, 0);
  g_assert_cmpuint (count_warnings (game, man, "Character: A\nuse favour 9 on the exam"), ==, 1);
}

static void
test_twins_are_told_apart (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "RM", MUSTER_RANK_PRIVATE);

  fixture_man (game, "B", "RM", MUSTER_RANK_PRIVATE);
  fixture_order (game, man, PAY, .who = "B", .number = 600);
  fixture_order (game, man, PAY, .who = "B", .number = 600);
  fixture_run_months (game, 1);

  assert_effects (game, man, 0, "money-sent money-received");
  assert_effects (game, man, 1, "money-not-sent");
}

static void
test_amended_in_mid_month (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "RM", MUSTER_RANK_SUBALTERN);

  fixture_give (game, "Character: A\nWeek 1: rest\nWeek 2: duty");
  fixture_run_through (game, "week-1");
  fixture_give (game, "Character: A\nbuy a horse\nWeek 1: rest\nWeek 2: duty");
  fixture_run_months (game, 1);

  assert_effects (game, man, 0, "");
  assert_effects (game, man, 1, "rested");
  assert_effects (game, man, 2, "duty-done");
}

/* A colonel hears what came of his word, but not what the recruit paid. */
static void
test_effects_keep_secrets (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *colonel = fixture_man (game, "A", "RM", MUSTER_RANK_COLONEL);
  const MusterSheet *recruit = fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN);
  g_autofree char *report = NULL;

  fixture_order (game, colonel, ADMIT);
  fixture_order (game, recruit, JOIN, .week = 1, .unit = "RM", .rank = "subaltern");
  fixture_run_months (game, 1);
  report = published_report (game, "player", "A", MARCH);

  assert_effects (game, colonel, 0, "commission-paid coffers-filled enlisted");
  published_assert_has (report, "is entered on the roll");
  published_assert_lacks (report, "for the rank of");
}

static void
give_random_orders (GRand *rand, MusterGame *game, const MusterSheet *man)
{
  static const MusterOrder all_terms[] = {
    { .kind = MUSTER_ORDER_SURRENDER, .number = 90 },
    { .kind = MUSTER_ORDER_SURRENDER_POINTS, .word = "below", .number = 999 },
    { .kind = MUSTER_ORDER_SURRENDER_WHEN_HIT },
    { .kind = MUSTER_ORDER_NEVER_SURRENDER },
    { .kind = MUSTER_ORDER_GIVE_QUARTER },
    { .kind = MUSTER_ORDER_NO_QUARTER },
  };
  /* Chance would seldom give an extra to an action that can be carried out. */
  g_autofree char *extras = g_strdup_printf (
    "Week 1: host a party for SL 3+, for the KM, accept all toadies, accept %s, except %s\n"
    "Week 2: visit the bawdyhouse, with company, taking 50 crowns, no company",
    man->id, man->id);
  g_autoptr (MusterReading) reading = g_rand_int_range (rand, 0, 10) == 0
                                        ? muster_reading_parse (game, extras, man->id, NULL)
                                        : muster_reading_new (game, man->id);
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (game, man);

  for (int i = 0; i < (affairs->len > 0 ? 40 : 12); i++)
    fixture_add_random_order (rand, game, reading);

  /* Few men are ever short, so it must come from those who are. */
  if (man->cash < 10 * man->sl)
    muster_reading_add (reading, MUSTER_SCOPE_MONTH,
                        &(MusterOrder){ .kind = MUSTER_ORDER_NEVER_BORROW });

  /* Chance would seldom name the one man whom he is to fight. */
  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    const char *opponent = affair->men[muster_same (affair->men[0], man->id)];
    MusterOrder terms = all_terms[g_rand_int_range (rand, 0, G_N_ELEMENTS (all_terms))];

    muster_reading_add (
      reading, MUSTER_SCOPE_MONTH,
      &(MusterOrder){ .kind = MUSTER_ORDER_DUEL_TURN, .who = opponent, .word = "first" });
    muster_reading_add (
      reading, MUSTER_SCOPE_MONTH,
      &(MusterOrder){ .kind = MUSTER_ORDER_DUEL_GROUND, .who = opponent, .text = "the Louvre" });
    terms.who = opponent;
    muster_reading_add (reading, MUSTER_SCOPE_MONTH, &terms);
  }

  g_assert_true (muster_reading_store (reading, game, NULL));
}

static void
note_answered (MusterGame *game, GPtrArray *players, MusterMonth month, gboolean *answered)
{
  g_autoptr (GPtrArray) results = muster_results_list (game, month);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list_for_month (game, man, month);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      g_autoptr (GPtrArray) effects = muster_order_list_effects (game, order, results);

      answered[order->kind] |= effects->len > 0;
    }
  }

  MUSTER_FOR_EACH (MusterEvent, event, results) {
    if (muster_event_get_topic (event) == MUSTER_TOPIC_ORDERS &&
        !muster_same (event->step, "open") && event->orders == NULL &&
        !muster_sheet_lookup (game, event->who)->is_npc)
      g_test_fail_printf ("A “%s” has no order", muster_event_kind_get_info (event->kind)->id);
  }
}

static const char *
find_unanswered (const gboolean *answered)
{
  for (MusterOrderKind kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++)
    if (!answered[kind] && muster_order_kind_get_info (kind)->handler->holds == NULL)
      return muster_order_kind_get_info (kind)->id;

  return NULL;
}

/* An order whose phase no step runs, or that its rule never reads, would silently do nothing. */
static void
test_every_order_is_answered (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gboolean answered[MUSTER_N_ORDER_KINDS] = { FALSE };

  fixture_house_rule (game, "rulings/society/value", "1");
  for (MusterMonth month = MARCH; month < MARCH + 96 && find_unanswered (answered) != NULL;
       month++) {
    g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

    MUSTER_FOR_EACH (MusterSheet, man, players) {
      if (g_rand_boolean (rand))
        give_random_orders (rand, game, man);
    }
    g_assert_true (muster_simulate_month (game, 60, NULL));
    note_answered (game, players, month, answered);
  }

  g_assert_cmpstr (find_unanswered (answered), ==, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/order-handlers/every-judge-is-heard", test_every_judge_is_heard);
  g_test_add_func ("/order-handlers/warning-is-refusal", test_warning_is_refusal);
  g_test_add_func ("/order-handlers/no-false-alarm", test_no_false_alarm);
  g_test_add_func ("/order-handlers/twins-are-told-apart", test_twins_are_told_apart);
  g_test_add_func ("/order-handlers/amended-in-mid-month", test_amended_in_mid_month);
  g_test_add_func ("/order-handlers/effects-keep-secrets", test_effects_keep_secrets);
  g_test_add_func ("/order-handlers/every-order-is-answered", test_every_order_is_answered);

  return g_test_run ();
}
