/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-birth.h"
#include "muster-ladies.h"
#include "muster-loans.h"
#include "muster-recurring.h"
#include "muster-roster.h"
#include "muster-simulate.h"
#include "muster-society-edit.h"

#define ROSTER                                                                  \
  "Id,Name,SL,Cash,Title,Club,Mistress,Debt,Debt due\n"                         \
  "AdT,Armand de Trévières,9,640,Baron,Hunter's,Roxanne <b>&Co,220,1630-07\n" \
  "BB,Bertrand Bo,3,20,,Red Phillips,Ninon,,\n"

static MusterGame *
show_two_men (MusterWindow *window, MusterGame *(*create) (void) )
{
  g_autoptr (MusterGame) game = create ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (ROSTER, strlen (ROSTER));
  g_autoptr (MusterImportResult) import = muster_roster_import (game, bytes, "roster.csv", NULL);

  g_assert_nonnull (import);
  muster_game_forget_undo (game);
  driver_show_game (window, game, "characters");
  driver_find ("#dossier >> Armand de Trévières");

  return game;
}

static void
pick_month (const char *button, const char *search)
{
  g_autofree char *item = g_strconcat ("@MusterPicker >> @GtkListView >> ", search, NULL);

  driver_click (button);
  driver_find ("@MusterPicker");
  driver_type (search);
  driver_wait_until_gone ("@MusterPicker >> March 1630");
  driver_click (item);
  driver_wait_until_gone ("@MusterPicker");
}

static void
test_sheet (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");

  driver_find ("#header >> Baron · Hunter’s · Roxanne <b>&Co");
  driver_click ("Sheet");
  driver_choose ("#club", "The Frog & Peach");
  driver_click ("@MusterSheetSociety >> Baron");
  driver_click ("@GtkPopover >> None");
  driver_find ("#header >> The Frog & Peach · Roxanne <b>&Co");

  g_assert_true (
    muster_society_edit (game, muster_lady_of (game, armand), "beautiful", "true", NULL));
  driver_find ("#lady >> SL 9 · Beautiful");
  driver_click ("#in-disgrace >> @GtkSwitch");
  driver_find ("#header >> ~In disgrace");
  driver_screenshot_all (window, "society-sheet");

  driver_click ("#lady >> @GtkMenuButton");
  driver_type ("Ninon");
  driver_find ("~She would leave Bertrand Bo");
  driver_screenshot ("society-ladies");
  driver_click ("~She would leave Bertrand Bo");
  DRIVER_WAIT_UNTIL (muster_same (armand->mistress, "Ninon"));
  g_assert_null (muster_sheet_lookup (game, "BB")->mistress);
  driver_choose ("#lady >> @GtkMenuButton", "No mistress");
  DRIVER_WAIT_UNTIL (armand->mistress == NULL);
  driver_click ("#undo_button");
  driver_find ("#lady >> Ninon");

  driver_fill ("#arms-blocks >> @GtkText", "2\n");
  DRIVER_WAIT_UNTIL (muster_portfolio_get (game, armand)->blocks[MUSTER_TRADE_ARMS] == 2);

  fixture_house_rule (game, "rulings/society/value", "0");
  driver_find ("#mistress >> Ninon");
  g_assert_null (driver_lookup (NULL, "#club"));
  g_assert_null (driver_lookup (NULL, "#society_label"));
}

static void
test_what_the_rules_did (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");
  MusterStanding *standing;

  fixture_move (game, armand, fixture_post (game, "commissioner"));
  muster_game_begin (game, "Misfortunes");
  standing = MUSTER_EDIT (game, muster_standing_get (game, armand));
  standing->scars = "limp handsome-scar";
  standing->arrested = muster_game_get_month (game);
  g_assert_true (muster_game_commit (game, NULL));

  driver_click ("Sheet");
  driver_find ("@MusterSheetSociety >> Commissioner of Public Safety");
  driver_find ("A limp · A handsome scar");
  driver_scroll_to (driver_find ("Awaiting a civil trial since March 1630"));
  driver_screenshot ("society-facts");

  muster_shell_show_character (GTK_WIDGET (window), "BB");
  g_assert_null (driver_lookup (NULL, "Lasting wounds"));
}

