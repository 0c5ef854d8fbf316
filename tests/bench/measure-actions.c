/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "bench.h"
#include "driver.h"
#include "muster-game-file.h"
#include "muster-move.h"
#include "muster-page-table.h"

/* Usage: measure-actions FILE CHARACTER...
 * Each figure runs from an action to the end of the frame that shows its effect. */

#define ROUNDS 5

static char **arguments;

static void
report_when_drawn (const char *name, double start)
{
  driver_settle ();
  bench_report (name, start);

  /* Whatever the action left for later frames must not count against the next one. */
  driver_pause (200);
}

static void
measure_pages (MusterWindow *window, const char *kind)
{
  for (const MusterPageInfo *page = muster_page_table; page->name != NULL; page++) {
    g_autofree char *name = g_strdup_printf ("%s:%s", kind, page->name);
    double start = bench_get_milliseconds ();

    muster_window_show_page (window, page->name);
    report_when_drawn (name, start);
  }
}

static void
measure_drop_and_undo (MusterGame *game)
{
  const MusterMove move = { muster_army_lookup (game, "RM"), muster_army_lookup (game, "brigade-1"),
                            MUSTER_SEASON_THIS };
  g_autoptr (GError) error = NULL;
  double start = bench_get_milliseconds ();

  muster_move_make (game, &move, &error);
  g_assert_no_error (error);
  report_when_drawn ("drop", start);

  start = bench_get_milliseconds ();
  g_assert_true (muster_game_undo (game));
  report_when_drawn ("undo", start);
}

static void
measure_actions (MusterWindow *window)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (arguments[0]);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, &error);

  g_assert_no_error (error);
  driver_show_game (window, game, NULL);

  measure_pages (window, "first-visit");
  for (int i = 0; i < ROUNDS; i++)
    measure_pages (window, "switch");

  g_assert_nonnull (muster_window_show_page (window, "army"));
  driver_pause (200);
  for (int i = 0; i < ROUNDS; i++)
    measure_drop_and_undo (game);

  g_assert_nonnull (muster_window_show_page (window, "characters"));
  driver_pause (200);
  for (char **id = arguments + 1; *id != NULL; id++) {
    double start = bench_get_milliseconds ();

    muster_shell_show_character (GTK_WIDGET (window), *id);
    report_when_drawn ("dossier", start);
  }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_assert_cmpint (argc, >, 2);
  arguments = argv + 1;
  driver_add ("/bench/actions", measure_actions);

  return driver_run ();
}
