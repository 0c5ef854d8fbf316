/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "bench.h"
#include "muster-game-file.h"
#include "muster-runner.h"
#include "muster-simulate.h"

/* Usage: measure-game FILE [COPY]
 * Opens FILE. Given COPY, it goes on to save the game there and to run a month. */
int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) copy = NULL;
  g_autoptr (MusterGame) game = NULL;
  double start;

  g_assert_cmpint (argc, >, 1);
  file = g_file_new_for_commandline_arg (argv[1]);
  game = muster_game_load (file, NULL, &error);
  g_assert_no_error (error);
  if (argc == 2)
    return EXIT_SUCCESS;

  copy = g_file_new_for_commandline_arg (argv[2]);
  start = bench_get_milliseconds ();
  muster_game_save (game, copy, NULL, &error);
  g_assert_no_error (error);
  bench_report ("save", start);

  muster_simulate_give_orders (game, &error);
  g_assert_no_error (error);
  start = bench_get_milliseconds ();
  muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, &error);
  g_assert_no_error (error);
  bench_report ("month", start);

  return EXIT_SUCCESS;
}
