/* SPDX-License-Identifier: MIT */

/* Paris 5 and 6: company, the bawdyhouse and gambling. */

#include "config.h"

#include "society-fixture.h"

static void
test_p12 (void)
{
  for (int die = 5; die <= 6; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 4, 100);

    society_give (game, man, "Week 1: visit the bawdyhouse and carouse, taking 20 crowns");
    society_roll (game, man, "footpads|1", die);
    society_run_weeks (game);

    g_assert_cmpint (man->cash, ==, die == 6 ? 80 : 92);
    g_assert_cmpint (man->sp, ==, 1);
  }
}

static void
test_p13 (void)
{
  for (int die = 5; die <= 6; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 4, 100);
    const MusterLady *lady = society_lady (game, "Roxanne", 4, LADY_PLAIN, man);

    society_give (game, man, "Week 1: visit the bawdyhouse and carouse");
    society_roll (game, man, "footpads|1", 6);
    society_roll (game, man, "gossip|1", die);
    society_run_weeks (game);

    g_assert_cmpint (man->cash, ==, 92);
    g_assert_cmpstr (lady->lover, ==, die == 6 ? NULL : "AdT");
    g_assert_cmpstr (man->mistress, ==, die == 6 ? NULL : "Roxanne");
  }
}

static void
test_p14 (void)
{
  static const struct {
    const char *orders;
    int sp;
  } months[] = {
    { "Week 1: rest", -2 },
    { "Week 1: rest", -4 },
    { "volunteer for the Frontier", 0 },
    { "return to Paris", -6 },
    { "Week 1: visit the bawdyhouse", 0 },
    { "Week 1: rest", -2 },
  };
  g_autoptr (MusterGame) game = society_game_in (IN_1631 (JANUARY));
  const MusterSheet *man = society_man (game, "AdT", 8, 1000);

  for (gsize i = 0; i < G_N_ELEMENTS (months); i++) {
    int before = society_sum_sp (game, man, MUSTER_EVENT_COMPANY_LACKED);

    society_give (game, man, months[i].orders);
    society_spare (game, man);
    fixture_run_months (game, 1);

    g_assert_cmpint (society_sum_sp (game, man, MUSTER_EVENT_COMPANY_LACKED) - before, ==,
                     months[i].sp);
  }
}

/* Plays week 1. @dice are the house's and then his for each bet, with "-" for one not rolled. */
static void
gamble (MusterGame *game, const MusterSheet *man, const char *orders, const char *dice)
{
  g_auto (GStrv) bets = muster_words_split (dice);

  society_give (game, man, orders);
  for (int i = 0; bets[i] != NULL; i++) {
    g_autofree char *house = g_strdup_printf ("house|1-%d", i + 1);
    g_autofree char *own = g_strdup_printf ("bet|1-%d", i + 1);

    society_roll (game, man, house, g_ascii_digit_value (bets[i][0]));
    if (bets[i][1] != '-')
      society_roll (game, man, own, g_ascii_digit_value (bets[i][1]));
  }
  fixture_run_through (game, "week-1");
}

static void
test_p15 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 5, "frog-and-peach");

  gamble (game, man, "Week 1: visit my club, gamble 3 bets of 100, cut on 5", "24 5- 33");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BET_ROLL, "AdT"), ==, 2);
  g_assert_cmpint (man->cash, ==, 1000 - 50);
  g_assert_cmpint (man->sp, ==, 0);
}

static void
test_p16 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 3, "red-phillips");

  gamble (game, man, "Week 1: visit my club, bet 80 twice", "12 66");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BET_ROLL, "AdT"), ==, 2);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_BET_ROLL, "AdT")->number, ==, 50);
  g_assert_cmpint (man->cash, ==, 1000);
  g_assert_cmpint (man->sp, ==, 0);
}

static void
test_p17 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 12, "bothwells");

  fixture_set (game, man, "cash", 250);
  gamble (game, man, "Week 1: visit my club, gamble 3 bets of 100", "41 22");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_HOUSE_ROLL, "AdT"), ==, 2);
  g_assert_cmpint (man->cash, ==, 50);
  g_assert_cmpint (man->sp, ==, -2);
}

