/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-career-records.h"
#include "muster-reading.h"
#include "muster-simulate.h"

/* A game with no regiment that these tests use at the front. */
static MusterGame *
quiet_game (void)
{
  MusterGame *game = fixture_game ();

  fixture_brigade (game, "brigade-1", "PM DG 27th");
  fixture_brigade (game, "brigade-2", "13th GR PLLD");

  return game;
}

static const MusterSheet *
man_of (MusterGame *game, int sl, const char *regiment, MusterRank rank, const char *favours)
{
  const MusterSheet *man = fixture_man (game, "A", regiment, rank);

  fixture_set (game, man, "sl", sl);
  g_assert_true (muster_edit_field (game, man, "favours", favours, NULL));

  return man;
}

static void
give_orders (MusterGame *game, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, "A", NULL);

  g_assert_cmpint (muster_reading_count_remarks (reading, MUSTER_REMARK_PROBLEM), ==, 0);
  g_assert_true (muster_reading_store (reading, game, NULL));
}

static int
sum_crowns (MusterGame *game, MusterEventKind kind)
{
  int sum = 0;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game)))
    sum += event->kind == kind ? event->crowns : 0;

  return sum;
}

/* 4.1.1 */
static void
test_academy (void)
{
  static const struct {
    int ma;
    const char *die;
    gboolean favour;
    int ma_after;
  } cases[] = {
    { 4, "4", FALSE, 5 }, { 4, "3", FALSE, 4 }, { 7, "6", FALSE, 7 }, { 7, "6", TRUE, 8 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, 4, "RM", MUSTER_RANK_CAPTAIN, "3");

    fixture_set (game, man, "ma", cases[i].ma);
    for (int month = 0; month < 2; month++) {
      give_orders (game, "Week 1: academy\nWeek 2: ditto\nWeek 3: ditto\nWeek 4: ditto");
      if (month == 1 && cases[i].favour)
        fixture_order (game, man, FAVOUR_EXAM, .number = 3);
      fixture_dice (game, "A|exam|4", cases[i].die);
      fixture_run_months (game, 1);
    }

    g_assert_cmpint (sum_crowns (game, MUSTER_EVENT_LESSON_TAKEN), ==, -80L * cases[i].ma);
    g_assert_cmpint (man->ma, ==, cases[i].ma_after);
    g_assert_cmpint (muster_career_get (game, man)->ma_gained == muster_game_get_month (game) - 1,
                     ==, cases[i].ma_after > cases[i].ma);
  }
}

/* 4.2.2 */
static void
test_entry (void)
{
  static const struct {
    const char *regiment;
    int sl;
    const char *die;
    int n_favours;
    gboolean accepted;
  } cases[] = {
    { "KM", 6, "5", 0, FALSE },   { "KM", 6, "6", 0, TRUE },   { "KM", 5, "6", 3, FALSE },
    { "RFG", 20, "1", 0, FALSE }, { "RFG", 20, "1", 1, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, cases[i].sl, NULL, MUSTER_RANK_CIVILIAN, "3 3 3");
    g_autofree char *key = g_strdup_printf ("A|entry|%s-1", cases[i].regiment);

    fixture_order (game, man, JOIN, .week = 1, .unit = cases[i].regiment);
    for (int n = 0; n < cases[i].n_favours; n++)
      fixture_order (game, man, FAVOUR_JOINING, .number = 3, .unit = cases[i].regiment);
    fixture_dice (game, key, cases[i].die);
    fixture_run_through (game, "week-1");

    g_assert_cmpint (man->regiment != NULL, ==, cases[i].accepted);
  }
}

static void
test_odd_cells_are_kept (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  g_assert_cmpint (muster_ruleset_get_int (rules, "recruitment", "4th", "15"), ==, -2);
  g_assert_cmpint (muster_ruleset_get_int (rules, "recruitment", "GR", "15"), ==, -4);
}

