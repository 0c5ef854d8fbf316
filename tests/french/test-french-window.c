/* SPDX-License-Identifier: MIT */

/* Runs under a French locale, whose longer words must still fit the smallest window. */

#include "config.h"

#include "driver.h"
#include "intake.h"
#include "mailbox.h"
#include "muster-i18n.h"
#include "muster-sample.h"

#define SMALLEST_WIDTH 1024

static void
assert_fits (MusterWindow *window, const char *name)
{
  g_autofree char *picture = g_strconcat ("french-", name, NULL);
  int width;

  driver_settle ();
  driver_screenshot (picture);
  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  if (width > SMALLEST_WIDTH)
    g_test_fail_printf ("The %s page needs a width of %d", name, width);
}

static void
test_pages_fit (MusterWindow *window)
{
  static const struct {
    const char *name;
    const char *subject;
    const char *shows;
  } pages[] = {
    { "army", "KM", "Cette saison" },
    { "characters", "AdT", "Registre" },
    { "orders", "AdT", "Copier la réponse" },
    { "month", NULL, "Étape suivante" },
    { "paris", NULL, "Clubs" },
    { "battles", NULL, "Affaires en cours" },
    { "reports", NULL, "~Page 1 sur" },
    { "rules", NULL, "Règles maison de la partie" },
  };
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  driver_resize (window, SMALLEST_WIDTH, 640);
  driver_find ("Nouvelle partie…");
  assert_fits (window, "start");

  driver_show_game (window, game, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    muster_shell_show_page (GTK_WIDGET (window), pages[i].name, pages[i].subject);
    driver_find (pages[i].shows);
    assert_fits (window, pages[i].name);
  }
}

static void
test_mail_and_press_fit (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  const MusterMessage *message;

  fixture_run_months (game, 1);
  driver_resize (window, SMALLEST_WIDTH, 640);
  driver_show_game (window, game, "orders");
  g_ptr_array_unref (mailbox_import (
    game, "Character: AdT\nWeek 1: rest\nWeek 2: flibber\nPress:\nHail!\n\nOOC: away"));
  message =
    intake_deliver (game, "work@example.com", "Orders", 20, "\nCharacter: AdT\n> Week 3: rest");

  muster_shell_show_page (GTK_WIDGET (window), "orders", "AdT");
  driver_find ("#loose_ends");
  assert_fits (window, "loose-ends");
  muster_shell_show_page (GTK_WIDGET (window), "orders", message->id);
  driver_find ("#address_button");
  assert_fits (window, "mail");
  driver_click ("#press_button");
  driver_find ("#print_button");
  assert_fits (window, "press");
  driver_click ("#press_view >> #earlier_button");
  assert_fits (window, "press-finished");
}

int
main (int argc, char **argv)
{
  muster_i18n_init ();
  driver_init (&argc, &argv);
  driver_add ("/french/pages-fit", test_pages_fit);
  driver_add ("/french/mail-and-press-fit", test_mail_and_press_fit);

  return driver_run ();
}