static void
test_debts (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");

  driver_click ("Sheet");
  driver_click ("220 crowns to the moneylenders");
  driver_pause (400);
  driver_fill ("#owed >> @GtkText", "330\n");
  driver_find ("The moneylenders would lend him 600 crowns.");
  pick_month ("#debts >> @MusterMonthButton", "May 1631");
  driver_find ("Due in May 1631");

  driver_fill ("#new_debt", "110\n");
  driver_find ("Due in September 1630");
  driver_scroll_to (driver_find ("#arms-blocks"));
  driver_screenshot_all (window, "society-debts");
  driver_click ("Write Off");
  DRIVER_WAIT_UNTIL (muster_loans_get_debt (game, armand) == 110);
  driver_click ("#undo_button");

  /* A sum that is half typed goes to the man whom it was typed for. */
  driver_click ("330 crowns to the moneylenders");
  driver_pause (400);
  driver_fill ("#owed >> @GtkText", "440");
  muster_shell_show_character (GTK_WIDGET (window), "BB");
  g_assert_cmpint (muster_loans_get_debt (game, armand), ==, 440 + 110);
  g_assert_null (driver_lookup (NULL, "Write Off"));
  g_assert_cmpint (armand->cash, ==, 640);
}

static const MusterRecurring *
get_repeating_line (MusterGame *game)
{
  g_autoptr (GPtrArray) lines = muster_recurring_list (game, muster_sheet_lookup (game, "AdT"));

  return lines->len == 1 ? lines->pdata[0] : NULL;
}

static void
test_repeating_line (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_peaceful_game);

  driver_click ("Ledger");
  driver_click ("#repeat_check");
  pick_month ("#until_bin", "May 1630");
  driver_fill ("#line_crowns", "-30");
  driver_fill ("#line_sp", "2");
  driver_fill ("#line_text", "A <b>box\n");
  driver_find ("#repeating >> A <b>box");
  driver_find ("-30 crowns · +2 SP · Monthly until May 1630");
  g_assert_cmpint (muster_sheet_lookup (game, "AdT")->cash, ==, 640);

  driver_click ("Edit Repeating Line");
  driver_fill ("#line_crowns", "-99");
  driver_press ("Escape");
  driver_find ("Add Ledger Line");
  driver_click ("Edit Repeating Line");
  driver_fill ("#line_crowns", "-40");
  driver_choose ("#until_bin >> @GtkMenuButton", "No last month");
  driver_screenshot_all (window, "society-repeating");
  driver_click ("Save Repeating Line");
  driver_find ("-40 crowns · +2 SP · Every month");
  g_assert_cmpint (get_repeating_line (game)->until, ==, MUSTER_MONTH_NONE);

  fixture_run_months (game, 1);
  driver_find ("#ledger >> -40");
  driver_find ("#ledger >> +2 SP");
  driver_click ("End Repeating Line");
  DRIVER_WAIT_UNTIL (get_repeating_line (game) == NULL);
  driver_click ("#undo_button");
  driver_find ("#repeating >> A <b>box");
}

static void
overrule (const char *die, const char *meaning)
{
  g_autofree char *button = g_strconcat (die, " >> @GtkMenuButton", NULL);
  g_autofree char *face = g_strconcat (".die-faces >> ", meaning, NULL);

  driver_click (button);
  driver_find (face);
  driver_screenshot ("society-faces");
  driver_click (face);
  driver_wait_until_gone (".die-faces");
}

static void
test_birth_and_inheritance (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);
  const MusterSheet *man;

  driver_click ("#roll_up_button");
  driver_fill ("#id_row >> @GtkText", "New");
  overrule ("#class_die", "Commoner");
  overrule ("#rank_die", "Bastard");
  g_assert_null (driver_lookup (NULL, "#orphan_die"));
  g_assert_null (driver_lookup (NULL, "#title_die"));

  overrule ("#class_die", "Noble");
  overrule ("#rank_die", "First son");
  overrule ("#orphan_die", "His father lives");
  overrule ("#title_die", "Baron");
  overrule ("#father_die", "Wealthy");
  driver_find ("SL 8 · cash 550 · allowance 110");
  driver_find ("#roll_up >> #cash >> 550");
  driver_screenshot_all (window, "society-birth");
  driver_click ("#roll_up >> Add");
  DRIVER_WAIT_UNTIL ((man = muster_sheet_lookup (game, "New")) != NULL);
  g_assert_cmpint (man->sl, ==, 5 + 2 + 1);
  g_assert_cmpint (man->allowance, ==, 110);

  driver_click ("Sheet");
  driver_scroll_to (driver_find ("#inheritance"));
  driver_find ("First son. Father: Baron (Wealthy)");
  driver_screenshot ("society-heir");
  driver_click ("His Father Dies");
  driver_find ("#header >> Baron");
  g_assert_cmpint (man->cash, ==, 550 + 4000);
  driver_wait_until_gone ("His Father Dies");
  driver_click ("#undo_button");
  driver_find ("His Father Dies");
}

