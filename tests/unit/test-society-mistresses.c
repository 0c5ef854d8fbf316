/* SPDX-License-Identifier: MIT */

/* Paris 7: keeping a mistress, and what she does for a man. */

#include "config.h"

#include "society-fixture.h"

static void
test_favours_by_level (void)
{
  /* From SL 3 to 18. */
  static const char *const plain[] = { NULL, NULL, NULL, NULL, NULL, "1", "2", "3",
                                       "4",  "4",  "5",  "6",  "6",  "7", "8", "9" };
  static const char *const influential[] = {
    "1",   "1",   "1",   "1",   "2",   "1 3", "2 3", "3 4",
    "4 4", "4 5", "5 5", "6 6", "6 7", "7 8", "8 9", "9 9"
  };
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 5, 1000);

  for (int sl = 3; sl <= 18; sl++) {
    g_autofree char *first = g_strdup_printf ("Roxanne %d", sl);
    g_autofree char *second = g_strdup_printf ("Sylvie %d", sl);

    society_lady (game, first, sl, LADY_PLAIN, man);
    g_assert_cmpstr (man->favours, ==, plain[sl - 3]);
    society_lady (game, second, sl, LADY_INFLUENTIAL, man);
    g_assert_cmpstr (man->favours, ==, influential[sl - 3]);
  }
}

/* His own lapse with the season. */
static void
test_favours_outlast_season (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
  const MusterSheet *man = society_man (game, "AdT", 5, 1000);

  society_set (game, man, "favours", "2 4");
  society_lady (game, "Roxanne", 12, LADY_INFLUENTIAL, man);
  fixture_run_months (game, 1);
  g_assert_cmpstr (man->favours, ==, "4 5");

  society_give (game, man, "leave my mistress");
  society_run_weeks (game);
  g_assert_null (man->favours);
}

static void
test_favours_lapse_without_society (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
  const MusterSheet *man = society_man (game, "AdT", 5, 1000);

  society_lady (game, "Roxanne", 12, LADY_PLAIN, man);
  fixture_house_rule (game, "rulings/society/value", "0");
  fixture_run_months (game, 1);
  g_assert_null (man->favours);

  /* She takes with her no favour that is his own. */
  society_set (game, man, "favours", "4");
  society_set (game, man, "mistress", NULL);
  g_assert_cmpstr (man->favours, ==, "4");
}

static void
spend_favour_of_level_5 (MusterGame *game, const MusterSheet *man)
{
  society_give (game, man,
                "ask the Judge Advocate General to step aside\n"
                "use favour 5 to unseat the Judge Advocate General");
  society_roll (game, man, "step-aside|", 1);
  fixture_run_months (game, 1);
}

static void
test_favours_come_once_a_year (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (NOVEMBER));
  const MusterSheet *first = society_man (game, "AdT", 7, 1000);
  const MusterSheet *second = society_man (game, "JdV", 7, 1000);

  society_lady (game, "Roxanne", 12, LADY_INFLUENTIAL, first);
  spend_favour_of_level_5 (game, first);
  g_assert_cmpstr (first->favours, ==, "4");

  society_give (game, second, "Week 1: court Roxanne");
  society_roll (game, second, "courting|1", 6);
  fixture_run_months (game, 1);
  g_assert_null (first->favours);
  g_assert_cmpstr (second->favours, ==, "4");

  fixture_run_through (game, "favours");
  g_assert_cmpstr (second->favours, ==, "4 5");
}

static void
test_his_own_favour_goes_first (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
  const MusterSheet *man = society_man (game, "AdT", 5, 1000);

  society_set (game, man, "favours", "5");
  society_lady (game, "Roxanne", 13, LADY_PLAIN, man);
  spend_favour_of_level_5 (game, man);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FAVOUR_SPENT, "AdT"), ==, 1);
  g_assert_cmpstr (man->favours, ==, "5");
}

static void
test_unpaid_she_leaves (void)
{
  for (int cash = 33; cash <= 34; cash++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 5, cash);
    gboolean is_paid = cash == 10 + 24;

    society_lady (game, "Roxanne", 8, LADY_BEAUTIFUL, man);
    society_give (game, man, "never borrow\nWeek 1: visit my mistress");
    fixture_run_months (game, 1);

    g_assert_cmpstr (man->mistress, ==, is_paid ? "Roxanne" : NULL);
    g_assert_cmpstr (man->favours, ==, is_paid ? "1" : NULL);
    g_assert_cmpint (man->cash, ==, is_paid ? 0 : 23);
    g_assert_cmpint (man->last_sp, ==, is_paid ? 2 : 0);
  }
}

static void
test_wealthy_below_him (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 9, 1000);

  society_lady (game, "Roxanne", 8, LADY_WEALTHY, man);
  society_give (game, man, "give my mistress 30 crowns");
  fixture_run_months (game, 1);

  g_assert_cmpint (man->cash, ==, 1000 - 18);
}

/* 4.7.4.2 */
static void
test_warden (void)
{
  static const struct {
    int sl;
    LadyTraits traits;
    int least;
  } cases[] = {
    { 3, LADY_PLAIN, 4 },
    { 6, LADY_PLAIN, 3 },
    { 9, LADY_PLAIN, 2 },
    { 5, LADY_BEAUTIFUL, 3 },
    { 5, LADY_BEAUTIFUL | LADY_WEALTHY, 2 },
    { 12, LADY_BEAUTIFUL | LADY_WEALTHY, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    for (int die = cases[i].least - 1; die <= cases[i].least; die++) {
      g_autoptr (MusterGame) game = fixture_society_game ();
      const MusterSheet *man = society_man (game, "AdT", 8, 1000);

      society_lady (game, "Roxanne", cases[i].sl, cases[i].traits, man);
      society_set (game, man, "fate", "captive");
      society_give (game, man, "seduction");
      society_roll (game, man, "seduction|", die);
      fixture_run_through (game, "escapes");

      g_assert_cmpint (man->fate == MUSTER_FATE_LIVING, ==, die == cases[i].least);
      g_assert_cmpint (man->cash, ==, 1000);
    }
  }
}

static void
test_after_the_warden (void)
{
  for (int die = 1; die <= 6; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 5, 1000);
    const MusterLady *lady = society_lady (game, "Roxanne", 12, LADY_PLAIN, man);

    society_set (game, man, "fate", "captive");
    society_give (game, man, "seduction");
    society_roll (game, man, "seduction|", 6);
    society_roll (game, man, "mistress-fate|", die);
    fixture_run_months (game, 1);

    g_assert_cmpstr (lady->lover, ==, man->mistress ? "AdT" : NULL);
    g_assert_cmpstr (man->favours, ==, man->mistress ? "4" : NULL);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/mistresses/favours-by-level", test_favours_by_level);
  g_test_add_func ("/society/mistresses/favours-outlast-season", test_favours_outlast_season);
  g_test_add_func ("/society/mistresses/favours-lapse-without-society",
                   test_favours_lapse_without_society);
  g_test_add_func ("/society/mistresses/favours-come-once-a-year", test_favours_come_once_a_year);
  g_test_add_func ("/society/mistresses/his-own-favour-goes-first", test_his_own_favour_goes_first);
  g_test_add_func ("/society/mistresses/unpaid-she-leaves", test_unpaid_she_leaves);
  g_test_add_func ("/society/mistresses/wealthy-below-him", test_wealthy_below_him);
  g_test_add_func ("/society/mistresses/warden", test_warden);
  g_test_add_func ("/society/mistresses/after-the-warden", test_after_the_warden);

  return g_test_run ();
}
