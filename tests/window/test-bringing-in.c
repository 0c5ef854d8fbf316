/* SPDX-License-Identifier: MIT */

/* A game that has run for years elsewhere, from the empty window to its first published month. */

#include "config.h"

#include "driver.h"
#include "intake.h"
#include "muster-ladies.h"
#include "published.h"

#define ARMY "#army_tree >> "
#define PARIS "#paris_tree >> "
#define SEPTEMBER MUSTER_MONTH (1674, 9)

static void
go_to_page (const char *title)
{
  g_autofree char *selector = g_strconcat ("@AdwViewSwitcher >> ", title, NULL);

  driver_click (selector);
}

static char *
dup_case_path (const char *name)
{
  return g_canonicalize_filename (
    g_test_get_filename (G_TEST_DIST, "data", "running-game", name, NULL), NULL);
}

static MusterGame *
begin (MusterWindow *window)
{
  MusterSeed secret = muster_secret_from_number (1);
  MusterGame *game;

  driver_click ("New Game…");
  driver_find ("Begin");
  driver_type ("Fleur de Lys");
  driver_choose ("#month_list", "September");
  driver_fill ("#year_button >> @GtkText", "1674");
  driver_fill ("#gazette_row >> @GtkText", "Le Mercure");
  driver_fill ("#number_button >> @GtkText", "212");
  driver_click ("Standing brigades");
  driver_screenshot_all (window, "new-game");
  driver_click ("Begin");
  driver_find ("#month_label >> September 1674 · Setting up");

  /* A new game's dice are its own, and a test needs the same ones every time. */
  game = muster_window_get_game (window);
  muster_game_begin (game, "Fix the Dice");
  MUSTER_EDIT (game, muster_game_get_state (game))->secret = secret.hex;
  g_assert_true (muster_game_commit (game, NULL));

  return game;
}

static void
import_roster (MusterWindow *window)
{
  g_autofree char *roster = dup_case_path ("roster.csv");

  go_to_page ("Characters");
  driver_click ("Import Roster…");
  driver_choose_file (roster);
  driver_find ("23 columns recognised");
  driver_find ("1 thing to settle first");
  driver_screenshot_all (window, "import-preview");
  driver_click ("#Régiment de Navarre >> Create");
  driver_find ("12 new · 0 changed · 0 unchanged");
  driver_screenshot ("import-settled");
  driver_click ("#import_button");
  driver_find ("#table >> Claude de Bresse");
}

static void
take_in_mail (void)
{
  g_autofree char *folder = dup_case_path ("september");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  go_to_page ("Orders");
  driver_drop_files (driver_find ("@MusterPage >> #name_label"), driver_find ("@GtkTextView"),
                     (const char *const *) paths->pdata);
  driver_find ("~12 messages stored · 1 waits for you");
  driver_screenshot ("running-game-mail");

  /* Leo writes from work. */
  driver_find ("#who_label >> Olivier Sansterre");
  driver_click ("~Store, and Add leo.marsh@work.example.org");
}

static void
run_and_publish (MusterGame *game)
{
  go_to_page ("Month");
  driver_screenshot ("running-game-checklist");
  while (muster_game_get_month (game) == SEPTEMBER)
    driver_click (driver_lookup (NULL, "#defaults_button") ? "#defaults_button" : "Run to the End");

  driver_click ("Publish…");
  driver_screenshot ("running-game-publish");
  driver_click ("Publish the Month…");
  driver_choose_file (driver_get_path (""));
  driver_find ("~“Fleur");
  g_assert_nonnull (muster_edition_get (game, SEPTEMBER)->published);
}

