/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-game-file.h"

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

static void
test_drop_opens_a_game (MusterWindow *window)
{
  g_autoptr (MusterGame) dropped = fixture_game ();
  g_autoptr (MusterGame) open = muster_game_new (NULL);
  g_autoptr (GFile) file = g_file_new_for_path (driver_get_path ("dropped.muster"));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkWidget *handle = gtk_label_new ("dropped.muster");

  g_object_set (dropped, "name", "Dropped", NULL);
  g_assert_true (muster_game_save (dropped, file, NULL, NULL));

  /* This page takes dropped files of its own. */
  driver_show_game (window, open, "characters");
  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  muster_shell_float (GTK_WIDGET (window), handle);
  driver_drag (handle, driver_find ("No Players Yet"));

  driver_find ("#name_label >> Dropped");
}

static void
test_second_window (MusterWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  driver_click ("New Game");
  driver_find ("#name_label");
  driver_press ("ctrl+shift+n");

  DRIVER_WAIT_UNTIL (g_list_length (gtk_application_get_windows (application)) == 2);
  g_assert_nonnull (muster_window_get_game (window));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/habits/search", test_search);
  driver_add ("/habits/drop-opens-a-game", test_drop_opens_a_game);
  driver_add ("/habits/second-window", test_second_window);

  return driver_run ();
}
