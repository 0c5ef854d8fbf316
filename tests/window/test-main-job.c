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
#define PDF_END "%%EOF\n"

static void
go_to_page (const char *title)
{
  g_autofree char *selector = g_strconcat ("@AdwViewSwitcher >> ", title, NULL);

  driver_click (selector);
}

/* A new game's dice are its own, and a test needs the same ones every time. */
static MusterGame *
fix_the_dice (MusterWindow *window)
{
  MusterSeed secret = muster_secret_from_number (1);
  MusterGame *game;

  driver_find (ARMY "#brigade-1");
  game = muster_window_get_game (window);
  muster_game_begin (game, "Fix the Dice");
  MUSTER_EDIT (game, muster_game_get_state (game))->secret = secret.hex;
  g_assert_true (muster_game_commit (game, NULL));

  return game;
}

static void
choose_roster (void)
{
  g_autofree char *roster = g_canonicalize_filename (
    g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "roster.csv", NULL), NULL);

  driver_choose_file (roster);
  driver_find ("~are new to Paris");
  driver_press ("Return");
  driver_find ("#table >> " ARMAND);
}

static void
import_roster (void)
{
  go_to_page ("Characters");
  driver_click ("Import Roster…");
  choose_roster ();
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
type_orders (void)
{
  driver_type ("At the front:\nobjective mention\nset death die to 10 but never poltroon");
  driver_press ("ctrl+Return");
  driver_find ("1 of 24 in");
}

static void
give_orders (void)
{
  go_to_page ("Orders");
  driver_click (ARMAND);
  driver_click ("@GtkTextView");
  type_orders ();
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

/* The print backend may still be writing when it has taken the job. */
static gboolean
is_whole_pdf (const char *path)
{
  g_autofree char *data = NULL;
  gsize length;

  return g_file_get_contents (path, &data, &length, NULL) && length > strlen (PDF_END) &&
         g_str_equal (data + length - strlen (PDF_END), PDF_END);
}

static void
assert_printed (const char *path)
{
  g_autofree char *text = NULL;

  driver_find ("Sent to the printer");
  DRIVER_WAIT_UNTIL (is_whole_pdf (path));
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "pdftotext", (char *) path, "-", NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "March 1630"));
  g_assert_nonnull (strstr (text, "Red Guard"));
}

static void
print_gazette (void)
{
  const char *path = driver_get_path ("gazette.pdf");

  go_to_page ("Reports");
  driver_find ("~Page 1 of");
  driver_click ("#print_button");
  driver_print_to_file (path);
  assert_printed (path);
}

/* Answers the chooser that Save has opened. */
static MusterWindow *
save_quit_and_start_again (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  MusterWindow *window;

  driver_choose_file (driver_get_path ("first.muster"));
  driver_wait_until_gone ("#unsaved_mark");
  driver_press ("ctrl+q");
  DRIVER_WAIT_UNTIL (gtk_application_get_windows (application) == NULL);

  window = muster_window_new (application);
  gtk_window_present (GTK_WINDOW (window));
  driver_find ("#recent_list >> first.muster");

  return window;
}

static void
assert_everything_is_there (MusterWindow *window)
{
  const MusterEvent *death;
  MusterGame *game;

  driver_find (ARMY "Guards Brigade");
  game = muster_window_get_game (window);
  death = fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "AdT");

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
test_by_pointer (MusterWindow *window)
{
  MusterGame *game;

  driver_click ("New Game…");
  driver_click ("Begin");
  game = fix_the_dice (window);
  import_roster ();
  arrange_army ();
  give_orders ();
  run_march (game);
  read_history ();
  print_gazette ();

  driver_click ("#save_button");
  window = save_quit_and_start_again ();
  driver_click ("#recent_list >> first.muster");
  assert_everything_is_there (window);
}

/* The same by keyboard alone */

static guint
count (const char *selector)
{
  g_autoptr (GPtrArray) found = driver_list (NULL, selector);

  return found->len;
}

static void
pick (const char *keys, const char *text)
{
  driver_press (keys);
  driver_find ("@MusterPicker");
  driver_type (text);
  driver_press ("Return");
  driver_wait_until_gone ("@MusterPicker");
}

static void
rename_by_keys (const char *name)
{
  driver_press_until ("Tab", INSPECTOR "#name");
  driver_press ("ctrl+a");
  driver_type (name);
}

static void
arrange_army_by_keys (void)
{
  pick ("ctrl+k", "cardinal's guard");
  pick ("ctrl+m", "1st brigade");
  rename_by_keys ("Red Guard\n");
  pick ("ctrl+k", "picardy");
  pick ("ctrl+shift+m", "gascon");
  driver_press_until ("Up", ARMY "#brigade-1");
  rename_by_keys ("Guards Brigade\n");
}

static void
give_orders_by_keys (void)
{
  driver_press ("alt+3 ctrl+f");
  driver_type ("armand de t\n");
  driver_press ("alt+t");
  type_orders ();
}

static void
step_through_by_keys (MusterGame *game, const char *step)
{
  while (!muster_runner_has_run (game, MARCH, muster_step_lookup (step)))
    driver_press (driver_lookup (NULL, "Accept All Defaults") ? "alt+d" : "alt+Right");
}

static void
run_march_by_keys (MusterGame *game)
{
  driver_press ("alt+4");
  step_through_by_keys (game, "fates");

  driver_press ("ctrl+f");
  driver_type ("death roll for armand");
  DRIVER_WAIT_UNTIL (count ("@MusterEventCard") == 1);
  driver_press_until ("Tab", "Overrule");
  driver_press ("Return");
  driver_find ("#dice_entry");
  driver_type ("1 2\n");
  driver_find ("Overruled");
  step_through_by_keys (game, "fates");

  driver_press ("alt+Left");
  g_assert_false (muster_runner_has_run (game, MARCH, muster_step_lookup ("fates")));

  step_through_by_keys (game, "close");
  driver_find ("March 1630 is finished");
}

static void
read_history_by_keys (void)
{
  pick ("ctrl+k", "armand de t");
  driver_press_until ("Tab", "#timeline");
  driver_press_until ("Down", "#timeline >> ~Death roll for");
  driver_press ("Tab space");
  driver_find ("#timeline >> Overruled");
}

static void
print_gazette_by_keys (void)
{
  const char *path = driver_get_path ("keyed.pdf");

  driver_press ("alt+7");
  driver_find ("~Page 1 of");
  driver_press ("ctrl+p");
  driver_find ("Print to File");
  driver_press_until ("Tab", "Print to File");
  driver_press ("space");
  driver_press_until ("Tab", "@GtkPrinterOptionWidget >> ~.pdf");
  driver_press ("space");
  driver_choose_file (path);
  driver_press ("alt+p");
  assert_printed (path);
}

static void
test_by_keyboard (MusterWindow *window)
{
  MusterGame *game;

  driver_press ("ctrl+n");
  driver_find ("Begin");
  driver_press ("Return");
  game = fix_the_dice (window);
  driver_press ("alt+2 alt+i");
  choose_roster ();
  arrange_army_by_keys ();
  give_orders_by_keys ();
  run_march_by_keys (game);
  read_history_by_keys ();
  print_gazette_by_keys ();

  driver_press ("ctrl+s");
  window = save_quit_and_start_again ();
  driver_press_until ("Tab", "#recent_list >> first.muster");
  driver_press ("Return");
  assert_everything_is_there (window);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/main-job/by-pointer", test_by_pointer);
  driver_add ("/main-job/by-keyboard", test_by_keyboard);

  return driver_run ();
}