static void
test_fallbacks (void)
{
  g_autoptr (MusterGame) game = quiet_game ();
  const MusterSheet *man = man_of (game, 4, NULL, MUSTER_RANK_CIVILIAN, NULL);

  give_orders (game, "Week 1: join QOC, else ALC, else CPC, else Marines");
  fixture_dice (game, "A|entry|QOC-1", "3");
  fixture_dice (game, "A|entry|ALC-1", "5");
  fixture_dice (game, "A|entry|CPC-1", "6");
  fixture_dice (game, "A|entry|RM-1", "6");
  fixture_run_through (game, "week-1");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TURNED_AWAY, "A"), ==, 3);
  g_assert_cmpstr (man->regiment, ==, "RM");
}

static void
test_buying_a_captaincy (void)
{
  static const struct {
    const char *regiment;
    int sl, price, pay, status;
  } cases[] = { { "KM", 8, 270, 16, 7 }, { "RFG", 9, 290, 18, 8 }, { "KM", 7 }, { "FR", 8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, cases[i].sl, NULL, MUSTER_RANK_CIVILIAN, NULL);
    g_autofree char *post = g_strconcat (cases[i].regiment, "-A-commander", NULL);
    g_autofree char *key = g_strdup_printf ("A|entry|%s-1", cases[i].regiment);

    fixture_order (game, man, JOIN, .week = 1, .unit = cases[i].regiment, .rank = "captain");
    fixture_dice (game, key, "6");
    fixture_run_through (game, "trials");
    g_assert_true (muster_edit_vacate (game, fixture_post (game, post), NULL));
    fixture_run_months (game, 1);

    g_assert_cmpint (man->rank == MUSTER_RANK_CAPTAIN, ==, cases[i].price > 0);
    if (cases[i].price == 0)
      continue;

    g_assert_cmpint (fixture_unit (game, cases[i].regiment)->coffers, ==, cases[i].price);
    g_assert_cmpint (sum_crowns (game, MUSTER_EVENT_PAY_DRAWN), ==, cases[i].pay);
    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_STATUS_OF_RANK, "A")->sp, ==,
                     cases[i].status);
  }
}

/* 4.2.2.3 */
static void
test_horses (void)
{
  static const struct {
    const char *regiment;
    MusterRank rank;
    int price, monthly;
  } cases[] = { { "RM", MUSTER_RANK_CAPTAIN, 100, 5 },
                { "RM", MUSTER_RANK_MAJOR, 300, 11 },
                { "QOC", MUSTER_RANK_PRIVATE, 100, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, 5, cases[i].regiment, cases[i].rank, NULL);

    fixture_run_through (game, "dealings");
    g_assert_cmpint (man->cash, ==, 1000 - cases[i].price);
    fixture_run_months (game, 1);
    g_assert_cmpint (sum_crowns (game, MUSTER_EVENT_STABLING_PAID), ==, -cases[i].monthly);
  }
}

/* A civilian of SL 4 keeps it with 4 SP and rises with 15, and pays 8 crowns of upkeep. */
static void
test_social_level (void)
{
  static const struct {
    int sp, cash, sl;
  } cases[] = { { 3, 100, 3 }, { 4, 100, 4 }, { 14, 100, 4 }, { 15, 100, 5 }, { 4, 7, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, 4, NULL, MUSTER_RANK_CIVILIAN, NULL);

    fixture_set (game, man, "cash", cases[i].cash);
    give_orders (game, "Week 1: other: call on the widow");
    fixture_run_through (game, "week-1");
    muster_runner_answer (game, fixture_event (game, MUSTER_EVENT_OTHER_ASKED, "A"),
                          &(MusterAnswer){ .choice = "tell-player", .sp = cases[i].sp }, NULL);
    fixture_run_months (game, 1);

    g_assert_cmpint (man->sl, ==, cases[i].sl);
    g_assert_cmpint (man->sp, ==, 0);
    g_assert_cmpint (man->cash, ==, cases[i].cash >= 8 ? cases[i].cash - 8 : cases[i].cash);
  }
}

