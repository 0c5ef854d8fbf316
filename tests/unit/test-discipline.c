/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-charges.h"
#include "muster-discipline-records.h"
#include "muster-front-records.h"

static void
embezzle (MusterGame *game, const MusterSheet *man, const char *audit)
{
  fixture_order (game, man, EMBEZZLE, .word = "petty");
  fixture_dice (game, "A|audit|", audit);
  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);
}

/* 4.4: with an amount of 50 and a Notice of 9, he has the money either way. */
static void
test_embezzlement (void)
{
  for (int noticed = FALSE; noticed <= TRUE; noticed++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_CAPTAIN);

    fixture_house_rule (game, "embezzlement-base/captain/value", "50");
    fixture_house_rule (game, "embezzlement/petty/notice", "9");
    embezzle (game, man, noticed ? "4 5" : "4 4");

    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_EMBEZZLED, "A")->crowns, ==, 50);
    g_assert_cmpstr (muster_discipline_get (game, man)->charges, ==,
                     noticed ? "embezzlement" : NULL);
  }
}

static void
test_no_payroll (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  embezzle (game, fixture_man (game, "A", "4th", MUSTER_RANK_SUBALTERN), "1 1");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_EMBEZZLED, "A"), ==, 0);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_ORDER_BARRED, "A")->what, ==, "needs-payroll");
}

/* 4.4: the King's Musketeers are at the front in the 1st Brigade. */
static void
test_proper_authority (void)
{
  static const char *const cases[][2] = {
    { "4th-A-commander", "inspector-of-foot" },
    { "QOC-commander", "inspector-of-horse" },
    { "KM-A-commander", "KM-commander" },
    { "KM-commander", "brigade-1-commander" },
    { "brigade-8-adjutant", "brigade-8-commander" },
    { "brigade-8-commander", "division-4-commander" },
    { "inspector-of-foot", "judge-advocate" },
    { "judge-advocate", "minister-of-war" },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (muster_charges_get_auditor (game, fixture_holder (game, cases[i][0]))->post,
                     ==, cases[i][1]);
}

static void
test_player_superior (void)
{
  static const MusterOrderKind choices[] = { MUSTER_ORDER_OVERLOOK, MUSTER_ORDER_PUNISH,
                                             MUSTER_ORDER_CHARGE };

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *colonel = fixture_man (game, "C", "KM", MUSTER_RANK_COLONEL);
    const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_CAPTAIN);

    fixture_dice (game, "C|death|", "1 1");
    embezzle (game, man, "6 6");
    g_assert_null (muster_discipline_get (game, man)->charges);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_REPORT_RECEIVED, "C"), ==, 1);

    fixture_add_order (game, colonel,
                       &(MusterOrder){ .kind = choices[i], .who = "A", .number = 2 });
    fixture_run_through (game, "trials");
    g_assert_null (muster_discipline_get (game, man)->reported);
    g_assert_cmpstr (muster_discipline_get (game, man)->charges, ==,
                     choices[i] == MUSTER_ORDER_CHARGE ? "embezzlement" : NULL);
    g_assert_cmpint (muster_discipline_get (game, man)->new_duty, ==,
                     choices[i] == MUSTER_ORDER_PUNISH ? 2 : 0);
  }
}

