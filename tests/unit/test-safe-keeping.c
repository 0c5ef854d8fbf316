/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"
#include "muster-backups.h"
#include "muster-draft.h"
#include "muster-game-file.h"
#include "muster-game-format.h"
#include "muster-origin.h"

#define N_KILLS 200
#define NOBODY 65534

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

static GBytes *
dup_contents (MusterGame *game)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);

  return muster_game_write (snapshot);
}

static gboolean
holds (GFile *file, GBytes *expected)
{
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, NULL);

  return contents != NULL && g_bytes_equal (contents, expected);
}

static void
test_kills_leave_a_whole_game (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("killed.muster");
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (GBytes) older = dup_contents (game), newer = NULL;
  int n_newer = 0;

  save (game, file);
  fixture_run_months (game, 1);
  newer = dup_contents (game);

  for (int i = 0; i < N_KILLS; i++) {
    int started[2];
    pid_t child;
    char byte;

    g_assert_no_errno (pipe (started));
    child = fork ();
    g_assert_cmpint (child, >=, 0);

    /* The child only writes, turn and turn about, so that the kill lands in a write. */
    for (int turn = i; child == 0; turn++) {
      g_free (muster_file_replace_stamped (file, NULL, turn % 2 ? newer : older, NULL, NULL));
      if (turn == i && write (started[1], "!", 1) != 1)
        _exit (1);
    }

    g_assert_cmpint (read (started[0], &byte, 1), ==, 1);
    g_usleep (g_rand_int_range (rand, 0, 3000));
    kill (child, SIGKILL);
    waitpid (child, NULL, 0);
    close (started[0]);
    close (started[1]);

    n_newer += holds (file, newer);
    g_assert_true (holds (file, older) || holds (file, newer));
  }

  g_assert_cmpint (n_newer, >, 0);
  g_assert_cmpint (n_newer, <, N_KILLS);
}

/* Saves in a child that @hinder has restricted, which must be told why it failed. */
static void
assert_save_fails (const char *name, void (*hinder) (void))
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new (name);
  g_autoptr (GBytes) before = dup_contents (game);
  int status;
  pid_t child;

  save (game, file);
  fixture_run_months (game, 1);

  child = fork ();
  if (child == 0) {
    GError *error = NULL;

    hinder ();
    _exit (!muster_game_save (game, file, NULL, &error) && *error->message != '\0' &&
               muster_game_get_modified (game)
             ? 0
             : 1);
  }

  waitpid (child, &status, 0);
  g_assert_cmpint (status, ==, 0);
  g_assert_true (holds (file, before));
}

/* A limit on the size of files fails a write part of the way, as a full disk does. */
static void
fill_the_disk (void)
{
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, 4096 });
}

static void
test_full_disk (void)
{
  assert_save_fails ("full.muster", fill_the_disk);
}

/* Root may write anywhere. */
static void
lose_the_right_to_write (void)
{
  if (chmod (home, 0555) != 0 || (getuid () == 0 && setuid (NOBODY) != 0))
    _exit (2);
}

static void
test_read_only_folder (void)
{
  assert_save_fails ("read-only.muster", lose_the_right_to_write);
  g_assert_no_errno (chmod (home, 0700));
}

static void
test_other_writer_is_not_overwritten (void)
{
  g_autoptr (MusterGame) first = fixture_game ();
  g_autoptr (MusterGame) second = NULL;
  g_autoptr (GFile) file = file_new ("shared.muster");
  g_autoptr (GBytes) theirs = NULL;
  g_autoptr (GError) error = NULL;

  save (first, file);
  save (first, file);
  second = muster_game_load (file, NULL, NULL);
  fixture_run_months (second, 1);
  save (second, file);
  theirs = dup_contents (second);

  g_assert_false (muster_game_save (first, file, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (holds (file, theirs));
}

static void
test_backups_are_pruned_oldest_first (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterGame) other = muster_game_new (NULL);
  g_autoptr (GPtrArray) backups = NULL, of_other = NULL;
  g_autoptr (GBytes) last = NULL;
  MusterMonth first = muster_game_get_month (game);

  for (int i = 0; i < MUSTER_BACKUPS_KEPT + 2; i++) {
    fixture_skip_to (game, first + i);
    g_assert_true (muster_backups_keep (game, NULL));
  }

  backups = muster_backups_list (game);
  of_other = muster_backups_list (other);
  last = dup_contents (game);
  g_assert_cmpuint (backups->len, ==, MUSTER_BACKUPS_KEPT);
  g_assert_cmpuint (of_other->len, ==, 0);
  g_assert_true (holds (((MusterBackup *) backups->pdata[0])->file, last));
  g_assert_cmpint (((MusterBackup *) backups->pdata[MUSTER_BACKUPS_KEPT - 1])->month, ==,
                   first + 2);
}

static void
test_only_orphans_are_claimed (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterGame) recovered = NULL;
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  g_autoptr (GFile) file = file_new ("drafted.muster");
  g_autoptr (MusterDraft) draft = muster_draft_new ();

  g_assert_true (muster_draft_write (draft, snapshot, file, "then", NULL));
  g_assert_null (muster_draft_claim_orphan ());

  g_clear_pointer (&draft, muster_draft_unref);
  draft = muster_draft_claim_orphan ();
  recovered = muster_draft_load (draft, NULL, NULL);
  g_assert_true (muster_game_get_modified (recovered));
  g_assert_cmpstr (muster_origin_get_stamp (recovered, file), ==, "then");

  muster_draft_discard (draft);
  g_clear_pointer (&draft, muster_draft_unref);
  g_assert_null (muster_draft_claim_orphan ());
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

  g_test_add_func ("/keeping/kills", test_kills_leave_a_whole_game);
  g_test_add_func ("/keeping/full-disk", test_full_disk);
  g_test_add_func ("/keeping/read-only-folder", test_read_only_folder);
  g_test_add_func ("/keeping/other-writer", test_other_writer_is_not_overwritten);
  g_test_add_func ("/keeping/backups", test_backups_are_pruned_oldest_first);
  g_test_add_func ("/keeping/drafts", test_only_orphans_are_claimed);
  status = g_test_run ();

  g_spawn_sync (NULL, (char *[]){ "rm", "-r", home, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                NULL, NULL, NULL, NULL);
  g_free (home);

  return status;
}
