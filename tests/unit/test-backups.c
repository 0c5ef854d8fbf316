/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "fixture.h"
#include "muster-backups.h"
#include "muster-game-file.h"
#include "muster-play.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)

static char *home;

static GFile *
file_new (const char *name)
{
  return g_file_new_build_filename (home, name, NULL);
}

static void
save (MusterGame *game, GFile *file)
{
  g_autoptr (GError) error = NULL;

  muster_game_save (game, file, NULL, &error);
  g_assert_no_error (error);
}

/* Each test has a game of its own, since the backups of one game know of each other. */
static MusterGame *
create_game (GFile *file, int n_months)
{
  MusterGame *game = muster_game_new (NULL);

  save (game, file);
  for (int i = 0; i < n_months; i++)
    g_assert_true (muster_game_run_month (game, NULL));
  save (game, file);

  return game;
}

static void
change_often (MusterGame *game, GFile *file)
{
  for (int i = 0; i < MUSTER_CHANGES_KEPT + 5; i++) {
    fixture_set (game, fixture_unit (game, "KM"), "coffers", 1000 + i);
    save (game, file);
  }
}

static GPtrArray *
list (MusterGame *game, GFile *file, MusterBackupKind kind)
{
  GPtrArray *backups = muster_backups_list (game, file);

  for (guint i = backups->len; i > 0; i--)
    if (((MusterBackup *) backups->pdata[i - 1])->kind != kind)
      g_ptr_array_remove_index (backups, i - 1);

  return backups;
}

static guint
count (MusterGame *game, GFile *file, MusterBackupKind kind)
{
  g_autoptr (GPtrArray) backups = list (game, file, kind);

  return backups->len;
}

static void
test_changes_do_not_push_out_months (void)
{
  g_autoptr (GFile) file = file_new ("months.muster");
  g_autoptr (MusterGame) game = create_game (file, 4);
  g_autoptr (GPtrArray) starts = NULL, changes = NULL;
  g_autoptr (MusterGame) latest = NULL;

  change_often (game, file);
  starts = list (game, file, MUSTER_BACKUP_START);
  g_assert_cmpuint (starts->len, ==, 4);
  MUSTER_FOR_EACH (MusterBackup, backup, starts) {
    g_autoptr (MusterGame) kept = muster_game_load (backup->file, NULL, NULL);
    g_autofree char *text = saving_write (kept);
    GStatBuf info;

    g_assert_cmpint (backup->month, ==, MARCH + 3 - backup_index);
    g_assert_cmpint (muster_game_get_month (kept), ==, backup->month);
    g_assert_null (muster_game_get_state (kept)->step);
    g_assert_no_errno (g_stat (g_file_peek_path (backup->file), &info));
    g_assert_cmpint (info.st_size, <, strlen (text) / 3);
    g_assert_cmpint (info.st_mode & 0777, ==, 0600);
    g_assert_false (muster_game_save (kept, backup->file, NULL, NULL));
  }

  changes = list (game, file, MUSTER_BACKUP_CHANGE);
  g_assert_cmpuint (changes->len, ==, MUSTER_CHANGES_KEPT);
  latest = muster_game_load (((MusterBackup *) changes->pdata[0])->file, NULL, NULL);
  g_assert_cmpint (fixture_unit (latest, "KM")->coffers, ==,
                   fixture_unit (game, "KM")->coffers - 1);
}

