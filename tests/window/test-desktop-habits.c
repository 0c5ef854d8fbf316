/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-game-file.h"
#include "muster-page-table.h"
#include "muster-sample.h"

/* Fewer than the long lists have rows. */
#define MAX_TAB_STOPS 60

static void
search_for (const char *text)
{
  driver_press ("ctrl+k");
  driver_find ("@MusterPicker");
  driver_type (text);
  driver_press ("Return");
}

static void
test_search (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_true (muster_edit_field (game, fixture_man (game, "ZZ", "KM", MUSTER_RANK_MAJOR), "name",
                                    "Zéphyrin <Z>", NULL));
  driver_show_game (window, game, "month");

  search_for ("zephyrin");
  driver_find ("#dossier >> Zéphyrin <Z>");
  search_for ("royal marines");
  driver_find ("#inspector >> #title_label >> Royal Marines");
  driver_screenshot_all (window, "search");
  search_for ("medals best");
  driver_find ("#table_view >> Medals, best first");
}

static GFile *
save_game_called (const char *name)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *file_name = g_strconcat (name, ".muster", NULL);
  GFile *file = g_file_new_for_path (driver_get_path (file_name));

  g_object_set (game, "name", name, NULL);
  g_assert_true (muster_game_save (game, file, NULL, NULL));

  return file;
}

/* These pages take dropped files of their own. */
static void
test_drop_opens_a_game (MusterWindow *window)
{
  static const char *const pages[] = { "characters", "orders" };
  g_autoptr (GFile) file = save_game_called ("Dropped");
  g_autoptr (GSList) files = g_slist_append (NULL, file);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (
    (GdkContentProvider *[]){ gdk_content_provider_new_typed (G_TYPE_FILE, file),
                              gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files) },
    2);
  GtkWidget *handle = gtk_label_new ("Dropped.muster");

  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  muster_shell_float (GTK_WIDGET (window), handle);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autoptr (MusterGame) open = muster_game_new (NULL);

    driver_show_game (window, open, pages[i]);
    driver_drag (handle, driver_find ("@AdwStatusPage"));
    driver_find ("#name_label >> Dropped");
  }
}

static void
test_second_window (MusterWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  driver_click ("New Game…");
  driver_click ("Begin");
  driver_find ("#name_label");
  driver_press ("ctrl+shift+n");

  DRIVER_WAIT_UNTIL (g_list_length (gtk_application_get_windows (application)) == 2);
  g_assert_nonnull (muster_window_get_game (window));
}

static void
test_two_games (MusterWindow *first)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (first));
  g_autoptr (GFile) north = save_game_called ("North");
  g_autoptr (GFile) south = save_game_called ("South");
  GtkWindow *second;

  g_application_open (G_APPLICATION (application), (GFile *[]){ north, south, north }, 3, "");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 2);
  second = driver_get_top_window ();
  driver_find_in (GTK_WIDGET (first), "#name_label >> North");
  driver_find_in (GTK_WIDGET (second), "#name_label >> South");

  g_object_set (muster_window_get_game (first), "name", "Far North", NULL);
  g_object_set (muster_window_get_game (MUSTER_WINDOW (second)), "name", "Far South", NULL);
  gtk_widget_activate_action (GTK_WIDGET (second), "win.undo", NULL);
  g_assert_cmpstr (gtk_window_get_title (second), ==, "South");

  /* The one with nothing to lose closes, and the other asks. */
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  driver_find ("~“Far North” has unsaved changes");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 1);
}

static int
count_tab_stops (MusterWindow *window)
{
  GtkWidget *first = driver_find ("#rename_button");
  int n_stops = 0;

  gtk_widget_grab_focus (first);
  do
    g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
  while (++n_stops < MAX_TAB_STOPS && !gtk_widget_is_focus (first));

  return n_stops;
}

static void
test_tab_goes_round (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  fixture_run_through (game, "fates");
  driver_show_game (window, game, NULL);

  for (const MusterPageInfo *page = muster_page_table; page->name != NULL; page++) {
    int n_stops;

    muster_window_show_page (window, page->name);
    driver_settle ();
    n_stops = count_tab_stops (window);
    g_test_message ("%d stops on %s", n_stops, page->name);
    g_assert_cmpint (n_stops, <, MAX_TAB_STOPS);
  }

  driver_press ("ctrl+f");
  driver_type ("medals");
  driver_find ("@MusterPage >> #search_entry >> medals");
}

static void
test_selected_commander_dies (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *colonel = fixture_man (game, "ZZ", "KM", MUSTER_RANK_COLONEL);
  g_autofree char *named = g_strconcat ("~", colonel->name, NULL);

  driver_show_game (window, game, "orders");
  muster_shell_show_unit (GTK_WIDGET (window), "KM");
  driver_press ("Right Right");
  driver_find_in (driver_find ("#inspector >> #title_label"), named);

  g_assert_true (muster_edit_field (game, colonel, "fate", "dead", NULL));
  driver_wait_until_gone (named);
  muster_window_show_page (window, "orders");
  driver_find ("Nobody to Give Orders");

  driver_press ("ctrl+z");
  driver_find (named);
  muster_window_show_page (window, "army");
  driver_find_in (driver_find ("#army_tree >> #KM"), named);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/habits/search", test_search);
  driver_add ("/habits/drop-opens-a-game", test_drop_opens_a_game);
  driver_add ("/habits/second-window", test_second_window);
  driver_add ("/habits/two-games", test_two_games);
  driver_add ("/habits/tab-goes-round", test_tab_goes_round);
  driver_add ("/habits/selected-commander-dies", test_selected_commander_dies);

  return driver_run ();
}
