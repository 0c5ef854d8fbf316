/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chat.h"
#include "driver.h"
#include "frames.h"
#include "muster-army.h"
#include "muster-character.h"
#include "muster-game-file.h"
#include "muster-page-table.h"
#include "muster-runner.h"
#include "muster-sheet.h"
#include "muster-shell.h"
#include "muster-simulate.h"

/* Usage: measure-actions FILE [-p /bench/CASE] */

#define ROUNDS 3

static MusterGame *game;

/* Lets the window come to rest after something that is not itself measured. */
static void
prepare (MusterWindow *window, const char *page)
{
  frames_begin (GTK_WIDGET (window));
  if (muster_window_get_game (window) == NULL)
    muster_window_set_game (window, game, NULL);
  g_assert_nonnull (muster_window_show_page (window, page));
  frames_end ();
}

static void
measure_page (MusterWindow *window, const char *kind, const char *page)
{
  g_autofree char *name = g_strjoin (":", kind, page, NULL);

  frames_begin (GTK_WIDGET (window));
  g_assert_nonnull (muster_window_show_page (window, page));
  frames_report (name);
}

static void
measure_action (GtkWidget *widget, const char *action, const char *name)
{
  frames_begin (widget);
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
  frames_report (name);
}

static void
measure_switching (MusterWindow *window)
{
  const MusterPageInfo *first = muster_page_table;

  frames_begin (GTK_WIDGET (window));
  muster_window_set_game (window, game, NULL);
  frames_report ("show-game");

  for (const MusterPageInfo *page = first + 1; page->name != NULL; page++)
    measure_page (window, "first-visit", page->name);

  /* After a change, which every page has to catch up with. */
  for (int i = 0; i < ROUNDS; i++) {
    g_autofree char *name = g_strdup_printf ("Round %d", i);

    frames_begin (GTK_WIDGET (window));
    g_object_set (game, "name", name, NULL);
    frames_end ();

    for (const MusterPageInfo *page = first; page->name != NULL; page++)
      measure_page (window, "switch", page->name);
  }
}

/* The row of @selector's that stands for a unit of @level, after @n_before others that do. */
static GtkWidget *
find_row (const char *selector, MusterLevel level, int n_before)
{
  g_autoptr (GPtrArray) rows = driver_list (NULL, selector);

  for (guint i = 0; i < rows->len; i++) {
    const MusterUnitData *unit = muster_army_lookup (game, gtk_widget_get_name (rows->pdata[i]));

    if (unit != NULL && unit->level == level && n_before-- == 0)
      return rows->pdata[i];
  }

  g_error ("%s shows no such unit", selector);
}

static void
measure_dragging (MusterWindow *window)
{
  prepare (window, "army");

  for (int i = 0; i < ROUNDS; i++) {
    GtkWidget *regiment = find_row ("#paris_tree >> @MusterArmyRow", MUSTER_LEVEL_REGIMENT, i);
    GtkWidget *brigade = find_row ("#army_tree >> @MusterArmyRow", MUSTER_LEVEL_BRIGADE, 0);
    const MusterUnitData *moved = muster_army_lookup (game, gtk_widget_get_name (regiment));

    frames_begin (GTK_WIDGET (window));
    driver_drag_begin (regiment);
    driver_drag_over (brigade, 0.5, 0.5);
    frames_report ("drag");

    frames_begin (GTK_WIDGET (window));
    driver_drop ();
    frames_report ("drop");
    g_assert_nonnull (moved->brigade[MUSTER_SEASON_THIS]);

    measure_action (GTK_WIDGET (window), "win.undo", "undo:army");
    g_assert_null (moved->brigade[MUSTER_SEASON_THIS]);
  }
}

static void
measure_inspector (MusterWindow *window)
{
  static const char *const regiments[ROUNDS] = { "KM", "PM", "DG" };

  prepare (window, "army");

  for (int i = 0; i < ROUNDS; i++) {
    frames_begin (GTK_WIDGET (window));
    muster_shell_show_unit (GTK_WIDGET (window), regiments[i]);
    frames_report ("inspect-regiment");
  }
}

