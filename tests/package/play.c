/* SPDX-License-Identifier: MIT */

/* A user's program, which try-installed builds with nothing but pkg-config: it runs a month of
 * the game in a file. */

#include <muster.h>

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[argc - 1]);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, &error);

  if (game != NULL && muster_game_run_month (game, &error) &&
      muster_game_save (game, file, NULL, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);

  return EXIT_FAILURE;
}