static void
test_each_file_has_its_own (void)
{
  g_autoptr (GFile) file = file_new ("original.muster");
  g_autoptr (GFile) copy = file_new ("copy.muster");
  g_autoptr (GFile) link = file_new ("link.muster");
  g_autoptr (GFile) moved = file_new ("moved.muster");
  g_autoptr (MusterGame) game = create_game (file, 2);
  g_autoptr (MusterGame) copied = NULL;

  fixture_set (game, fixture_unit (game, "KM"), "coffers", 5);
  save (game, file);
  g_assert_true (g_file_copy (file, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  copied = muster_game_load (copy, NULL, NULL);
  change_often (copied, copy);
  g_assert_cmpuint (count (game, file, MUSTER_BACKUP_CHANGE), ==, 1);
  g_assert_cmpuint (count (game, copy, MUSTER_BACKUP_START), ==, 0);

  g_assert_true (g_file_make_symbolic_link (link, "original.muster", NULL, NULL));
  g_assert_cmpuint (count (game, link, MUSTER_BACKUP_START), ==, 2);

  g_assert_true (g_file_move (file, moved, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_assert_cmpuint (count (game, moved, MUSTER_BACKUP_START), ==, 2);
  g_assert_cmpuint (count (NULL, file, MUSTER_BACKUP_START), ==, 2);
}

static void
test_playing_on_from_a_backup_deletes_no_month (void)
{
  g_autoptr (GFile) file = file_new ("restored.muster");
  g_autoptr (MusterGame) game = create_game (file, 3);
  g_autoptr (GPtrArray) starts = list (game, file, MUSTER_BACKUP_START);
  g_autoptr (MusterGame) restored =
    muster_game_load (((MusterBackup *) starts->pdata[2])->file, NULL, NULL);

  fixture_set (restored, fixture_unit (restored, "KM"), "coffers", 7);
  g_assert_true (muster_game_run_month (restored, NULL));
  change_often (restored, file);

  g_assert_cmpuint (count (game, file, MUSTER_BACKUP_START), ==, 4);
  g_assert_cmpuint (count (game, file, MUSTER_BACKUP_REPLACED), ==, 1);
}

static void
test_trials_leave_none (void)
{
  g_autoptr (GFile) file = file_new ("trial.muster");
  g_autoptr (MusterGame) game = create_game (file, 0);

  g_assert_true (muster_game_run_month (game, NULL));
  g_assert_true (muster_game_run_month (game, NULL));
  g_assert_cmpuint (count (game, file, MUSTER_BACKUP_START), ==, 0);

  g_assert_true (muster_game_undo (game));
  save (game, file);
  g_assert_cmpuint (count (game, file, MUSTER_BACKUP_START), ==, 1);
}

/* Of 75 months, the last 60, and of the 15 before them the first and the thirteenth. */
static void
test_a_long_run_is_thinned (void)
{
  g_autoptr (GFile) file = file_new ("long.muster");
  g_autoptr (MusterGame) game = create_game (file, 75);
  g_autoptr (GPtrArray) starts = list (game, file, MUSTER_BACKUP_START);

  g_assert_cmpuint (starts->len, ==, 62);
  g_assert_cmpint (((MusterBackup *) starts->pdata[59])->month, ==, MARCH + 15);
  g_assert_cmpint (((MusterBackup *) starts->pdata[60])->month, ==, MARCH + 12);
  g_assert_cmpint (((MusterBackup *) starts->pdata[61])->month, ==, MARCH);
}

static void
test_an_older_format_is_kept_for_good (void)
{
  g_autoptr (GFile) frozen =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "format-1.muster", NULL));
  g_autoptr (GFile) file = file_new ("old.muster");
  g_autoptr (MusterGame) game = NULL;

  g_assert_true (
    g_file_copy (frozen, file, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  game = muster_game_load (file, NULL, NULL);
  change_often (game, file);
  g_assert_cmpuint (count (game, file, MUSTER_BACKUP_REPLACED), ==, 1);
}

int
main (int argc, char **argv)
{
  g_autofree char *state = NULL;
  int status;

  home = g_dir_make_tmp ("muster-XXXXXX", NULL);
  state = g_build_filename (home, "state", NULL);
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/backups/months-stay", test_changes_do_not_push_out_months);
  g_test_add_func ("/backups/for-each-file", test_each_file_has_its_own);
  g_test_add_func ("/backups/restoring", test_playing_on_from_a_backup_deletes_no_month);
  g_test_add_func ("/backups/trials", test_trials_leave_none);
  g_test_add_func ("/backups/long-run", test_a_long_run_is_thinned);
  g_test_add_func ("/backups/older-format", test_an_older_format_is_kept_for_good);
  status = g_test_run ();

  saving_remove_folder (home);
  g_free (home);

  return status;
}