static int
compare_records (gconstpointer a, gconstpointer b)
{
  const MusterJournal *journal = muster_game_get_journal (game);
  g_autoptr (GPtrArray) first =
    muster_journal_list_for_character (journal, (*(const MusterSheet *const *) a)->id);
  g_autoptr (GPtrArray) second =
    muster_journal_list_for_character (journal, (*(const MusterSheet *const *) b)->id);

  return (int) second->len - (int) first->len;
}

static void
measure_dossier (MusterWindow *window, const MusterSheet *man, const char *tab)
{
  g_autofree char *name = g_strconcat ("dossier:", tab, NULL);

  frames_begin (GTK_WIDGET (window));
  muster_shell_show_character (GTK_WIDGET (window), man->id);
  frames_report (name);
}

static void
measure_tab (MusterWindow *window, GPtrArray *men, const char *tab)
{
  g_autofree char *selector = g_strconcat (".dossier-tabs >> ", tab, NULL);
  g_autofree char *name = g_strconcat ("first-visit:", tab, NULL);
  GtkWidget *button = gtk_widget_get_ancestor (driver_find (selector), GTK_TYPE_TOGGLE_BUTTON);

  frames_begin (GTK_WIDGET (window));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  frames_report (name);

  for (int i = 0; i < ROUNDS; i++)
    measure_dossier (window, men->pdata[i], tab);
}

/* Those of the men with the longest records. */
static void
measure_dossiers (MusterWindow *window)
{
  static const char *const other_tabs[] = { "Sheet", "Charts", "Ledger", "Notes" };
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  g_ptr_array_sort (men, compare_records);
  prepare (window, "characters");

  for (int i = 0; i < ROUNDS; i++) {
    const MusterSheet *man = men->pdata[i];

    measure_dossier (window, man, "Record");

    frames_begin (GTK_WIDGET (window));
    g_object_set (muster_game_lookup_character (game, man->id), "cash", man->cash + 1, NULL);
    frames_end ();
    measure_action (GTK_WIDGET (window), "win.undo", "undo:characters");
  }

  for (gsize i = 0; i < G_N_ELEMENTS (other_tabs); i++)
    measure_tab (window, men, other_tabs[i]);
}

static void
measure_month (MusterWindow *window)
{
  MusterMonth month = muster_game_get_month (game);
  GtkWidget *page;

  prepare (window, "month");
  page = GTK_WIDGET (muster_window_show_page (window, "month"));

  for (int i = 0; i < ROUNDS; i++) {
    frames_begin (page);
    g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, NULL), ==,
                     MUSTER_RUN_DONE);
    frames_report ("run-month");

    measure_action (page, "win.undo", "undo:month");
    g_assert_cmpint (muster_game_get_month (game), ==, month);
  }

  for (int i = 1; i <= ROUNDS; i++) {
    frames_begin (page);
    muster_shell_show_page (page, "month", muster_month_get_code (month - i).text);
    frames_report ("show-past-month");
  }
}

static void
measure_typing (MusterWindow *window)
{
  g_autofree char *text = chat_dup_orders (1, TRUE);
  GtkWidget *view;

  prepare (window, "orders");
  view = driver_find ("@MusterOrdersTextView >> @GtkTextView");

  frames_begin (view);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  gtk_widget_grab_focus (view);
  frames_end ();

  for (int i = 0; i < ROUNDS * ROUNDS; i++) {
    frames_begin (view);
    driver_type ("x");
    frames_report ("keystroke");
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  driver_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);

  file = g_file_new_for_commandline_arg (argv[1]);
  game = muster_game_load (file, NULL, &error);
  g_assert_no_error (error);
  muster_simulate_give_orders (game, &error);
  g_assert_no_error (error);

  driver_add ("/bench/switching", measure_switching);
  driver_add ("/bench/dragging", measure_dragging);
  driver_add ("/bench/inspector", measure_inspector);
  driver_add ("/bench/dossiers", measure_dossiers);
  driver_add ("/bench/typing", measure_typing);
  driver_add ("/bench/month", measure_month);

  return driver_run ();
}
