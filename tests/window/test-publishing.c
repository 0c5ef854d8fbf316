/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "driver.h"
#include "mailbox.h"
#include "muster-letter-writer.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)

static void
choose_folder (void)
{
  const char *path = driver_get_path ("out");

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  driver_choose_file (path);
}

static char *
read_published (const char *path)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_get_path ("out"), path, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);

  return published_read (path, contents);
}

static MusterGame *
show_finished_month (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_true (muster_edit_field (game, muster_game_get_state (game), "name", "Paris", NULL));
  fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  fixture_dice (game, "AdT|death|", "1 1");
  fixture_dice (game, "AdT|mention|", "1 1");
  fixture_run_months (game, 1);
  driver_show_game (window, game, "reports");
  driver_find ("~Page 1 of");

  return game;
}

/* Each numbered line is one of the GM's actions. */
static void
test_mailbox_to_mails (MusterWindow *window)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  g_autoptr (GString) mailbox = mailbox_new ();
  const char *inbox = driver_get_path ("Inbox");
  g_autoptr (GPtrArray) survivors = NULL;
  g_autofree char *wrote = NULL;

  g_assert_true (g_file_set_contents (inbox, mailbox->str, -1, NULL));
  g_assert_true (muster_edit_field (game, muster_game_get_state (game), "name", "Paris", NULL));
  driver_show_game (window, game, "army");

  driver_click ("Orders");    /* 1 */
  driver_click ("Import…");   /* 2 */
  driver_choose_file (inbox); /* 3 */
  driver_find ("40 of 40 in");
  driver_click ("Month");          /* 4 */
  driver_click ("Run to the End"); /* 5 */

  /* Decisions are not counted. */
  while (muster_game_get_month (game) == MARCH) {
    driver_click ("#defaults_button");
    if (muster_game_get_month (game) == MARCH && driver_lookup (NULL, "#defaults_button") == NULL)
      driver_click ("Run to the End");
  }

  driver_screenshot_all (window, "month-finished");
  driver_click ("Publish…");                       /* 6 */
  driver_fill ("#deadline_row", "Friday at noon"); /* 7 */
  driver_click ("Publish the Month…");             /* 8 */
  choose_folder ();                                /* 9 */

  /* The gazette, a report and a letter for each man, and a form for each who lives. */
  survivors = muster_sheet_list_players (game);
  wrote = g_strdup_printf ("Wrote %u files to “Paris-1630-03”", 81 + survivors->len);
  driver_find (wrote);
  driver_find ("This month has been published.");
  driver_screenshot_all (window, "published");

  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    g_autofree char *path = g_strdup_printf ("Paris-1630-03/mail/P%02d-1630-03.eml", n);
    g_autofree char *to = g_strdup_printf ("<To: p%02d@example.org>", n);
    g_autofree char *report = g_strdup_printf ("[report-P%02d-1630-03.pdf]", n);
    g_autofree char *order = g_strdup_printf ("set death die to %d", mailbox_get_death_die (n));
    g_autofree char *mail = read_published (path);

    published_assert_has (mail, to);
    published_assert_has (mail, report);
    published_assert_has (strstr (mail, report), order);
    published_assert_has (mail, "café");
  }

  g_assert_cmpstr (muster_edition_get (game, MARCH)->deadline, ==, "Friday at noon");
}

static void
test_settings_and_site (MusterWindow *window)
{
  MusterGame *game = show_finished_month (window);
  g_autofree char *dossier = NULL;

  driver_click ("Publish");
  driver_fill ("#address_row", "no address");
  driver_click ("Write the Web Site…");
  driver_find ("~“no address” is not an address");
  driver_fill ("#address_row", "gm@example.org");
  driver_press ("Return");
  g_assert_cmpstr (muster_publishing_get (game)->address, ==, "gm@example.org");
  driver_click ("#undo_button");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find ("#address_row"))), ==, "");

  driver_click ("#verifiable_switch");
  DRIVER_WAIT_UNTIL (muster_publishing_get (game)->is_verifiable);
  driver_click ("Public on each sheet");
  driver_click ("Cash");
  driver_screenshot_all (window, "publish-settings");

  driver_click ("Write the Web Site…");
  choose_folder ();
  driver_find ("~Wrote 6 files to “Paris-site”");
  driver_find ("~The dice are left out");
  dossier = read_published ("Paris-site/dossier-AdT.html");
  published_assert_has (dossier, "Cash</dt>");
  published_assert_lacks (dossier, "Strength</dt>");
}

static void
test_correction (MusterWindow *window)
{
  MusterGame *game = show_finished_month (window);
  g_autofree char *report = NULL;

  driver_click ("Publish");
  driver_click ("Publish the Month…");
  choose_folder ();
  driver_find ("Publish Again…");

  g_assert_true (muster_runner_rewind (game, NULL));
  driver_find ("~has not been run to its end");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#month_button")));
  fixture_dice (game, "AdT|mention|", "6 6");
  fixture_run_months (game, 1);

  driver_click ("Correction Notice");
  driver_click ("Publish the Correction…");
  choose_folder ();
  driver_find ("~Paris-1630-03-correction-1");
  driver_screenshot ("correction");
  report = read_published ("Paris-1630-03-correction-1/private/report-AdT-1630-03.pdf");
  published_assert_has (report, "Withdrawn");
}

static void
test_wording (MusterWindow *window)
{
  MusterGame *game = show_finished_month (window);
  g_autofree char *reworded = NULL, *hidden = NULL, *restored = NULL;

  driver_click ("Wording");
  driver_find ("Your Own Paragraphs");
  driver_fill ("#text_view", "Play <b>fair</b>.");
  driver_click ("#line_list >> ~The 1st Division, under");
  driver_find ("#line_list >> From the Editor");
  driver_fill ("#text_view", "The army dozes.");
  driver_click ("Apply");
  driver_find ("#line_list >> Reworded");
  reworded = published_report (game, "gazette", NULL, MARCH);
  published_assert_has (reworded, "Play <b>fair</b>.");
  published_assert_has (reworded, "The army dozes.");
  driver_screenshot_all (window, "wording");

  driver_click ("#hide_button");
  driver_find ("#line_list >> Hidden");
  hidden = published_report (game, "gazette", NULL, MARCH);
  published_assert_lacks (hidden, "The army dozes.");

  driver_click ("#undo_button");
  driver_find ("#line_list >> Reworded");
  driver_click ("Restore");
  driver_find ("#line_list >> ~The 1st Division, under");
  restored = published_report (game, "gazette", NULL, MARCH);
  published_assert_has (restored, "The 1st Division, under");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/publishing/wording", test_wording);
  driver_add ("/publishing/settings-and-site", test_settings_and_site);
  driver_add ("/publishing/correction", test_correction);
  driver_add ("/publishing/mailbox-to-mails", test_mailbox_to_mails);

  return driver_run ();
}