/* A Major at SL 8 has taken 15 crowns. */
static void
test_verdicts (void)
{
  static const struct {
    const char *die, *answer;
    gboolean uses_favour;
    int paid, duty;
    MusterRank rank;
  } cases[] = {
    { "5", NULL, FALSE, 0, 0, MUSTER_RANK_MAJOR },
    { "4", NULL, TRUE, 0, 0, MUSTER_RANK_MAJOR },
    { "4", NULL, FALSE, 20 * 8 + 15, 0, MUSTER_RANK_MAJOR },
    { "6", "extra-barracks", FALSE, 15, 4, MUSTER_RANK_MAJOR },
    { "6", "demote", FALSE, 15, 0, MUSTER_RANK_CAPTAIN },
    { "6", "dismiss", FALSE, 15, 0, MUSTER_RANK_CIVILIAN },
    { "1", "postpone", FALSE, 0, 0, MUSTER_RANK_MAJOR },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_MAJOR);
    int cash;

    embezzle (game, man, "6 6");
    fixture_set (game, man, "sl", 8);
    muster_game_begin (game, "Favour");
    MUSTER_EDIT (game, man)->favours = "3";
    g_assert_true (muster_game_commit (game, NULL));
    if (cases[i].uses_favour)
      fixture_order (game, man, FAVOUR_TRIAL, .number = 3, .word = "for", .who = "A");
    if (cases[i].answer != NULL)
      fixture_answer (game, "A|verdict|", cases[i].answer);
    fixture_dice (game, "A|trial|", cases[i].die);
    fixture_run_through (game, "appointments");
    cash = man->cash;
    fixture_run_through (game, "trials");

    g_assert_cmpint (cash - man->cash, ==, cases[i].paid);
    g_assert_cmpint (muster_discipline_get (game, man)->new_duty, ==, cases[i].duty);
    g_assert_cmpint (man->rank, ==, cases[i].rank);
    g_assert_cmpint (man->post != NULL, ==, cases[i].rank == MUSTER_RANK_MAJOR);
    g_assert_cmpint (muster_discipline_get (game, man)->charges != NULL, ==,
                     muster_same (cases[i].answer, "postpone"));
  }
}

static void
test_spy_is_tried (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_MAJOR);

  muster_game_begin (game, "Spy");
  MUSTER_EDIT (game, muster_front_service_get (game, man))->spy = TRUE;
  g_assert_true (muster_game_commit (game, NULL));
  fixture_order (game, man, SPY);
  fixture_dice (game, "A|spying|", "6 5");
  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);
  fixture_run_through (game, "trials");

  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_TRIAL_OPENED, "A")->what, ==, "spying");
}

static void
rest_all_month (MusterGame *game, const MusterSheet *man)
{
  for (int week = 1; week <= MUSTER_N_WEEKS; week++)
    fixture_order (game, man, REST, .week = week);
}

/* 4.2.1: he cannot defy a punishment until he has heard of it. */
static void
test_punishment_starts_next_month (void)
{
  for (int defies = FALSE; defies <= TRUE; defies++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *colonel = fixture_man (game, "C", "4th", MUSTER_RANK_COLONEL);
    const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_CAPTAIN);

    fixture_order (game, colonel, PUNISH, .who = "A", .number = 2);
    rest_all_month (game, man);
    fixture_run_months (game, 1);
    g_assert_null (muster_discipline_get (game, man)->reported);
    g_assert_cmpint (muster_discipline_get (game, man)->extra_duty, ==, 2);

    if (defies)
      rest_all_month (game, man);
    fixture_run_through (game, "week-4");
    g_assert_cmpstr (muster_discipline_get (game, man)->reported, ==,
                     defies ? "insubordination" : NULL);
    g_assert_cmpint (muster_discipline_get (game, man)->extra_duty, ==, defies ? 2 : 0);
  }
}

static void
test_caught_spy (void)
{
  for (int imprisoned = FALSE; imprisoned <= TRUE; imprisoned++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_MAJOR);

    g_assert_true (muster_edit_field (game, man, "spy", "true", NULL));
    fixture_order (game, man, SPY);
    fixture_dice (game, "A|spying|", "6 5");
    fixture_answer (game, "A|spy-decision|", imprisoned ? "imprison" : "overlook");
    fixture_run_through (game, "results");

    g_assert_null (muster_discipline_get (game, man)->charges);
    g_assert_cmpint (man->fate, ==, imprisoned ? MUSTER_FATE_CAPTIVE : MUSTER_FATE_LIVING);
  }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/discipline/embezzlement", test_embezzlement);
  g_test_add_func ("/discipline/no-payroll", test_no_payroll);
  g_test_add_func ("/discipline/proper-authority", test_proper_authority);
  g_test_add_func ("/discipline/player-superior", test_player_superior);
  g_test_add_func ("/discipline/verdicts", test_verdicts);
  g_test_add_func ("/discipline/spy-is-tried", test_spy_is_tried);
  g_test_add_func ("/discipline/punishment-starts-next-month", test_punishment_starts_next_month);
  g_test_add_func ("/discipline/caught-spy", test_caught_spy);

  return g_test_run ();
}
