/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"
#include "muster-draft.h"
#include "muster-game-file.h"
#include "muster-game-format.h"
#include "muster-origin.h"
#include "muster-play.h"
#include "muster-safe-write.h"

#define N_KILLS 200
#define N_RACES 40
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

static int
count_hidden_files (void)
{
  g_autoptr (GDir) dir = g_dir_open (home, 0, NULL);
  const char *name;
  int count = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    count += name[0] == '.';

  return count;
}

static void
test_kills_leave_a_whole_game (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("killed.muster");
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (GBytes) older = dup_contents (game), newer = NULL;
  int n_newer = 0, n_littered = 0;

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
      muster_safe_write (file, turn % 2 ? newer : older, MUSTER_WRITE_GAME, NULL, NULL);
      if (turn == i && write (started[1], "!", 1) != 1)
        _exit (1);
    }

    g_assert_cmpint (read (started[0], &byte, 1), ==, 1);
    g_usleep (g_rand_int_range (rand, 0, 3000));
    kill (child, SIGKILL);
    waitpid (child, NULL, 0);
    close (started[0]);
    close (started[1]);

    g_assert_cmpint (count_hidden_files (), <=, 1);
    n_littered += count_hidden_files ();
    n_newer += holds (file, newer);
    g_assert_true (holds (file, older) || holds (file, newer));
  }

  g_assert_cmpint (n_littered, >, 0);
  g_assert_true (muster_safe_write (file, newer, MUSTER_WRITE_GAME, NULL, NULL));
  g_assert_cmpint (count_hidden_files (), ==, 0);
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
  g_assert_cmpint (count_hidden_files (), ==, 0);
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

/* Both games are loaded before either saves, so exactly one may succeed. */
static void
test_writers_through_a_link (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("raced.muster");
  g_autoptr (GFile) folder = file_new ("elsewhere");
  g_autoptr (GFile) link = g_file_get_child (folder, "link.muster");

  save (game, file);
  g_assert_true (g_file_make_directory (folder, NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (link, "../raced.muster", NULL, NULL));

  for (int i = 0; i < N_RACES; i++) {
    g_autoptr (MusterGame) mine = muster_game_load (file, NULL, NULL);
    g_autoptr (MusterGame) theirs = muster_game_load (link, NULL, NULL);
    g_autoptr (GBytes) winner = NULL;
    gboolean saved;
    int status;
    pid_t child;

    fixture_set (mine, fixture_unit (mine, "KM"), "coffers", i + 1);
    fixture_set (theirs, fixture_unit (theirs, "RM"), "coffers", i + 1);
    child = fork ();
    if (child == 0)
      _exit (!muster_game_save (theirs, link, NULL, NULL));

    saved = muster_game_save (mine, file, NULL, NULL);
    waitpid (child, &status, 0);
    g_assert_cmpint (saved + (status == 0), ==, 1);
    winner = dup_contents (saved ? mine : theirs);
    g_assert_true (holds (file, winner));
  }
}

static void
test_only_a_writer_holds_up_a_save (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("held.muster");
  g_autoptr (MusterReplacement) writer = NULL;
  g_autoptr (GError) error = NULL;
  int folder = open (home, O_RDONLY | O_DIRECTORY);

  g_assert_cmpint (folder, >=, 0);
  g_assert_no_errno (flock (folder, LOCK_EX));
  save (game, file);
  close (folder);

  writer = muster_replacement_begin (file, MUSTER_WRITE_GAME, NULL, NULL);
  g_assert_false (muster_game_save (game, file, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_the_same_contents_are_no_conflict (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("touched.muster");
  g_autoptr (GBytes) contents = dup_contents (game);

  save (game, file);
  g_assert_true (muster_safe_write (file, contents, MUSTER_WRITE_GAME, NULL, NULL));
  g_assert_no_errno (
    utimensat (AT_FDCWD, g_file_peek_path (file), (struct timespec[]){ { 1 }, { 1 } }, 0));
  fixture_run_months (game, 1);
  save (game, file);
}

/* Root may give a file to any group, and anybody else to one of his own. */
static gid_t
find_other_group (void)
{
  gid_t groups[64];
  int n_groups = getgroups (G_N_ELEMENTS (groups), groups);

  for (int i = 0; i < n_groups; i++)
    if (groups[i] != getegid ())
      return groups[i];

  return getuid () == 0 ? NOBODY : getegid ();
}

static void
test_access (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("access.muster");
  const char *path = g_file_peek_path (file);
  struct stat info;

  umask (022);
  save (game, file);
  g_assert_no_errno (stat (path, &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0600);

  g_assert_no_errno (chown (path, (uid_t) -1, find_other_group ()));
  g_assert_no_errno (chmod (path, 0660));
  save (game, file);
  g_assert_no_errno (stat (path, &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0660);
  g_assert_cmpuint (info.st_gid, ==, find_other_group ());
}

static void
test_no_export_overwrites_a_game (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GFile) file = file_new ("target.muster");
  g_autoptr (GFile) link = file_new ("army.txt");
  g_autoptr (GBytes) contents = dup_contents (game);

  save (game, file);
  g_assert_true (g_file_make_symbolic_link (link, "target.muster", NULL, NULL));
  g_assert_false (muster_game_export_report (game, "army", NULL, NULL, link, NULL));
  g_assert_false (muster_game_export_roster (game, file, NULL));
  g_assert_true (holds (file, contents));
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
  g_test_add_func ("/keeping/link", test_writers_through_a_link);
  g_test_add_func ("/keeping/locks", test_only_a_writer_holds_up_a_save);
  g_test_add_func ("/keeping/touch", test_the_same_contents_are_no_conflict);
  g_test_add_func ("/keeping/access", test_access);
  g_test_add_func ("/keeping/exports", test_no_export_overwrites_a_game);
  g_test_add_func ("/keeping/drafts", test_only_orphans_are_claimed);
  status = g_test_run ();

  g_spawn_sync (NULL, (char *[]){ "rm", "-r", home, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                NULL, NULL, NULL, NULL);
  g_free (home);

  return status;
}
