/* SPDX-License-Identifier: MIT */

/* Paris 16 and C: silent months, and a whole one. */

#include "config.h"

#include "muster-frontier.h"
#include "saving.h"
#include "society-fixture.h"

/* The ids of the events that tell how he spent this month's weeks. */
static void
assert_weeks (MusterGame *game, const MusterSheet *man, const char *expected)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_month (muster_game_get_journal (game), muster_game_get_month (game));
  g_autoptr (GString) weeks = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const char *kind = muster_event_kind_get_info (event->kind)->id;

    if (muster_same (event->who, man->id) &&
        muster_words_contain ("duty-done at-bawdyhouse lady-visited drilled rested at-club", kind))
      g_string_append_printf (weeks, "%s ", kind);
  }

  g_assert_cmpstr (g_strchomp (weeks->str), ==, expected);
}

static void
test_p44 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "RM", MUSTER_RANK_PRIVATE);

  fixture_set (game, man, "sl", 3);
  society_roll (game, man, "footpads|3", 6);
  society_run_weeks (game);

  assert_weeks (game, man, "duty-done duty-done at-bawdyhouse drilled");
  g_assert_cmpint (man->cash, ==, 1000 - 3);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ROBBED, "AdT"), ==, 0);
}

static void
test_silent_civilian (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);

  society_lady (game, "Roxanne", 8, LADY_PLAIN, man);
  society_run_weeks (game);

  assert_weeks (game, man, "lady-visited rested rested rested");
}

static void
test_lasting_orders_come_first (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
  const MusterSheet *other = fixture_man (game, "JdV", NULL, MUSTER_RANK_CIVILIAN);

  society_set (game, man, "club", "blue-gables");
  society_set (game, other, "club", "blue-gables");
  society_give (game, man, "Fallback orders:\nWeek 2: visit my club");
  society_give (game, other, "Standing orders:\nWeek 1: visit my club");
  fixture_run_months (game, 1);
  society_run_weeks (game);

  assert_weeks (game, man, "at-club");
  assert_weeks (game, other, "at-club at-bawdyhouse rested rested");
}

static void
test_p45 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);

  fixture_run_months (game, 2);
  society_give (game, man, "Week 1: rest");
  fixture_run_months (game, 2);

  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_MISSED_MONTH, "AdT")->number, ==, 3);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SILENCE_DECISION, "AdT"), ==, 0);
}

static void
test_third_silent_month (void)
{
  static const char *const answers[] = { NULL, "send-to-frontier", "retire" };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
    const MusterLady *lady = society_lady (game, "Roxanne", 8, LADY_PLAIN, man);
    gboolean retires = muster_same (answers[i], "retire");

    fixture_run_months (game, 2);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SILENCE_DECISION, "AdT"), ==, 0);

    if (answers[i] != NULL)
      fixture_answer (game, "AdT|silence|", answers[i]);
    society_spare (game, man);
    fixture_run_months (game, 1);
    fixture_run_through (game, "open");

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SILENCE_DECISION, "AdT"), ==,
                     retires ? 1 : 2);
    g_assert_cmpint (muster_frontier_has (game, man), ==,
                     muster_same (answers[i], "send-to-frontier"));
    g_assert_cmpint (man->fate, ==, retires ? MUSTER_FATE_RETIRED : MUSTER_FATE_LIVING);
    g_assert_cmpstr (lady->lover, ==, retires ? NULL : "AdT");
  }
}

static const MusterSheet *
set_out_p46 (MusterGame *game)
{
  const MusterSheet *man = society_soldier (game, "JdV", 4, "RM", MUSTER_RANK_SUBALTERN);

  fixture_set (game, man, "cash", 100);
  fixture_set (game, man, "allowance", 20);
  society_give (game, society_member (game, "AdT", 8, "blue-gables"),
                "Week 2: visit my club, accept toadies from JdV");
  society_give (game, man,
                "Before the month: join Red Phillips, ConCon\n"
                "Week 1: practise cutlass\n"
                "Week 2: toady to AdT and carouse\n"
                "Week 3: visit my club, carouse, gamble 1 bet of 50\n"
                "Week 4: visit the bawdyhouse and carouse");
  society_roll (game, man, "house|3-1", 2);
  society_roll (game, man, "bet|3-1", 5);
  society_roll (game, man, "footpads|4", 3);

  return man;
}

