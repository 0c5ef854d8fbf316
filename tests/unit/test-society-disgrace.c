/* SPDX-License-Identifier: MIT */

/* Paris 15 */

#include "config.h"

#include "muster-frontier.h"
#include "muster-loans.h"
#include "society-fixture.h"

/* Runs a month in which each man asks to come home, and returns how many did. */
static int
ask_to_return (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  int n_home = 0;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    society_give (game, man, "return to Paris");
    society_spare (game, man);
  }
  fixture_run_through (game, "aides");
  MUSTER_FOR_EACH (MusterSheet, man, men)
    n_home += !muster_frontier_has (game, man);
  fixture_run_months (game, 1);

  return n_home;
}

static MusterGame *
game_with_gascons_fighting (int week)
{
  MusterGame *game = fixture_society_game ();

  fixture_brigade (game, "brigade-1", "4th");
  society_script_duel (game, society_soldier (game, "AdT", 8, "GR", MUSTER_RANK_PRIVATE),
                       society_soldier (game, "JdV", 8, "GR", MUSTER_RANK_PRIVATE), week, 3);

  return game;
}

static void
test_p42 (void)
{
  g_autoptr (MusterGame) game = game_with_gascons_fighting (2);

  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BANISHED, NULL), ==, 0);

  while (muster_game_get_month (game) < IN_1631 (APRIL))
    g_assert_cmpint (ask_to_return (game), ==, 0);
  g_assert_cmpint (ask_to_return (game), ==, 2);
}

/* The duels of week 1 are fought before step 3, so the two leave in that same month. */
static void
test_comrades_in_week_1 (void)
{
  g_autoptr (MusterGame) game = game_with_gascons_fighting (1);

  fixture_run_through (game, "movement");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BANISHED, NULL), ==, 2);
}

static void
test_comrades_switched_off (void)
{
  g_autoptr (MusterGame) game = game_with_gascons_fighting (2);

  fixture_house_rule (game, "rulings/comrades-duel/value", "0");
  fixture_run_months (game, 2);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DUEL_WON, NULL), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BANISHED, NULL), ==, 0);
}

static void
test_p43 (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (JULY));
  const MusterSheet *man = society_man (game, "AdT", 3, 100);

  g_assert_true (muster_loan_add (game, man, 220, IN_1630 (JULY), NULL));
  fixture_run_months (game, 1);

  society_give (game, man, "return to Paris");
  society_spare (game, man);
  fixture_house_rule (game, "rank-pay/FR/private", "2");
  fixture_set (game, man, "allowance", 98);
  society_run_with_cash (game, man, 200);

  g_assert_true (muster_frontier_has (game, man));
  g_assert_cmpint (man->cash, ==, 80);
  g_assert_cmpint (ask_to_return (game), ==, 1);
}

static void
test_every_cause_must_clear (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 3, 100);

  fixture_set (game, man, "months-away", 1);
  g_assert_true (muster_loan_add (game, man, 9000, IN_1630 (MARCH), NULL));
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (ask_to_return (game), ==, 0);

  fixture_set (game, man, "cash", 9000);
  g_assert_cmpint (ask_to_return (game), ==, 0);
  g_assert_cmpint (ask_to_return (game), ==, 1);
}

static void
test_what_he_loses (void)
{
  static const struct {
    const char *regiment;
    MusterRank rank;
    const char *post;
  } cases[] = {
    { NULL, MUSTER_RANK_LT_GENERAL, "minister-of-war" },
    { NULL, MUSTER_RANK_FIELD_MARSHAL, "france-commander" },
    { NULL, MUSTER_RANK_BRIGADIER_GENERAL, "brigade-3-commander" },
    { "RM", MUSTER_RANK_MAJOR, "brigade-3-adjutant" },
    { "RM", MUSTER_RANK_CAPTAIN, "division-1-aide" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_soldier (game, "AdT", 12, cases[i].regiment, cases[i].rank);

    fixture_move (game, man, fixture_post (game, cases[i].post));
    society_set (game, man, "club", "hunters");
    society_set (game, man, "title", "baron");
    society_lady (game, "Roxanne", 8, LADY_PLAIN, man);
    fixture_set (game, man, "months-away", 2);
    g_assert_cmpint (ask_to_return (game), ==, 0);

    g_assert_null (fixture_holder (game, cases[i].post));
    g_assert_null (muster_club_of (game, man));
    g_assert_cmpint (man->rank, ==, cases[i].rank);
    g_assert_cmpstr (man->regiment, ==, cases[i].regiment);
    g_assert_nonnull (muster_title_of (game, man));
    g_assert_cmpstr (man->mistress, ==, "Roxanne");

    g_assert_cmpint (ask_to_return (game), ==, 0);
    /* A Major's place in his regiment has been filled, as it would be for any staff officer. */
    if (cases[i].rank != MUSTER_RANK_MAJOR)
      g_assert_cmpint (ask_to_return (game), ==, 1);
  }
}

static void
test_civilian_minister (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_official (game, "AdT", 12, "chancellor");

  fixture_set (game, man, "months-away", 1);
  g_assert_cmpint (ask_to_return (game), ==, 0);
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_PRIVATE);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OFFICE_DRAWN, "AdT"), ==, 0);

  g_assert_cmpint (ask_to_return (game), ==, 1);
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_CIVILIAN);
}

