/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "first-frame.h"
#include "muster-application.h"
#include "muster-game-file.h"
#include "muster-window.h"

/* Usage: measure-start FILE
 * Loads the game before showing the window, so that the first frame has the game in it. */
int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = muster_application_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (MusterGame) game = NULL;
  MusterWindow *window;

  g_assert_cmpint (argc, ==, 2);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);

  file = g_file_new_for_commandline_arg (argv[1]);
  game = muster_game_load (file, NULL, &error);
  g_assert_no_error (error);

  window = muster_window_new (GTK_APPLICATION (application));
  muster_window_set_game (window, game, file);
  first_frame_measure (GTK_WINDOW (window));

  return EXIT_SUCCESS;
}