static void
test_p46 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = set_out_p46 (game);

  fixture_run_through (game, "week-2");
  g_assert_cmpint (man->sp, ==, 5);
  fixture_run_through (game, "week-3");
  g_assert_cmpint (man->sp, ==, 5 + 2);
  fixture_run_months (game, 1);

  g_assert_cmpint (man->last_sp, ==, 14);
  g_assert_cmpint (man->sl, ==, 4);
  g_assert_cmpint (man->cash, ==, 145);
}

/* The month that docs/paris.md works through. */
static void
test_worked_month (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "Blaise", 6, 200);

  fixture_set (game, man, "allowance", 50);
  society_lady (game, "Lucile", 7, LADY_BEAUTIFUL, NULL);
  society_give (game, society_member (game, "HdC", 11, "hunters"),
                "Week 2: visit my club, accept all toadies");
  society_give (game, man,
                "Before the month: join the Frog & Peach\n"
                "Week 1: court Lucile, spending 45\n"
                "Week 2: toady to HdC and carouse\n"
                "Week 3: visit my club with my mistress, bet 80 twice, cut on 5\n"
                "Week 4: practise rapier");
  society_roll (game, man, "courting|1", 3);
  society_roll (game, man, "house|3-1", 5);
  society_roll (game, man, "house|3-2", 2);
  society_roll (game, man, "bet|3-2", 4);
  fixture_run_months (game, 1);

  g_assert_cmpint (man->cash, ==, 193);
  g_assert_cmpint (man->last_sp, ==, 11);
}

/* The saved game up to the end of its journal, which leaves out the log. */
static char *
dup_state (MusterGame *game)
{
  char *text = saving_write (game);

  *strstr (text, "</journal>") = '\0';

  return text;
}

static void
test_rewind (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = set_out_p46 (game);
  const MusterSheet *suitor = society_member (game, "PdF", 8, "blue-gables");
  g_autofree char *before = NULL, *after = NULL, *rewound = NULL, *again = NULL;

  society_lady (game, "Roxanne", 9, LADY_INFLUENTIAL, man);
  society_give (game, suitor, "borrow 300\nresign from my club\nWeek 1: court Roxanne");
  society_roll (game, suitor, "courting|1", 6);
  before = dup_state (game);
  fixture_run_months (game, 1);
  g_assert_cmpstr (suitor->mistress, ==, "Roxanne");
  after = dup_state (game);

  g_assert_true (muster_runner_rewind (game, NULL));
  rewound = dup_state (game);
  g_assert_true (g_str_equal (rewound, before));

  fixture_run_months (game, 1);
  again = dup_state (game);
  g_assert_true (g_str_equal (again, after));
}

/* The GM's own dice turn her refusal into a conquest, with all that follows from it. */
static void
test_overruled_suit (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 8, 1000);
  const MusterLady *lady = society_lady (game, "Roxanne", 8, LADY_PLAIN, NULL);

  society_give (game, man, "Week 1: court Roxanne");
  society_roll (game, man, "courting|1", 1);
  fixture_run_months (game, 1);
  g_assert_cmpint (muster_runner_overrule (game,
                                           fixture_event (game, MUSTER_EVENT_COURTING_ROLL, "AdT"),
                                           &(MusterThrow){ 1, 6, { 6 } }, NULL),
                   ==, MUSTER_RUN_DONE);

  g_assert_cmpstr (lady->lover, ==, "AdT");
  g_assert_cmpint (man->cash, ==, 1000 - 24 - 16 - 24);
  g_assert_cmpint (man->last_sp, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/month/P44", test_p44);
  g_test_add_func ("/society/month/silent-civilian", test_silent_civilian);
  g_test_add_func ("/society/month/lasting-orders-come-first", test_lasting_orders_come_first);
  g_test_add_func ("/society/month/P45", test_p45);
  g_test_add_func ("/society/month/third-silent-month", test_third_silent_month);
  g_test_add_func ("/society/month/P46", test_p46);
  g_test_add_func ("/society/worked-month", test_worked_month);
  g_test_add_func ("/society/month/rewind", test_rewind);
  g_test_add_func ("/society/month/overruled-suit", test_overruled_suit);

  return g_test_run ();
}
