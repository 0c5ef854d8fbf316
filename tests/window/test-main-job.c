/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"

/* A GM's first evening, from an empty window to a saved game opened again. */

#define MARCH MUSTER_MONTH (1630, 3)
#define ARMY "#army_tree >> "
#define PARIS "#paris_tree >> "
#define INSPECTOR "#inspector >> "
#define ARMAND "Armand de Trévières"

static void
go_to_page (const char *title)
{
  g_autofree char *selector = g_strconcat ("@AdwViewSwitcher >> ", title, NULL);

  driver_click (selector);
}

static MusterGame *
start_with_roster (MusterWindow *window)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autofree char *roster = g_canonicalize_filename (
    g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "roster.csv", NULL), NULL);
  MusterGame *game;

  driver_click ("New Game");
  driver_find (ARMY "#brigade-1");

  /* A new game's dice are its own, and a test needs the same ones every time. */
  game = muster_window_get_game (window);
  muster_game_begin (game, "Fix the Dice");
  MUSTER_EDIT (game, muster_game_get_state (game))->secret = secret.hex;
  g_assert_true (muster_game_commit (game, NULL));

  go_to_page ("Characters");
  driver_click ("Import Roster…");
  driver_choose_file (roster);
  driver_find ("#table >> " ARMAND);

  return game;
}

static void
arrange_army (void)
{
  go_to_page ("Army");
  driver_drag (driver_find (PARIS "#CG"), driver_find (ARMY "#brigade-1"));
  driver_find (ARMY "#CG");
  driver_drag (driver_find (ARMY "#PM"), driver_find (ARMY "#GR"));
  driver_find ("@AdwToastWidget >> ~Swap the Picardy Musketeers");

  driver_click (ARMY "#CG");
  driver_fill (INSPECTOR "#name", "Red Guard\n");
  driver_click (ARMY "#brigade-1");
  driver_fill (INSPECTOR "#name", "Guards Brigade\n");
  driver_find (ARMY "Guards Brigade");
}

static void
give_orders (void)
{
  go_to_page ("Orders");
  driver_click (ARMAND);
  driver_click ("@GtkTextView");
  driver_type ("At the front:\nobjective mention\nset death die to 10 but never poltroon");
  driver_press ("ctrl+Return");
  driver_find ("1 of 24 in");
}

/* Other men's dice may put a question to the GM on the way. */
static void
step_through (MusterGame *game, const char *step)
{
  while (!muster_runner_has_run (game, MARCH, muster_step_lookup (step)))
    driver_click (driver_lookup (NULL, "Accept All Defaults") ? "Accept All Defaults"
                                                              : "Next Step");
}

static void
run_march (MusterGame *game)
{
  GtkWidget *card;

  go_to_page ("Month");
  step_through (game, "fates");

  card = gtk_widget_get_ancestor (driver_find ("Death roll for " ARMAND),
                                  g_type_from_name ("MusterEventCard"));
  driver_click_widget (driver_find_in (card, "Overrule"));
  driver_fill ("#dice_entry", "1 2\n");
  driver_find ("Overruled");
  step_through (game, "fates");
  driver_screenshot ("main-job-month");

  driver_click ("#back_button");
  g_assert_false (muster_runner_has_run (game, MARCH, muster_step_lookup ("fates")));

  step_through (game, "close");
  driver_find ("March 1630 is finished");
}

static void
read_history (void)
{
  go_to_page ("Characters");
  driver_click ("#table >> " ARMAND);
  driver_choose ("#topic_list", "Casualties");
  driver_click ("#timeline >> ~Death roll for");
  driver_find ("#timeline >> Overruled");
}

static void
print_gazette (void)
{
  const char *path = driver_get_path ("gazette.pdf");
  g_autofree char *text = NULL;

  go_to_page ("Reports");
  driver_find ("~Page 1 of");
  driver_click ("#print_button");
  driver_print_to_file (path);
  driver_find ("Sent to the printer");

  g_assert_true (g_spawn_sync (NULL, (char *[]){ "pdftotext", (char *) path, "-", NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "March 1630"));
  g_assert_nonnull (strstr (text, "Red Guard"));
}

static MusterGame *
save_quit_and_reopen (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  MusterWindow *window;

  driver_click ("#save_button");
  driver_choose_file (driver_get_path ("first.muster"));
  driver_wait_until_gone ("#unsaved_mark");
  driver_press ("ctrl+q");
  DRIVER_WAIT_UNTIL (gtk_application_get_windows (application) == NULL);

  window = muster_window_new (application);
  gtk_window_present (GTK_WINDOW (window));
  driver_click ("#recent_list >> first.muster");
  driver_find ("#name_label");

  return muster_window_get_game (window);
}

static void
assert_everything_is_there (MusterGame *game)
{
  const MusterEvent *death = fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "AdT");

  g_assert_cmpint (muster_game_get_month (game), ==, MARCH + 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ARRIVED, NULL), ==, 24);
  g_assert_cmpstr (fixture_unit (game, "CG")->name, ==, "Red Guard");
  g_assert_cmpstr (fixture_unit (game, "brigade-1")->name, ==, "Guards Brigade");
  g_assert_cmpstr (fixture_unit (game, "CG")->brigade[MUSTER_SEASON_THIS], ==, "brigade-1");
  g_assert_cmpstr (fixture_unit (game, "GR")->brigade[MUSTER_SEASON_THIS], ==, "brigade-1");
  g_assert_cmpstr (fixture_unit (game, "PM")->brigade[MUSTER_SEASON_THIS], ==, "brigade-2");
  g_assert_cmpstr (death->dice, ==, "1 2");
  g_assert_true (death->overruled);
  g_assert_cmpint (fixture_total (death->target), <=, 10);
  g_assert_nonnull (
    strstr (fixture_event (game, MUSTER_EVENT_MENTION_ROLL, "AdT")->target, "objective=-1"));
  g_assert_cmpint (muster_runner_get_rewind_month (game), ==, MARCH);
}

static void
test_main_job (MusterWindow *window)
{
  MusterGame *game = start_with_roster (window);

  arrange_army ();
  give_orders ();
  run_march (game);
  read_history ();
  print_gazette ();

  assert_everything_is_there (save_quit_and_reopen ());
  driver_find (ARMY "Guards Brigade");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/main-job", test_main_job);

  return driver_run ();
}
