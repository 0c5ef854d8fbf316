/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "intake.h"
#include "mailbox.h"
#include "published.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define TOAST "The <b>King’s</b> health was drunk in every tavern from the Louvre to the Bastille."
#define VERSE "PS The Cardinal’s cats were not invited."
#define ASIDE "OOC: I am away until Friday."

static MusterGame *
start_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = mailbox_game ();

  intake_deliver (game, "p01@example.org", "Orders", 20,
                  "\nnever surrender\nPress:\n  Lost: one horse.\n\n  Found: another.");
  intake_deliver (game, "p02@example.org", "Orders", 20,
                  "\nDuels:\nchallenge P03 because he trod on my hat\nmeet P03 at the Luxembourg");
  intake_deliver (game, "p08@example.org", "Orders", 20,
                  "Content-Type: text/plain; charset=utf-8\n\n"
                  "Week 1: rest\nPress:\n" TOAST "\n\n" VERSE "\n\n" ASIDE);
  driver_show_game (window, game, "orders");

  return game;
}

static void
decide (const char *words, const char *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (driver_find (words), GTK_TYPE_LIST_BOX_ROW);

  driver_click_widget (driver_find_in (row, button));
}

static void
test_this_month (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click ("#press_button >> 2 to decide");
  driver_find ("2 paragraphs kept from print · 2 letters to the gazette · "
               "2 causes or places of duels");
  driver_find ("#P08 >> .printed >> " TOAST);
  driver_find ("#P02 >> he trod on my hat");
  driver_find ("#P02 >> Meeting place · Duel with Étienne de Carnac");
  driver_screenshot_all (window, "press");

  decide (VERSE, "Print");
  decide (ASIDE, "Keep Out");
  driver_wait_until_gone ("#held_label");
  g_assert_cmpstr (intake_get_sent (game, "P08")->press, ==, TOAST "\n\n" VERSE);
  g_assert_cmpstr (intake_get_sent (game, "P08")->notes, ==, ASIDE);
  intake_assert_orders (game, "P08", "1:rest;");

  driver_click ("#undo_button");
  driver_find (".held >> " ASIDE);

  /* More mail must not bring back what the GM took out. */
  decide ("Lost: one horse.", "Keep Out");
  g_ptr_array_unref (mailbox_import (game, "From: p01@example.org\nSubject: PS\n\nWeek 2: rest"));
  intake_assert_orders (game, "P01", "2:rest;never surrender;");
  g_assert_cmpstr (intake_get_sent (game, "P01")->press, ==, "Found: another.");

  driver_click ("#P02 >> Edit His Orders");
  driver_find ("#name_label >> Blaise Bonnefoy");
}

static void
test_before_publishing (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *before = NULL, *after = NULL;

  fixture_run_months (game, 1);
  before = published_report (game, "gazette", NULL, MARCH);
  published_assert_has (before, "Lost: one horse.");
  published_assert_lacks (before, VERSE);

  muster_shell_show_page (GTK_WIDGET (window), "reports", "publish/1630-03");
  driver_find ("#press_row >> ~2 paragraphs kept from print");
  driver_find ("~Page 1 of");
  driver_screenshot_all (window, "press-publish");
  driver_click ("Look over the press");
  driver_find ("Press for March 1630");
  driver_screenshot_all (window, "press-finished");

  decide (VERSE, "Print");
  decide (ASIDE, "Keep Out");
  decide ("Found: another.", "Keep Out");
  driver_click ("#undo_button");
  decide ("Lost: one horse.", "Keep Out");
  g_assert_cmpint (muster_game_get_month (game), ==, MARCH + 1);

  reopened = saving_reopen (game);
  after = published_report (reopened, "gazette", NULL, MARCH);
  published_assert_has (after, VERSE);
  published_assert_has (after, "Found: another.");
  published_assert_lacks (after, "Lost: one horse.");
  published_assert_lacks (after, ASIDE);

  driver_click ("#months_box >> April 1630");
  driver_find ("No Press for This Month");
  driver_screenshot ("press-empty");
  driver_click ("#months_box >> March 1630");
  driver_click ("#P02 >> Reword the Duel");
  driver_find ("#line_list >> ~he trod on my hat");

  muster_shell_show_page (GTK_WIDGET (window), "orders", NULL);
  driver_click ("Publish…");
  driver_find ("#press_row >> 2 letters to the gazette · 2 causes or places of duels");

  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_cmpstr (intake_get_sent (game, "P01")->press, ==, "Found: another.");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/press/this-month", test_this_month);
  driver_add ("/press/before-publishing", test_before_publishing);

  return driver_run ();
}