static void
test_running_game (MusterWindow *window)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  MusterGame *game = begin (window);
  g_autofree char *gazette = NULL, *report = NULL, *orders = NULL;

  import_roster (window);
  take_in_mail ();
  run_and_publish (game);
  g_test_message ("From the empty window to the published month: %.0f s",
                  g_timer_elapsed (timer, NULL));

  orders = intake_dup_orders (game, "JlR", SEPTEMBER);
  published_assert_has (orders, "volunteer");
  g_assert_true (muster_army_is_in_field (game, fixture_unit (game, "KM")) ==
                 muster_army_is_in_field (game, fixture_unit (game, "RFG")));
  g_assert_cmpstr (fixture_unit (game, "KM")->brigade[MUSTER_SEASON_THIS], ==, "brigade-1");

  gazette = published_report (game, "gazette", NULL, SEPTEMBER);
  published_assert_has (gazette, "Le Mercure");
  published_assert_has (gazette, "No. 212, September 1674");
  published_assert_has (gazette, "will be At Home at Bothwell's");
  published_assert_lacks (gazette, "ewcomer");
  published_assert_lacks (gazette, "new regiment");

  report = published_report (game, "player", "EdS", SEPTEMBER);
  published_assert_has (report, "Brought forward 860");
  published_assert_lacks (report, "The GM edits");
}

static void
import_text (const char *csv)
{
  const char *path = driver_get_path ("in.csv");

  g_assert_true (g_file_set_contents (path, csv, -1, NULL));
  driver_choose ("#roster_button", "Import Characters, Ladies or History…");
  driver_choose_file (path);
  driver_find ("#preview");
}

static void
pick (const char *button, const char *text)
{
  driver_click (button);
  driver_find ("@MusterPicker");
  driver_type (text);
  driver_press ("Return");
  driver_wait_until_gone ("@MusterPicker");
}

static MusterGame *
show_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_opened_game (SEPTEMBER, MUSTER_ARMY_SEASONAL);

  fixture_man (game, "A", "KM", MUSTER_RANK_CAPTAIN);
  driver_show_game (window, game, "characters");

  return muster_window_get_game (window);
}

static void
test_columns_and_matches (MusterWindow *window)
{
  MusterGame *game = show_game (window);
  const MusterSheet *man;

  import_text ("Id,Name,<b>Loot</b>,Regiment,Rank,Club,Post\n"
               "B,Bo & Co,77,Northerners,Captain,Hunterz Lodge,\n"
               "C,Cy,5,,Bdr General,,Guards Brigadier\n");
  driver_find ("3 things to settle first");
  driver_screenshot ("import-lacks");
  pick ("#<b>Loot</b> >> Ignore", "cash");
  pick ("#Northerners >> Match…", "picardy");
  pick ("#Hunterz Lodge >> Match…", "leave out");
  driver_click ("#Guards Brigadier >> Create");
  driver_find ("A post in a new brigade, the Guards Brigade");
  g_assert_null (muster_sheet_lookup (game, "B"));
  driver_click ("#import_button");

  driver_find ("#table >> Bo & Co");
  man = muster_sheet_lookup (game, "B");
  g_assert_cmpint (man->cash, ==, 77);
  g_assert_cmpstr (man->regiment, ==, "PM");
  g_assert_cmpstr (fixture_holder (game, "brigade-9-commander")->id, ==, "C");

  driver_click ("#undo_button");
  g_assert_null (muster_sheet_lookup (game, "B"));
  g_assert_null (muster_army_lookup (game, "brigade-9"));
}

static void
test_ladies_and_history (MusterWindow *window)
{
  MusterGame *game = show_game (window);

  import_text ("Lady,SL,Attributes,Lover\nSue Briquet,4,BW,A\n");
  driver_find ("#kind_row >> Ladies");
  driver_click ("#import_button");
  DRIVER_WAIT_UNTIL (muster_lady_of (game, muster_sheet_lookup (game, "A")) != NULL);

  import_text ("Id,Month,Event\nA,June 1671,Wounded at Arras\n");
  driver_find ("#kind_row >> Earlier history");
  driver_click ("#import_button");
  driver_find ("Wounded at Arras");
  driver_screenshot ("earlier-history");
  driver_click ("Delete This Line");
  driver_wait_until_gone ("Wounded at Arras");
  driver_click ("#undo_button");
  driver_find ("Wounded at Arras");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/bringing-in/running-game", test_running_game);
  driver_add ("/bringing-in/columns-and-matches", test_columns_and_matches);
  driver_add ("/bringing-in/ladies-and-history", test_ladies_and_history);

  return driver_run ();
}
