/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-backups.h"
#include "muster-game-file.h"
#include "muster-play.h"

static guint
count_backups (MusterGame *game, GFile *file, MusterBackupKind kind)
{
  g_autoptr (GPtrArray) backups = muster_backups_list (game, file);
  guint count = 0;

  MUSTER_FOR_EACH (MusterBackup, backup, backups)
    count += backup->kind == kind;

  return count;
}

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "muster", "drafts", NULL);
}

/* The folder of a draft that has been written in full, or NULL. */
static char *
dup_draft_folder (void)
{
  g_autofree char *drafts = dup_drafts_folder ();
  g_autoptr (GDir) dir = g_dir_open (drafts, 0, NULL);
  const char *name = dir ? g_dir_read_name (dir) : NULL;
  g_autofree char *about = name ? g_build_filename (drafts, name, "about.ini", NULL) : NULL;

  return about && g_file_test (about, G_FILE_TEST_EXISTS) ? g_path_get_dirname (about) : NULL;
}

static gboolean
has_draft (void)
{
  g_autofree char *folder = dup_draft_folder ();

  return folder != NULL;
}

static void
copy_folder (const char *from, const char *to)
{
  int status;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ "cp", "-r", (char *) from, (char *) to, NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_draft_is_offered_back (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new (NULL);
  const char *remains = driver_get_path ("remains");
  g_autofree char *folder = NULL;

  driver_show_game (window, game, NULL);
  g_object_set (game, "name", "Nearly <lost>", NULL);
  DRIVER_WAIT_UNTIL (has_draft ());

  /* A crash leaves the draft as it lies, and unlocked. */
  folder = dup_draft_folder ();
  copy_folder (folder, remains);
  muster_window_set_game (window, NULL, NULL);
  g_assert_false (has_draft ());
  copy_folder (remains, folder);

  g_application_activate (g_application_get_default ());
  driver_find ("~Nearly <lost>");
  driver_screenshot ("recovery");
  driver_click ("Recover");
  driver_find ("#name_label >> Nearly <lost>");
  driver_find ("#unsaved_mark");

  driver_click ("#save_button");
  driver_choose_file (driver_get_path ("found.muster"));
  DRIVER_WAIT_UNTIL (!has_draft ());
}

static void
test_backup_is_restored (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new (NULL);

  driver_show_game (window, game, "month");
  driver_click ("Next Step");
  driver_click ("Next Step");
  DRIVER_WAIT_UNTIL (count_backups (game, NULL, MUSTER_BACKUP_START) == 1);
  fixture_run_months (game, 3);

  driver_choose ("#main_menu_button", "Restore a Backup…");
  driver_find ("@MusterPicker >> March 1630");
  driver_click ("@MusterPicker >> March 1630");
  driver_find ("~Backup restored");

  g_assert_cmpint (muster_game_get_month (muster_window_get_game (window)), ==,
                   MUSTER_MONTH (1630, 3));
  g_assert_null (muster_game_get_state (muster_window_get_game (window))->step);
  g_assert_cmpuint (count_backups (game, NULL, MUSTER_BACKUP_START), ==, 1);
  g_assert_cmpuint (count_backups (game, NULL, MUSTER_BACKUP_REPLACED), ==, 1);
}

static void
test_backups_by_month (MusterWindow *window)
{
  g_autoptr (GFile) file = g_file_new_for_path (driver_get_path ("ours.muster"));
  g_autoptr (MusterGame) game = muster_game_new (NULL);

  for (int i = 0; i < 8; i++) {
    fixture_set (game, fixture_unit (game, "KM"), "coffers", i + 1);
    g_assert_true (i % 2 == 0 || muster_game_run_month (game, NULL));
    g_assert_true (muster_game_save (game, file, NULL, NULL));
  }
  muster_window_set_game (window, game, file);

  for (int dark = FALSE; dark <= TRUE; dark++) {
    driver_set_dark (dark);
    driver_choose ("#main_menu_button", "Restore a Backup…");
    driver_find ("@MusterPicker >> June 1630");
    driver_screenshot (dark ? "backups-dark" : "backups");
    if (!dark)
      driver_press ("Escape");
  }
  driver_type ("april");
  driver_wait_until_gone ("@MusterPicker >> June 1630");
  driver_press ("Return");
  driver_find ("~Backup restored");
  driver_click ("#save_button");
  driver_wait_until_gone ("#unsaved_mark");

  g_assert_cmpint (muster_game_get_month (muster_window_get_game (window)), ==,
                   MUSTER_MONTH (1630, 4));
  g_assert_cmpuint (count_backups (game, file, MUSTER_BACKUP_START), ==, 4);
}

static void
rename_in_file (GFile *file, const char *name)
{
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, NULL);

  g_object_set (game, "name", name, NULL);
  g_assert_true (muster_game_save (game, file, NULL, NULL));
}

static void
test_other_writer (MusterWindow *window)
{
  g_autoptr (GFile) file = g_file_new_for_path (driver_get_path ("shared.muster"));
  g_autoptr (MusterGame) game = muster_game_new (NULL);
  g_autoptr (MusterGame) saved = NULL;

  g_assert_true (muster_game_save (game, file, NULL, NULL));
  muster_window_set_game (window, game, file);

  rename_in_file (file, "Theirs");
  driver_click ("@AdwToastWidget >> Reload");
  driver_find ("#name_label >> Theirs");

  g_object_set (muster_window_get_game (window), "name", "Mine", NULL);
  rename_in_file (file, "Theirs again");
  driver_click ("#save_button");
  driver_find ("The File Has Changed");
  driver_click ("Overwrite");
  driver_wait_until_gone ("#unsaved_mark");

  saved = muster_game_load (file, NULL, NULL);
  g_assert_cmpstr (muster_game_get_state (saved)->name, ==, "Mine");
  g_assert_cmpuint (count_backups (game, file, MUSTER_BACKUP_REPLACED), ==, 1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/recovery/draft", test_draft_is_offered_back);
  driver_add ("/recovery/backup", test_backup_is_restored);
  driver_add ("/recovery/by-month", test_backups_by_month);
  driver_add ("/recovery/other-writer", test_other_writer);

  return driver_run ();
}