/* One man for each of the 36 ways in which the two dice can fall. */
static void
test_p18 (void)
{
  static const struct {
    const char *orders;
    int crowns, sp;
  } sums[] = {
    { "Week 1: visit my club, bet 100", -36 * 100 / 6, -36 / 6 },
    { "Week 1: visit my club, bet 100, cut on 5", -36 * 100 / 18, -36 * 2 / 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    g_autoptr (GPtrArray) men = NULL;
    int crowns = 0, sp = 0;

    for (int way = 0; way < 36; way++) {
      g_autofree char *id = g_strdup_printf ("G%d", way);
      const MusterSheet *man = society_member (game, id, 12, "bothwells");

      society_give (game, man, sums[i].orders);
      society_roll (game, man, "house|1-1", way / 6 + 1);
      society_roll (game, man, "bet|1-1", way % 6 + 1);
    }
    fixture_run_through (game, "week-1");

    men = muster_sheet_list_players (game);
    MUSTER_FOR_EACH (MusterSheet, man, men) {
      crowns += man->cash - 1000;
      sp += man->sp;
    }
    g_assert_cmpint (crowns, ==, sums[i].crowns);
    g_assert_cmpint (sp, ==, sums[i].sp);
  }
}

static void
test_nine_bets_at_most (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 9, "hunters");

  gamble (game, man, "Week 1: visit my club, gamble 12 bets of 300", "12 12 12 12 12 12 12 12 12");

  g_assert_cmpint (man->cash, ==, 1000 + 9 * 200);
  g_assert_cmpint (man->sp, ==, 9 + 9 * 200 / 300);
}

static void
test_least_bet (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 12, "bothwells");

  gamble (game, man, "Week 1: visit my club, bet 99", "12");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_HOUSE_ROLL, "AdT"), ==, 0);
}

static void
test_cut_rounds_up (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 3, "red-phillips");

  gamble (game, man, "Week 1: visit my club, bet 25, cut on 4", "4-");

  g_assert_cmpint (man->cash, ==, 1000 - 13);
}

/* There is no limit and no divisor, and his purse holds every stake and what he has won. */
static void
test_footpads_take_winnings (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 4, 1000);

  society_roll (game, man, "footpads|1", 6);
  gamble (game, man, "Week 1: visit the bawdyhouse, bet 400 twice", "12 12");

  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_PURSE_LOST, "AdT")->crowns, ==, -1600);
  g_assert_cmpint (man->cash, ==, 1000 - 4 - 800);
  g_assert_cmpint (man->sp, ==, 2);
}

static void
test_what_counts_as_company (void)
{
  static const struct {
    const char *orders;
    int sp;
  } cases[] = {
    { "Week 2: visit my mistress", 0 },        { "Week 2: visit my club with my mistress", 0 },
    { "Week 2: visit the bawdyhouse, FC", 0 }, { "Week 2: visit the bawdyhouse, no company", -2 },
    { "Week 2: visit my club", -2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_member (game, "AdT", 4, "red-phillips");

    society_lady (game, "Roxanne", 4, LADY_PLAIN, man);
    society_give (game, man, cases[i].orders);
    fixture_run_months (game, 1);

    g_assert_cmpint (society_sum_sp (game, man, MUSTER_EVENT_COMPANY_LACKED), ==, cases[i].sp);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_GOSSIP_ROLL, "AdT"), ==,
                     strstr (cases[i].orders, "FC") != NULL);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/revels/P12", test_p12);
  g_test_add_func ("/society/revels/P13", test_p13);
  g_test_add_func ("/society/revels/P14", test_p14);
  g_test_add_func ("/society/revels/P15", test_p15);
  g_test_add_func ("/society/revels/P16", test_p16);
  g_test_add_func ("/society/revels/P17", test_p17);
  g_test_add_func ("/society/revels/P18", test_p18);
  g_test_add_func ("/society/revels/nine-bets-at-most", test_nine_bets_at_most);
  g_test_add_func ("/society/revels/least-bet", test_least_bet);
  g_test_add_func ("/society/revels/cut-rounds-up", test_cut_rounds_up);
  g_test_add_func ("/society/revels/footpads-take-winnings", test_footpads_take_winnings);
  g_test_add_func ("/society/revels/what-counts-as-company", test_what_counts_as_company);

  return g_test_run ();
}
