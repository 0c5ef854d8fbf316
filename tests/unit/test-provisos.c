/* SPDX-License-Identifier: MIT */

/* What comes, in the month, of conditions and of the orders that players' own words call for. */

#include "config.h"

#include "muster-duellist.h"
#include "muster-forecast.h"
#include "published.h"
#include "saving.h"
#include "society-fixture.h"

#define EITHER "If I have over 500 crowns buy a horse, otherwise borrow 200"

/* The loan takes him over 500 before horses are bought. */
static void
test_one_branch_only (void)
{
  for (int cash = 500; cash <= 501; cash++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 5, cash);
    g_autoptr (MusterGame) reopened = NULL;
    g_autofree char *report = NULL;

    society_give (game, man, EITHER);
    fixture_run_through (game, "society");
    reopened = saving_reopen (game);
    fixture_run_through (reopened, "dealings");

    man = muster_sheet_lookup (reopened, "AdT");
    g_assert_cmpint (man->horses, ==, cash > 500);
    g_assert_cmpint (man->cash, ==, cash > 500 ? 401 : 700);

    fixture_run_months (reopened, 1);
    report = published_report (reopened, "player", "AdT", IN_1630 (MARCH));
    published_assert_has (report, "if cash above 500 then buy a horse");
    published_assert_has (report, "Its condition did not hold");
  }
}

static void
test_forecast_takes_one_branch (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 5, 500);
  g_autoptr (MusterForecast) forecast = NULL;

  society_give (game, man, EITHER "\nAll weeks: rest");
  forecast = muster_forecast_new (game, man);

  /* The loan, less upkeep of twice his SL. */
  g_assert_cmpint (forecast->crowns, ==, 200 - 10);
}

static void
test_standing_order_is_tested_monthly (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 5, 650);

  society_give (game, man, "Standing orders:\nbuy a horse if cash above 500");
  fixture_run_months (game, 3);

  g_assert_cmpint (man->horses, ==, 2);
}

static void
test_exception_outweighs (void)
{
  for (int sl = 4; sl <= 5; sl++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", sl, 100);

    society_give (
      game, man,
      "Standing orders: never surrender\nThis month: surrender at 80% if my SL is 5 or more");
    fixture_run_through (game, "open");

    g_assert_cmpint (muster_duellist_take_guard (game, man, man).yield, ==, sl == 5 ? 80 : 0);
  }
}

static void
test_surrender_when_hit (void)
{
  static const struct {
    const char *order;
    int loss;
  } cases[] = { { "surrender at first blood", 1 }, { "give up after losing 30 endurance", 30 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 5, 100);
    MusterDuellist guard;

    fixture_set (game, man, "damage", 10);
    society_give (game, man, cases[i].order);
    guard = muster_duellist_take_guard (game, man, man);

    /* He yields below these points. */
    g_assert_cmpint (guard.yield_points, ==, guard.endurance - cases[i].loss + 1);
    g_assert_cmpint (guard.yield, ==, 0);
  }
}

/* A call on a lady of SL 8 costs 24, and so does each gift. He needs 4, less one for each. */
static void
test_accepted_by_lady (void)
{
  for (int die = 1; die <= 2; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 5, 1000);

    society_lady (game, "Roxanne", 8, LADY_PLAIN, NULL);
    society_give (
      game, man,
      "Week 1: court Roxanne with 2 gifts\nWeek 2: rest if she said yes, else bawdyhouse\n"
      "Week 3: rest if I have a mistress, else bawdyhouse\nWeek 4: rest");
    society_roll (game, man, "courting|1", die);
    society_run_weeks (game);

    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_SUIT_PAID, "AdT")->crowns, ==, -72);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_AT_BAWDYHOUSE, "AdT"), ==, die == 2 ? 0 : 2);
  }
}

static void
test_second_frontier_regiment (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 1, 10);

  society_give (game, man, "Volunteer for the RNHB, or the Frontier if they won't have me");
  fixture_run_through (game, "movement");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FRONTIER_REFUSED, "AdT"), ==, 1);
  g_assert_cmpstr (man->regiment, ==, MUSTER_FRONTIER);
}

static void
test_standing_order_is_set_aside (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 5, 1000);

  society_give (game, man, "Standing orders: ConCon; RB 2\nThis month: no con con, no heroics");

  g_assert_null (muster_orders_find (game, man, MUSTER_ORDER_SPLENDOUR));
  g_assert_null (muster_orders_find (game, man, MUSTER_ORDER_BRAVERY));
  fixture_run_months (game, 1);
  g_assert_nonnull (muster_orders_find (game, man, MUSTER_ORDER_SPLENDOUR));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/provisos/one-branch-only", test_one_branch_only);
  g_test_add_func ("/provisos/forecast-takes-one-branch", test_forecast_takes_one_branch);
  g_test_add_func ("/provisos/standing-order-is-tested-monthly",
                   test_standing_order_is_tested_monthly);
  g_test_add_func ("/provisos/exception-outweighs", test_exception_outweighs);
  g_test_add_func ("/provisos/surrender-when-hit", test_surrender_when_hit);
  g_test_add_func ("/provisos/accepted-by-lady", test_accepted_by_lady);
  g_test_add_func ("/provisos/second-frontier-regiment", test_second_frontier_regiment);
  g_test_add_func ("/provisos/standing-order-is-set-aside", test_standing_order_is_set_aside);

  return g_test_run ();
}