static void
test_three_men (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);
  g_autoptr (GPtrArray) rows = NULL;
  g_autofree char *birth = NULL, *figures = NULL;
  const MusterSheet *man;

  driver_click ("#roll_up_button");
  driver_fill ("#id_row >> @GtkText", "New");
  driver_click ("Roll Three");
  driver_click ("Copy for the Player");
  rows = driver_list (driver_find ("#candidates"), "@AdwActionRow");
  g_assert_cmpuint (rows->len, ==, 3);

  /* A look at another of them loses nothing. */
  driver_click_widget (rows->pdata[2]);
  driver_fill ("#roll_up >> #cash >> @GtkText", "333\n");
  driver_click_widget (rows->pdata[1]);
  driver_click_widget (rows->pdata[2]);
  driver_screenshot_all (window, "society-three");
  driver_click ("#roll_up >> Add");
  DRIVER_WAIT_UNTIL ((man = muster_sheet_lookup (game, "New")) != NULL);

  birth = muster_birth_dup_summary (game, man);
  figures = g_strdup_printf ("SL %d · cash 333 *strength %d *", man->sl, man->strength);
  g_assert_cmpstr (adw_preferences_row_get_title (rows->pdata[2]), ==, birth);
  g_assert_true (g_pattern_match_simple (figures, adw_action_row_get_subtitle (rows->pdata[2])));

  driver_click ("#roll_up_button");
  driver_find ("#birth_dice");
  g_assert_null (driver_lookup (NULL, "#candidates"));
  fixture_house_rule (game, "rulings/society/value", "0");
  driver_wait_until_gone ("#birth_dice");
}

static void
test_table (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);

  driver_choose ("#filter_button", "Titles, Clubs, Mistresses and Debts");
  driver_find ("#table >> Baron");
  driver_find ("#table >> 220");
  driver_fill ("#search_entry", "phillips ninon");
  driver_find ("1 character");
  driver_find ("#table >> Red Phillips");

  fixture_house_rule (game, "rulings/society/value", "0");
  driver_fill ("#search_entry", "Bertrand");
  driver_find ("#table >> Regiment");
  g_assert_null (driver_lookup (NULL, "#table >> Club"));
}

static void
test_record_and_ledger (MusterWindow *window)
{
  MusterGame *game = show_two_men (window, fixture_society_game);

  g_assert_true (muster_simulate (game, 20, 3, NULL, NULL));
  muster_shell_show_character (GTK_WIDGET (window), "AdT");
  driver_choose ("#filter_button", "Titles, Clubs, Mistresses and Debts");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find ("#topic_list")),
                              1 + MUSTER_TOPIC_SOCIETY);
  driver_find ("#topic_list >> Society");
  driver_find ("#timeline >> .topic-society");
  g_assert_null (driver_lookup (NULL, "#timeline >> .topic-money"));
  driver_screenshot_all (window, "society-record");

  driver_click ("Ledger");
  driver_find ("#ledger >> ~dues");
  driver_screenshot_all (window, "society-ledger");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/dossier-society/sheet", test_sheet);
  driver_add ("/dossier-society/what-the-rules-did", test_what_the_rules_did);
  driver_add ("/dossier-society/debts", test_debts);
  driver_add ("/dossier-society/repeating-line", test_repeating_line);
  driver_add ("/dossier-society/birth-and-inheritance", test_birth_and_inheritance);
  driver_add ("/dossier-society/three-men", test_three_men);
  driver_add ("/dossier-society/table", test_table);
  driver_add ("/dossier-society/record-and-ledger", test_record_and_ledger);

  return driver_run ();
}
