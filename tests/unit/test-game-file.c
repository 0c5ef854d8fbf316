/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-format.h"

static void
test_new_game (void)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  g_autoptr (GBytes) saved = muster_game_write (snapshot);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (saved);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterGame) loaded = muster_game_read (stream, "game", NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (muster_game_get_month (loaded), ==, MUSTER_MONTH (1630, 3));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-file/new-game", test_new_game);

  return g_test_run ();
}
