/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "driver.h"
#include "muster-character.h"
#include "muster-game-file.h"
#include "muster-game-private.h"

#define QUESTION "Save Changes?"

static const char *
get_name (MusterWindow *window)
{
  MusterGame *game = muster_window_get_game (window);

  return game != NULL ? muster_game_get_state (game)->name : NULL;
}

static void
type_name (const char *name)
{
  driver_click ("#rename_button");
  driver_find ("#name_entry");
  driver_type (name);
}

static void
start_game_named (MusterWindow *window, const char *name)
{
  driver_click ("New Game…");
  driver_click ("Begin");
  type_name (name);
  driver_press ("Return");
  DRIVER_WAIT_UNTIL (muster_same (get_name (window), name));
}

static void
save_as (const char *path)
{
  driver_press ("ctrl+shift+s");
  driver_choose_file (path);
  driver_wait_until_gone ("#unsaved_mark");
}

static void
assert_file_holds (const char *path, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (muster_game_get_state (game)->name, ==, name);
}

static void
test_save_and_reopen (MusterWindow *window)
{
  const char *path = driver_get_path ("fronde.muster");

  driver_screenshot_all (window, "start");
  start_game_named (window, "<b>Épée & cape</b>");
  driver_find ("#unsaved_mark");

  driver_click ("#save_button");
  driver_choose_file (path);
  driver_wait_until_gone ("#unsaved_mark");
  assert_file_holds (path, "<b>Épée & cape</b>");

  driver_press ("ctrl+w");
  driver_find ("#recent_list >> fronde.muster");
  g_assert_null (muster_window_get_game (window));
  driver_screenshot_all (window, "start-recent");

  driver_click ("#recent_list >> <b>Épée & cape</b>");
  driver_find ("#name_label >> <b>Épée & cape</b>");
  g_assert_null (driver_lookup (NULL, "#unsaved_mark"));
}

static void
test_save_takes_half_typed_text (MusterWindow *window)
{
  const char *path = driver_get_path ("game.muster");

  start_game_named (window, "First");
  save_as (path);

  type_name ("Second");
  driver_press ("ctrl+s");
  driver_find ("#name_label >> Second");
  driver_wait_until_gone ("#unsaved_mark");
  assert_file_holds (path, "Second");
}

static void
test_save_as_moves_on (MusterWindow *window)
{
  const char *first = driver_get_path ("first_game.muster");
  const char *second = driver_get_path ("second.muster");

  start_game_named (window, "First");
  save_as (first);

  g_assert_true (g_file_set_contents (second, "to be replaced", -1, NULL));
  type_name ("Second\n");
  save_as (second);
  type_name ("Third\n");
  driver_press ("ctrl+s");
  driver_wait_until_gone ("#unsaved_mark");
  assert_file_holds (first, "First");
  assert_file_holds (second, "Third");

  driver_choose ("#main_menu_button", "Open Recent");
  driver_click ("first_game.muster");
  driver_find ("#name_label >> First");
}

/* A menu item that is replaced loses the click that it was about to get. */
static void
test_open_menu_stays_as_it_is (MusterWindow *window)
{
  GtkRecentManager *manager = gtk_recent_manager_get_default ();
  GtkRecentData game = { .mime_type = "application/x-muster", .app_name = APP_ID, .app_exec = "m" };
  g_autoptr (GtkWidget) item = NULL;

  start_game_named (window, "Kept");
  save_as (driver_get_path ("kept.muster"));
  driver_choose ("#main_menu_button", "Open Recent");
  item = g_object_ref (driver_find ("@GtkPopover >> kept.muster"));

  g_assert_true (gtk_recent_manager_add_full (manager, "file:///later.muster", &game));
  g_signal_emit_by_name (manager, "changed");
  g_assert_true (driver_find ("@GtkPopover >> kept.muster") == item);

  driver_press ("Escape");
  driver_wait_until_gone ("@GtkPopover");
  driver_choose ("#main_menu_button", "Open Recent");
  driver_find ("@GtkPopover >> later.muster");
}

static void
test_question_can_be_cancelled (MusterWindow *window)
{
  static const char *const keys[] = { "ctrl+n", "ctrl+w", "ctrl+q" };

  start_game_named (window, "Precious");

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    driver_press (keys[i]);
    driver_find (QUESTION);
    driver_screenshot ("question");
    driver_click ("Cancel");
    driver_find ("#name_label >> Precious");
  }

  driver_click ("@GtkWindowControls >> .close");
  driver_find (QUESTION);
  driver_click ("Save");
  driver_choose_file (NULL);
  driver_find ("#name_label >> Precious");
  driver_find ("#unsaved_mark");
}

static void
test_discard_then_open (MusterWindow *window)
{
  const char *path = driver_get_path ("game.muster");

  start_game_named (window, "Kept");
  save_as (path);
  type_name ("Dropped\n");

  driver_press ("ctrl+o");
  driver_choose_file (path);
  driver_click ("Discard");
  driver_find ("#name_label >> Kept");
  assert_file_holds (path, "Kept");
}

