/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-sample.h"

/* Takes the manual's pictures. build-aux/screenshots runs it. */

static void
take_army (MusterWindow *window)
{
  muster_shell_show_unit (GTK_WIDGET (window), "KM");
  driver_screenshot ("army");
}

static void
take_month (MusterWindow *window, MusterGame *game)
{
  muster_shell_show_page (GTK_WIDGET (window), "orders", "AdT");
  driver_screenshot ("orders");

  muster_shell_show_page (GTK_WIDGET (window), "paris", NULL);
  driver_screenshot ("paris");

  muster_shell_show_page (GTK_WIDGET (window), "month", NULL);
  fixture_run_through (game, "fates");
  driver_find ("@MusterRollView");
  driver_screenshot ("month");
}

static void
take_all (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  driver_show_game (window, game, "army");
  take_army (window);

  muster_shell_show_character (GTK_WIDGET (window), "AdT");
  driver_screenshot ("characters");

  muster_shell_show_page (GTK_WIDGET (window), "reports", NULL);
  driver_find ("~Page 1 of");
  driver_screenshot ("reports");

  take_month (window, game);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/screenshots", take_all);

  return driver_run ();
}
