/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "saving.h"

#include <glib/gstdio.h>

#include "muster-game-format.h"
#include "muster-roster.h"

char *
saving_write (MusterGame *game)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  g_autoptr (GBytes) bytes = muster_game_write (snapshot);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

MusterGame *
saving_read (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (text, (gssize) strlen (text), NULL);

  return muster_game_read (stream, "test.muster", NULL, error);
}

MusterGame *
saving_reopen (MusterGame *game)
{
  g_autofree char *text = saving_write (game);
  g_autoptr (GError) error = NULL;
  MusterGame *reopened = saving_read (text, &error);

  g_assert_no_error (error);

  return reopened;
}

void
saving_assert_is (MusterGame *game, const char *text)
{
  g_autofree char *saved = saving_write (game);
  g_auto (GStrv) lines = NULL;
  g_auto (GStrv) expected = NULL;

  if (g_str_equal (saved, text))
    return;

  lines = g_strsplit (saved, "\n", -1);
  expected = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL || expected[i] != NULL; i++)
    g_assert_cmpstr (lines[i], ==, expected[i]);
}

void
saving_remove_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (files)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      saving_remove_folder (path);
    else
      g_assert_no_errno (g_remove (path));
  }
  g_assert_no_errno (g_rmdir (folder));
}

MusterGame *
saving_new_game (guint seed)
{
  MusterSeed secret = muster_secret_from_number (seed);
  MusterGame *game = muster_game_new_with_secret (&secret);
  g_autoptr (GFile) roster = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "roster.csv", NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) import = muster_roster_import_file (game, roster, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (import->n_added, >, 0);
  muster_game_forget_undo (game);

  return game;
}