static void
test_no_way_out (void)
{
  static const char *const orders[] = {
    "resign from the army",        "apply for Commissioner of Public Safety",
    "apply for Private in the RM", "apply for Subaltern in the RM",
    "Week 1: join the RM",         "join Hunter's",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    for (int n_served = 0; n_served <= 1; n_served++) {
      g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER) - n_served);
      const MusterSheet *man = society_man (game, "AdT", 12, 1000);

      g_test_message ("%s", orders[i]);
      society_set (game, man, "title", "baron");
      fixture_set (game, man, "months-away", 6);
      society_spare (game, man);
      fixture_run_months (game, n_served);
      society_give (game, man, orders[i]);
      society_roll (game, man, "office|commissioner", 6);
      society_run_weeks (game);

      g_assert_true (muster_frontier_has (game, man));
      g_assert_null (muster_club_of (game, man));
    }
  }
}

static void
test_prisoner_goes_when_freed (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_soldier (game, "AdT", 8, "RM", MUSTER_RANK_PRIVATE);

  society_set (game, man, "fate", "captive");
  fixture_set (game, man, "months-away", 2);
  fixture_run_months (game, 1);
  society_give (game, man, "pay the ransom");
  fixture_run_months (game, 1);
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_LIVING);
  g_assert_false (muster_frontier_has (game, man));

  g_assert_cmpint (ask_to_return (game), ==, 0);
  g_assert_cmpint (ask_to_return (game), ==, 0);
  g_assert_cmpint (ask_to_return (game), ==, 1);
}

static void
test_poltroon (void)
{
  for (int is_sent = FALSE; is_sent <= TRUE; is_sent++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_soldier (game, "AdT", 8, "GR", MUSTER_RANK_PRIVATE);

    society_set (game, man, "club", "blue-gables");
    fixture_order (game, man, POLTROONERY, .number = 1);
    society_roll (game, man, "cowardice|", 6);
    fixture_answer (game, "AdT|disgrace|", is_sent ? "send-to-frontier" : "stay");
    society_spare (game, man);
    fixture_run_months (game, 1);

    g_assert_cmpint (muster_society_is_disgraced (game, man), ==, is_sent);
    g_assert_cmpint (ask_to_return (game), ==, !is_sent);
    g_assert_cmpint (muster_club_of (game, man) == NULL, ==, is_sent);
    g_assert_cmpint (ask_to_return (game), ==, !is_sent);
    g_assert_cmpint (ask_to_return (game), ==, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/disgrace/P42", test_p42);
  g_test_add_func ("/society/disgrace/comrades-in-week-1", test_comrades_in_week_1);
  g_test_add_func ("/society/disgrace/comrades-switched-off", test_comrades_switched_off);
  g_test_add_func ("/society/disgrace/P43", test_p43);
  g_test_add_func ("/society/disgrace/every-cause-must-clear", test_every_cause_must_clear);
  g_test_add_func ("/society/disgrace/what-he-loses", test_what_he_loses);
  g_test_add_func ("/society/disgrace/civilian-minister", test_civilian_minister);
  g_test_add_func ("/society/disgrace/no-way-out", test_no_way_out);
  g_test_add_func ("/society/disgrace/prisoner-goes-when-freed", test_prisoner_goes_when_freed);
  g_test_add_func ("/society/disgrace/poltroon", test_poltroon);

  return g_test_run ();
}