/* 4.2.2.1: a Private owes two weeks, and drill with the regiment's weapon counts. */
static void
test_duty (void)
{
  static const struct {
    const char *orders;
    int neglected;
  } cases[] = {
    { "Week 1: rest", 0 },
    { "Week 1: rest\nWeek 2: rest\nWeek 3: practise cutlass\nWeek 4: barracks duty", 0 },
    { "Week 1: rest\nWeek 2: rest\nWeek 3: practise rapier\nWeek 4: barracks duty", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();

    man_of (game, 4, "RM", MUSTER_RANK_PRIVATE, NULL);
    give_orders (game, cases[i].orders);
    fixture_run_through (game, "week-4");

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DUTY_NEGLECTED, "A"), ==,
                     cases[i].neglected);
  }
}

static void
test_conditions (void)
{
  for (int accepted = FALSE; accepted <= TRUE; accepted++) {
    g_autoptr (MusterGame) game = quiet_game ();

    man_of (game, 4, NULL, MUSTER_RANK_CIVILIAN, NULL);
    give_orders (
      game, "Week 1: join Marines\nWeek 2: if accepted in week 1 then barracks duty else rest");
    fixture_dice (game, "A|entry|RM-1", accepted ? "5" : "4");
    fixture_run_through (game, "week-2");

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DUTY_DONE, "A"), ==, accepted);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RESTED, "A"), ==, !accepted);
  }
}

static void
test_ledgers_balance (void)
{
  MusterSeed secret = muster_secret_from_number (4);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GPtrArray) players = NULL;

  g_assert_true (muster_simulate (game, 20, 18, NULL, NULL));
  players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    int balance = 0;

    MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game)))
      balance += muster_same (event->who, man->id) ? event->crowns : 0;
    g_assert_cmpint (man->cash, ==, balance);
  }

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_UPKEEP_PAID, NULL), >, 0);
}

/* 4.2.2: the rank that the GM gave him this month is no bar to buying the next. */
static void
test_transfer_a_rank_up (void)
{
  g_autoptr (MusterGame) game = quiet_game ();
  const MusterSheet *man = man_of (game, 8, "4th", MUSTER_RANK_PRIVATE, NULL);

  fixture_order (game, man, JOIN, .week = 1, .unit = "RM", .rank = "subaltern");
  fixture_dice (game, "A|entry|RM-1", "6");
  fixture_run_through (game, "week-1");

  g_assert_cmpstr (man->regiment, ==, "RM");
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_SUBALTERN);
  g_assert_cmpint (man->cash, ==, 1000 - 90);
}

/* 4.2.3: he buys his way into a regiment at the front as its season ends. */
static void
test_no_two_ranks_in_a_month (void)
{
  g_autoptr (MusterGame) game = quiet_game ();
  const MusterSheet *man = man_of (game, 8, "4th", MUSTER_RANK_PRIVATE, NULL);

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  g_assert_true (muster_edit_vacate (game, fixture_post (game, "13th-A-commander"), NULL));
  fixture_order (game, man, JOIN, .week = 1, .unit = "13th", .rank = "subaltern");
  fixture_order (game, man, DEATH_DIE, .number = 4);
  fixture_dice (game, "A|entry|13th-1", "6");
  fixture_dice (game, "A|death|", "1 1");
  fixture_dice (game, "A|promotion|", "6 6");
  fixture_run_months (game, 1);

  g_assert_cmpint (man->rank, ==, MUSTER_RANK_SUBALTERN);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_PROMOTION_BLOCKED, "A")->what, ==,
                   "one-rank-a-month");
}

/* 4.2.2: a player colonel's word, or else the GM's, takes the place of the roll. */
static void
test_consent (void)
{
  static const struct {
    gboolean turns_all_away, admits_him;
    const char *answer, *regiment;
  } cases[] = {
    { FALSE, TRUE, NULL, "RM" },         { TRUE, FALSE, NULL, NULL },  { TRUE, TRUE, NULL, "RM" },
    { FALSE, FALSE, "turn-away", NULL }, { FALSE, FALSE, NULL, "RM" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, 8, NULL, MUSTER_RANK_CIVILIAN, NULL);
    const MusterSheet *colonel = fixture_man (game, "C", "RM", MUSTER_RANK_COLONEL);

    if (cases[i].turns_all_away)
      fixture_order (game, colonel, TURN_AWAY);
    if (cases[i].admits_him)
      fixture_order (game, colonel, ADMIT, .who = "A");
    if (cases[i].answer != NULL)
      fixture_answer (game, "A|consent|RM-1", cases[i].answer);
    fixture_order (game, man, JOIN, .week = 1, .unit = "RM");
    fixture_run_through (game, "week-1");

    g_assert_cmpstr (man->regiment, ==, cases[i].regiment);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ENTRY_ROLL, "A"), ==, 0);
  }
}

