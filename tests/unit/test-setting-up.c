/* SPDX-License-Identifier: MIT */

/* A new game's choices, and what the GM may do without its being news. */

#include "config.h"

#include "muster-warnings.h"
#include "published.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define APRIL (MARCH + 1)
#define SEPTEMBER MUSTER_MONTH (1674, 9)

static void
edit (MusterGame *game, const char *who, const char *field, const char *value)
{
  g_autoptr (GError) error = NULL;

  muster_edit_field (game, muster_sheet_lookup (game, who), field, value, &error);
  g_assert_no_error (error);
}

static guint
count_in (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_opening (void)
{
  MusterOpening opening = { SEPTEMBER, 212, "Fleur <de> Lys", "Le Mercure", MUSTER_ARMY_SEASONAL };
  MusterSeed secret;
  g_autoptr (MusterGame) first = NULL;
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *gazette = NULL;

  g_assert_true (muster_secret_generate (&secret, NULL));
  first = muster_game_new_with_opening (&secret, &opening);
  game = saving_reopen (first);
  g_assert_cmpstr (muster_game_get_state (game)->name, ==, "Fleur <de> Lys");
  g_assert_cmpint (muster_game_get_month (game), ==, SEPTEMBER);

  fixture_run_months (game, 2);
  gazette = published_report (game, "gazette", NULL, SEPTEMBER + 1);
  published_assert_has (gazette, "Le Mercure");
  published_assert_has (gazette, "No. 213, October 1674");
}

static void
test_any_month_can_be_first (void)
{
  for (MusterArmyKind army = 0; army < MUSTER_N_ARMY_KINDS; army++) {
    for (MusterMonth month = SEPTEMBER; month < SEPTEMBER + MUSTER_MONTHS_IN_YEAR; month++) {
      g_autoptr (MusterGame) game = fixture_opened_game (month, army);

      /* Into the first month of the next season. */
      fixture_run_months (game, 4 - muster_month_get_place_in_season (month));
      g_assert_cmpint (muster_army_get_force_head (game, 1, MUSTER_SEASON_THIS) != NULL, ==,
                       muster_army_campaigns_in (game, muster_game_get_month (game)));
    }
  }
}

static MusterGame *
create_game (void)
{
  MusterGame *game = fixture_society_game ();

  fixture_man (game, "A", "RFG", MUSTER_RANK_CAPTAIN);
  edit (game, "A", "name", "Armand");

  return game;
}

static void
test_nothing_is_news (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *gazette = NULL, *report = NULL, *log = NULL;

  edit (game, "A", "title", "baron");
  edit (game, "A", "ma", "6");
  fixture_move (game, fixture_unit (game, "QOC"), fixture_unit (game, "brigade-2"));
  g_assert_nonnull (muster_edit_add_regiment (game, "RdN", "Navarre Regiment", "PM", NULL));
  g_assert_nonnull (muster_edit_add_formation (game, MUSTER_LEVEL_BRIGADE, "Swiss Brigade",
                                               fixture_unit (game, "division-4"), NULL));
  g_assert_true (muster_game_is_being_set_up (game));

  fixture_run_months (game, 1);
  g_assert_false (muster_game_is_being_set_up (game));

  gazette = published_report (game, "gazette", NULL, MARCH);
  published_assert_has (gazette, "Armand");
  published_assert_lacks (gazette, "ewcomer");
  published_assert_lacks (gazette, "is entered on the roll");
  published_assert_lacks (gazette, "Drums beat");
  published_assert_lacks (gazette, "new formation");
  published_assert_lacks (gazette, "Navarre Regiment is");

  report = published_report (game, "player", "A", MARCH);
  published_assert_lacks (report, "is entered on the roll");
  published_assert_lacks (report, "Military ability: 6");
  published_assert_has (report, "Brought forward 1000");

  log = published_report (game, "gm", NULL, MARCH);
  published_assert_has (log, "Armand is already known in Paris");
  published_assert_has (log, "The army has a new formation");
}

static void
test_rewinding_sets_up_again (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *gazette = NULL;

  fixture_run_months (game, 1);
  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_true (muster_game_is_being_set_up (game));

  fixture_man (game, "B", "RM", MUSTER_RANK_CAPTAIN);
  fixture_run_months (game, 1);
  gazette = published_report (game, "gazette", NULL, MARCH);
  published_assert_lacks (gazette, "is entered on the roll");
}

static void
test_a_later_man_is_a_newcomer (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *gazette = NULL, *report = NULL;

  fixture_run_months (game, 1);
  fixture_man (game, "B", "RM", MUSTER_RANK_CAPTAIN);
  edit (game, "B", "ma", "6");
  fixture_run_months (game, 1);

  gazette = published_report (game, "gazette", NULL, APRIL);
  published_assert_has (gazette, "is entered on the roll of the Royal Marines");
  report = published_report (game, "player", "B", APRIL);
  published_assert_lacks (report, "Military ability: 6");
}

static void
test_an_amendment_is_told_once (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *gazette = NULL, *report = NULL;

  fixture_run_months (game, 1);
  edit (game, "A", "ma", "9");
  edit (game, "A", "ma", "5");
  edit (game, "A", "ma", "6");
  edit (game, "A", "strength", "3");
  edit (game, "A", "strength", "10");
  fixture_set (game, muster_sheet_lookup (game, "A"), "cash",
               muster_sheet_lookup (game, "A")->cash + 7000);
  fixture_set (game, muster_sheet_lookup (game, "A"), "cash",
               muster_sheet_lookup (game, "A")->cash - 6223);
  edit (game, "A", "title", "baron");
  edit (game, "A", "email", "new@example.org");
  fixture_run_months (game, 1);

  report = published_report (game, "player", "A", APRIL);
  g_assert_cmpuint (count_in (report, "Military ability:"), ==, 1);
  published_assert_has (report, "Military ability: 6");
  published_assert_lacks (report, "Strength:");
  published_assert_has (report, "+777");
  published_assert_lacks (report, "7000");
  published_assert_lacks (report, "new@example.org");

  gazette = published_report (game, "gazette", NULL, APRIL);
  published_assert_lacks (gazette, "Military ability");
  published_assert_lacks (gazette, "Title:");
}

static void
assert_brigade (MusterGame *game, const char *regiments, const char *brigade)
{
  g_auto (GStrv) ids = g_strsplit (regiments, " ", -1);

  for (char **id = ids; *id != NULL; id++)
    g_assert_cmpstr (fixture_unit (game, *id)->brigade[MUSTER_SEASON_THIS], ==, brigade);
}

static void
test_standing_army (void)
{
  g_autoptr (MusterGame) game = fixture_opened_game (SEPTEMBER, MUSTER_ARMY_STANDING);
  g_autoptr (GPtrArray) warnings = muster_warnings_list (game, MUSTER_SEASON_THIS);

  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpstr (fixture_unit (game, "brigade-1")->name, ==, "Guards Brigade");

  for (int i = 0; i < 2 * MUSTER_MONTHS_IN_YEAR; i++) {
    /* From September, June is nine months on. */
    gboolean is_summer = i % MUSTER_MONTHS_IN_YEAR >= 9;

    g_assert_cmpint (muster_army_get_force_head (game, 1, MUSTER_SEASON_THIS) != NULL, ==,
                     is_summer);
    assert_brigade (game, "RFG CG KM", "brigade-1");
    assert_brigade (game, "69th GR", "brigade-8");
    fixture_run_months (game, 1);
  }
}

static void
test_one_standing_brigade (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterUnitData *guards = fixture_unit (game, "brigade-7");
  g_autoptr (GPtrArray) warnings = NULL;
  gboolean has_fought = FALSE;

  g_assert_true (muster_edit_field (game, guards, "standing-brigade", "true", NULL));
  fixture_brigade (game, "brigade-7", "RFG CG QOC");
  warnings = muster_warnings_list (game, MUSTER_SEASON_THIS);
  MUSTER_FOR_EACH (MusterWarning, warning, warnings)
    g_assert_true (warning->subject != guards);

  for (int i = 0; i < MUSTER_MONTHS_IN_YEAR; i++) {
    g_autoptr (GPtrArray) regiments = NULL;

    fixture_set (game, muster_game_get_state (game), "brigades-wanted", i < 6 ? 2 : 6);
    fixture_run_months (game, 1);
    assert_brigade (game, "RFG CG QOC", "brigade-7");
    has_fought |= muster_army_is_in_field (game, fixture_unit (game, "RFG"));
    regiments = muster_army_list_children (game, guards, MUSTER_SEASON_THIS);
    g_assert_cmpuint (regiments->len, ==, 3);
  }
  g_assert_true (has_fought);
}

static void
test_a_season_of_peace (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *gazette = NULL;

  fixture_house_rule (game, "campaigns/summer/value", "0");
  fixture_run_months (game, 3);
  g_assert_null (muster_army_get_force_head (game, 1, MUSTER_SEASON_THIS));
  g_assert_true (muster_army_is_in_field (game, fixture_unit (game, "FR")));
  gazette = published_report (game, "gazette", NULL, MARCH);
  published_assert_has (gazette, "There will be no campaign next season");

  fixture_run_months (game, 3);
  g_assert_nonnull (muster_army_get_force_head (game, 1, MUSTER_SEASON_THIS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/setting-up/opening", test_opening);
  g_test_add_func ("/setting-up/any-month-can-be-first", test_any_month_can_be_first);
  g_test_add_func ("/setting-up/nothing-is-news", test_nothing_is_news);
  g_test_add_func ("/setting-up/rewinding-sets-up-again", test_rewinding_sets_up_again);
  g_test_add_func ("/setting-up/a-later-man-is-a-newcomer", test_a_later_man_is_a_newcomer);
  g_test_add_func ("/setting-up/an-amendment-is-told-once", test_an_amendment_is_told_once);
  g_test_add_func ("/setting-up/standing-army", test_standing_army);
  g_test_add_func ("/setting-up/one-standing-brigade", test_one_standing_brigade);
  g_test_add_func ("/setting-up/a-season-of-peace", test_a_season_of_peace);

  return g_test_run ();
}