static void
test_save_then_quit (MusterWindow *window)
{
  const char *path = driver_get_path ("game.muster");

  start_game_named (window, "Last words");
  driver_press ("ctrl+q");
  driver_find (QUESTION);
  driver_click ("Save");
  driver_choose_file (path);

  DRIVER_WAIT_UNTIL (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())) ==
                     NULL);
  assert_file_holds (path, "Last words");
}

static void
test_discard_then_quit (MusterWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);

  start_game_named (window, "Scratch");
  driver_press ("ctrl+q");
  driver_click ("Discard");
  DRIVER_WAIT_UNTIL (window == NULL);
}

static void
test_failed_save_stops_quitting (MusterWindow *window)
{
  const char *folder = driver_get_path ("disk");
  const char *path = driver_get_path ("disk/game.muster");

  g_assert_no_errno (g_mkdir (folder, 0700));
  start_game_named (window, "Saved");
  save_as (path);
  type_name ("Unsaved\n");
  g_assert_no_errno (g_rename (folder, driver_get_path ("unplugged")));

  driver_press ("ctrl+q");
  driver_find (QUESTION);
  driver_click ("Save");
  driver_find ("Could Not Save the Game");
  driver_click ("Close");
  driver_find ("#name_label >> Unsaved");
  driver_find ("#unsaved_mark");
}

static void
test_damaged_file (MusterWindow *window)
{
  const char *good = driver_get_path ("good.muster");
  const char *damaged = driver_get_path ("damaged.muster");
  g_autofree char *text = NULL;
  g_autofree char *broken = NULL;
  g_auto (GStrv) lines = NULL;
  MusterGame *game;

  start_game_named (window, "Sound");
  save_as (good);
  type_name ("Sound and unsaved\n");
  game = muster_window_get_game (window);

  g_assert_true (g_file_get_contents (good, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", 7);
  lines[5][0] = '<';
  lines[5][1] = '<';
  broken = g_strjoinv ("\n", lines);
  g_assert_true (g_file_set_contents (damaged, broken, -1, NULL));

  driver_press ("ctrl+o");
  driver_choose_file (damaged);
  driver_click ("Discard");
  driver_find ("Could Not Open the Game");
  driver_find ("~line 6");
  driver_screenshot ("damaged");
  driver_click ("Close");

  g_assert_true (muster_window_get_game (window) == game);
  driver_click ("#save_button");
  driver_wait_until_gone ("#unsaved_mark");
  assert_file_holds (good, "Sound and unsaved");
}

static void
test_missing_recent_file (MusterWindow *window)
{
  const char *path = driver_get_path ("gone.muster");

  start_game_named (window, "Gone");
  save_as (path);
  driver_press ("ctrl+w");
  g_assert_no_errno (g_remove (path));

  driver_click ("#recent_list >> Gone");
  driver_find ("Could Not Open the Game");
  driver_click ("Close");
  driver_find ("New Game…");
  driver_wait_until_gone ("#recent_list");
}

static void
test_sample (MusterWindow *window)
{
  driver_click ("Sample Game");
  driver_find ("#name_label");
  g_assert_cmpuint (
    g_list_model_get_n_items (muster_game_list_characters (muster_window_get_game (window))), >, 0);

  driver_press ("ctrl+w");
  driver_find ("Sample Game");
}

/* As `muster FILE` does: an idle window takes the file, and no file is open twice. */
static void
test_open_from_desktop (MusterWindow *window)
{
  GApplication *application = g_application_get_default ();
  const char *path = driver_get_path ("game.muster");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  start_game_named (window, "Handed over");
  save_as (path);
  driver_press ("ctrl+w");
  driver_find ("New Game…");

  g_application_open (application, &file, 1, "");
  g_application_open (application, &file, 1, "");
  DRIVER_WAIT_UNTIL (muster_same (get_name (window), "Handed over"));
  g_application_open (application, &file, 1, "");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (GTK_APPLICATION (application))), ==,
                    1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/files/save-and-reopen", test_save_and_reopen);
  driver_add ("/files/save-takes-half-typed-text", test_save_takes_half_typed_text);
  driver_add ("/files/save-as-moves-on", test_save_as_moves_on);
  driver_add ("/files/open-menu-stays-as-it-is", test_open_menu_stays_as_it_is);
  driver_add ("/files/question-can-be-cancelled", test_question_can_be_cancelled);
  driver_add ("/files/discard-then-open", test_discard_then_open);
  driver_add ("/files/save-then-quit", test_save_then_quit);
  driver_add ("/files/discard-then-quit", test_discard_then_quit);
  driver_add ("/files/failed-save-stops-quitting", test_failed_save_stops_quitting);
  driver_add ("/files/damaged-file", test_damaged_file);
  driver_add ("/files/missing-recent-file", test_missing_recent_file);
  driver_add ("/files/sample", test_sample);
  driver_add ("/files/open-from-desktop", test_open_from_desktop);

  return driver_run ();
}