static void
test_closed_regiment (void)
{
  g_autoptr (MusterGame) game = quiet_game ();
  const MusterSheet *man = man_of (game, 16, NULL, MUSTER_RANK_CIVILIAN, NULL);

  g_assert_true (muster_edit_field (game, fixture_unit (game, "RM"), "closed", "true", NULL));
  fixture_order (game, man, JOIN, .week = 1, .unit = "RM");
  fixture_run_through (game, "week-1");

  g_assert_null (man->regiment);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_JOIN_BARRED, "A")->what, ==, "not-recruiting");
}

/* 4.2.2.3: a Captain must keep one horse. */
static void
test_selling_horses (void)
{
  for (int sold = 1; sold <= 2; sold++) {
    g_autoptr (MusterGame) game = quiet_game ();
    const MusterSheet *man = man_of (game, 5, "RM", MUSTER_RANK_CAPTAIN, NULL);

    fixture_set (game, man, "horses", 2);
    fixture_order (game, man, SELL_HORSE, .number = sold);
    fixture_run_through (game, "dealings");

    g_assert_cmpint (man->horses, ==, sold == 1 ? 1 : 2);
    g_assert_cmpint (man->cash, ==, sold == 1 ? 1050 : 1000);
  }
}

/* 4.2.2, 4.7.5: the adjutant of the King's Musketeers, with two mentions and two medals. */
static void
test_pay_and_status (void)
{
  g_autoptr (MusterGame) game = quiet_game ();
  const MusterSheet *man = man_of (game, 8, "KM", MUSTER_RANK_CAPTAIN, NULL);

  fixture_move (game, man, fixture_post (game, "KM-adjutant"));
  fixture_set (game, man, "mentions", 2);
  fixture_set (game, man, "shame", 4);
  g_assert_true (muster_edit_field (game, man, "medals", "LH KX", NULL));
  fixture_run_months (game, 1);

  g_assert_cmpint (sum_crowns (game, MUSTER_EVENT_PAY_DRAWN), ==, 16);
  g_assert_cmpint (sum_crowns (game, MUSTER_EVENT_PENSION_DRAWN), ==, 10 + 4);
  g_assert_cmpint (man->last_sp, ==, 7 + 3 + 2 + 5 - 4);
}

static void
test_levels_ruling_off (void)
{
  g_autoptr (MusterGame) game = quiet_game ();
  const MusterSheet *man = man_of (game, 4, NULL, MUSTER_RANK_CIVILIAN, NULL);

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  fixture_run_months (game, 1);

  g_assert_cmpint (man->sl, ==, 4);
  g_assert_cmpint (man->cash, ==, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/career/academy", test_academy);
  g_test_add_func ("/career/entry", test_entry);
  g_test_add_func ("/career/odd-cells", test_odd_cells_are_kept);
  g_test_add_func ("/career/fallbacks", test_fallbacks);
  g_test_add_func ("/career/captaincy", test_buying_a_captaincy);
  g_test_add_func ("/career/horses", test_horses);
  g_test_add_func ("/career/social-level", test_social_level);
  g_test_add_func ("/career/duty", test_duty);
  g_test_add_func ("/career/conditions", test_conditions);
  g_test_add_func ("/career/ledgers-balance", test_ledgers_balance);
  g_test_add_func ("/career/transfer-a-rank-up", test_transfer_a_rank_up);
  g_test_add_func ("/career/no-two-ranks-in-a-month", test_no_two_ranks_in_a_month);
  g_test_add_func ("/career/consent", test_consent);
  g_test_add_func ("/career/closed-regiment", test_closed_regiment);
  g_test_add_func ("/career/selling-horses", test_selling_horses);
  g_test_add_func ("/career/pay-and-status", test_pay_and_status);
  g_test_add_func ("/career/levels-ruling-off", test_levels_ruling_off);

  return g_test_run ();
}
