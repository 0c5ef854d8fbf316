/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-ladies.h"

static MusterGame *
start_game (MusterWindow *window, const char *orders)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  g_assert_true (muster_edit_field (game, fixture_man (game, "AH", NULL, MUSTER_RANK_CIVILIAN),
                                    "name", "Aramis <&>", NULL));
  g_assert_true (muster_edit_field (game, fixture_man (game, "PV", NULL, MUSTER_RANK_CIVILIAN),
                                    "name", "Porthos", NULL));
  muster_game_begin (game, "Add a lady");
  MUSTER_EDIT (game, muster_lady_add (game, "Roxanne"))->sl = 8;
  g_assert_true (muster_game_commit (game, NULL));
  fixture_give (game, orders);
  driver_show_game (window, game, "month");

  return game;
}

static void
test_other (MusterWindow *window)
{
  MusterGame *game =
    start_game (window, "Character: AH\nWeek 1: other: race Porthos\nWeek 2: ditto");
  const MusterEvent *roll, *touched;
  g_autofree char *seen = NULL;
  g_autofree char *rolled = NULL;
  MusterThrow throw;

  driver_click ("Run to the End");
  driver_find ("He now has SL 8 and 1000 crowns");
  g_assert_null (driver_lookup (NULL, "#recalled_label"));
  driver_fill ("#dice_entry", "13d6\n");
  driver_find ("~Write dice as 2d6");
  driver_fill ("#dice_entry", "3D8\n");
  seen = g_strdup (gtk_label_get_text (GTK_LABEL (driver_find ("~Total: "))));
  driver_type ("30\t2");
  driver_choose ("#other_button", "Porthos (PV)");
  driver_type ("-30\t-1");
  driver_screenshot_all (window, "month-other");
  driver_click ("@MusterDecisionView >> ~(default)");

  roll = fixture_event (game, MUSTER_EVENT_OTHER_ROLL, "AH");
  throw = muster_event_get_throw (roll);
  rolled = g_strdup_printf ("Total: %d", muster_throw_get_total (&throw));
  g_assert_cmpint (throw.sides, ==, 8);
  g_assert_cmpstr (rolled, ==, seen);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_OTHER_DONE, "AH")->crowns, ==, 30);
  touched = fixture_event (game, MUSTER_EVENT_OTHER_TOUCHED, "PV");
  g_assert_cmpint (touched->crowns, ==, -30);
  g_assert_cmpint (touched->sp, ==, -1);

  /* It calls for dice, so the second week asks again, with the rest filled in. */
  driver_click ("Run to the End");
  driver_find ("#recalled_label");
  driver_find ("#other_button >> Porthos");
  driver_screenshot ("month-other-recalled");
  driver_type ("10\n");
  g_assert_cmpint (muster_sheet_lookup (game, "AH")->cash, ==, 1040);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OTHER_TOUCHED, "PV"), ==, 2);

  driver_click ("#undo_button");
  g_assert_cmpint (muster_sheet_lookup (game, "AH")->cash, ==, 1030);
}

static void
overrule (const char *dice)
{
  driver_click ("Overrule");
  driver_find ("@MusterOverrulePopover");
  driver_type (dice);
  driver_press ("Return");
}

static void
test_overrule_courting (MusterWindow *window)
{
  MusterGame *game = start_game (window, "Character: AH\nWeek 1: court Roxanne");

  fixture_give (game, "Character: PV\nWeek 4: rest");
  fixture_dice (game, "AH|courting|1", "1");
  fixture_run_through (game, "week-1");
  driver_find ("@MusterRollView >> Life in Paris, rule 7");
  driver_screenshot ("month-courting");
  overrule ("6");
  g_assert_nonnull (muster_lady_of (game, muster_sheet_lookup (game, "AH")));
}

static void
test_overrule_bet (MusterWindow *window)
{
  MusterGame *game = start_game (window, "Character: AH\njoin the Blue Gables\n"
                                         "Week 1: visit my club, gamble 1 bet of 100, cut on 5");

  fixture_give (game, "Character: PV\nWeek 4: rest");
  fixture_dice (game, "AH|house|1-1", "2");
  fixture_dice (game, "AH|bet|1-1", "4");
  fixture_run_through (game, "week-1");
  driver_find ("Aramis <&> wins 100 crowns at the tables.");
  driver_screenshot ("month-bets");
  overrule ("5");
  driver_find ("Aramis <&> loses 50 crowns at the tables.");
}

static void
test_silence (MusterWindow *window)
{
  MusterGame *game = start_game (window, "Character: AH\nWeek 1: rest");

  fixture_run_months (game, 2);
  driver_click ("Go to May 1630");
  driver_find ("That makes 3 months in a row");
  driver_screenshot ("month-silence-checklist");
  driver_click ("Run to the End");
  driver_find ("~for 3 months in a row");
  driver_screenshot ("month-silence");
  driver_click ("Retire him");
  g_assert_false (muster_sheet_is_active (muster_sheet_lookup (game, "PV")));
}

static void
test_civil_trial (MusterWindow *window)
{
  MusterGame *game = start_game (window, "Character: AH\nWeek 1: rest");
  const MusterSheet *man = muster_sheet_lookup (game, "AH");
  MusterStanding *standing;

  muster_game_begin (game, "Arrest");
  standing = MUSTER_EDIT (game, muster_standing_get (game, man));
  standing->arrested = muster_game_get_month (game) - 1;
  standing->arrested_by = "PV";
  g_assert_true (muster_game_commit (game, NULL));
  fixture_dice (game, "AH|civil-trial|", "3");
  fixture_dice (game, "AH|pardon|", "4");

  driver_click ("Run to the End");
  driver_find ("~What is the verdict?");
  overrule ("2");
  driver_find ("@MusterDecisionView >> #fine >> ~(default)");
  driver_screenshot_all (window, "month-civil-trial");

  driver_click ("@MusterDecisionView >> #death");
  g_assert_false (muster_sheet_is_active (man));
  driver_screenshot ("month-pardon");
  driver_click ("@MusterDecisionView >> #fine");
  g_assert_true (muster_sheet_is_active (man));
  g_assert_cmpint (man->cash, ==, 1000 - 50 * 8);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/society-month/other", test_other);
  driver_add ("/society-month/overrule-courting", test_overrule_courting);
  driver_add ("/society-month/overrule-bet", test_overrule_bet);
  driver_add ("/society-month/civil-trial", test_civil_trial);
  driver_add ("/society-month/silence", test_silence);

  return driver_run ();
}
