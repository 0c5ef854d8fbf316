/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-correction.h"
#include "muster-dice-list.h"
#include "muster-gazette-lines.h"
#include "muster-letter-writer.h"
#include "muster-next-orders.h"
#include "muster-reading.h"
#include "muster-simulate.h"
#include "published.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)

static void
send_orders (MusterGame *game, const char *who, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, who, NULL);

  g_assert_true (muster_reading_store (reading, game, NULL));
}

/* AdT and JdV are at the front, and safe. JdV sends no orders. */
static MusterGame *
create_game (void)
{
  MusterGame *game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);

  fixture_man (game, "JdV", "PM", MUSTER_RANK_CAPTAIN);
  g_assert_true (muster_edit_field (game, man, "name", "Armand", NULL));
  g_assert_true (muster_edit_field (game, man, "email", "Anne <anne@example.org>", NULL));
  send_orders (game, "AdT",
               "objective mention\nspy\nPress:\n  Keep <b>Paris</b> warm.\nNotes:\n  Away in May.");
  fixture_dice (game, "AdT|death|", "1 1");
  fixture_dice (game, "JdV|death|", "1 1");
  fixture_dice (game, "AdT|mention|", "1 1");
  fixture_run_months (game, 1);

  return game;
}

static void
rerun_with (MusterGame *game, const char *key, const char *faces)
{
  g_assert_true (muster_runner_rewind (game, NULL));
  fixture_dice (game, key, faces);
  fixture_run_months (game, 1);
}

static void
assert_report (MusterGame *game,
               const char *kind,
               const char *who,
               const char *has,
               const char *lacks)
{
  g_autofree char *text = published_report (game, kind, who, MARCH);

  if (has != NULL)
    published_assert_has (text, has);
  if (lacks != NULL)
    published_assert_lacks (text, lacks);
}

static void
test_reports (void)
{
  g_autoptr (MusterGame) game = create_game ();

  g_assert_true (muster_edition_set_deadline (game, MARCH, " Friday 5 %s ", NULL));
  g_assert_true (muster_edition_set_editorial (game, MARCH, "Welcome.\n\nPlay fair.", NULL));

  assert_report (game, "gazette", NULL,
                 "Welcome. Play fair. Deadline for the orders of April 1630: Friday 5 %s",
                 "Away in May");
  assert_report (game, "gazette", NULL, "Keep <b>Paris</b> warm.", "No orders came from Armand");
  assert_report (game, "gazette", NULL, "No orders came from ", NULL);
  assert_report (game, "gm", NULL, "Armand objective mention Away in May.", NULL);
  assert_report (game, "player", "AdT", "objective mention Mention roll for Armand · 1 + 1 = 2",
                 NULL);
  assert_report (game, "player", "AdT", "spy Armand cannot spy", NULL);
  assert_report (game, "player", "AdT", "He is at the front with the ", NULL);
  assert_report (game, "player", "AdT", "At the front: # objective mention Press:", "Week 1:");
}

static void
test_month_in_paris (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterDocument) report = NULL;
  const MusterBlock *orders;
  static const char *const rows[][2] = {
    { "Week 1: barracks duty", "is a civilian" },
    { "Week 1: rest", "rests in week 1" },
    { "Week 2: rest", "rests in week 2" },
    { "Week 2: barracks duty", "Not tried" },
  };

  fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
  fixture_man (game, "JdV", "CG", MUSTER_RANK_PRIVATE);
  send_orders (game, "AdT", "Week 1: barracks duty, else rest\nWeek 2: rest, else barracks duty");
  fixture_run_months (game, 1);

  report = muster_report_build (game, muster_report_lookup_kind ("player"), "AdT", MARCH, NULL);
  orders = report->blocks->pdata[1];
  g_assert_cmpuint (orders->rows->len, ==, G_N_ELEMENTS (rows));
  MUSTER_FOR_EACH (MusterRow, row, orders->rows) {
    g_assert_cmpstr (row->cells[0], ==, rows[row_index][0]);
    published_assert_has (row->cells[1], rows[row_index][1]);
  }

  /* He has sunk to 7, and level 8 takes three times its number. */
  assert_report (
    game, "player", "AdT",
    "He earned 0 SP this month. He needs 7 SP to keep social level 7, and 24 SP to rise.",
    "At the front:");
  assert_report (game, "player", "JdV",
                 "Week 1: # barracks duty Week 2: # barracks duty Week 3: Week 4:", NULL);
}

static void
test_forms_read_back (void)
{
  MusterSeed secret = muster_secret_from_number (6);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  guint statuses = 0;

  for (int month = 0; month < 7; month++) {
    g_autoptr (GPtrArray) men = NULL;

    g_assert_true (muster_simulate_month (game, 8, NULL));
    men = muster_sheet_list_players (game);
    if (month == 3)
      g_assert_true (muster_edit_field (game, men->pdata[0], "fate", "captive", NULL));

    MUSTER_FOR_EACH (MusterSheet, man, men) {
      g_autofree char *form = muster_next_orders_dup_form (game, man);
      g_autoptr (MusterReading) reading = muster_reading_parse (game, form, NULL, NULL);

      MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks)
        g_error ("%s\n%s", remark->message, form);
      g_assert_cmpstr (reading->who, ==, man->id);
      g_assert_cmpint (reading->month, ==, MARCH + month + 1);
      g_assert_cmpstr (reading->press, ==, NULL);
      statuses |= 1U << muster_service_get_status (game, man);
    }
  }

  g_assert_cmphex (statuses, ==,
                   1U << MUSTER_STATUS_PARIS | 1U << MUSTER_STATUS_FRONT |
                     1U << MUSTER_STATUS_CAPTIVE);
}

static MusterDocument *
build_gazette (MusterGame *game)
{
  return muster_report_build (game, muster_report_lookup_kind ("gazette"), NULL, MARCH, NULL);
}

static const MusterGazetteLine *
find_line (MusterDocument *gazette, const char *part)
{
  MUSTER_FOR_EACH (MusterGazetteLine, line, gazette->lines) {
    if (strstr (line->original, part) != NULL)
      return line;
  }

  g_error ("No line has “%s”", part);
}

static void
test_every_line_can_be_changed (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterDocument) gazette = build_gazette (game);
  g_autoptr (MusterDocument) empty = NULL;
  const GPtrArray *journal = muster_journal_get_events (muster_game_get_journal (game));
  guint n_events = journal->len;
  g_autofree char *text = NULL;

  MUSTER_FOR_EACH (MusterGazetteLine, line, gazette->lines) {
    g_autofree char *word = g_strdup_printf ("w%uw", line_index);

    g_assert_true (muster_rewording_set_text (game, MARCH, line->key, line->original, word, NULL));
  }

  text = published_report (game, "gazette", NULL, MARCH);
  MUSTER_FOR_EACH (MusterGazetteLine, line, gazette->lines) {
    g_autofree char *word = g_strdup_printf ("w%uw", line_index);

    g_assert_cmpint (strstr (text, word) == NULL, ==, line->is_fixed);
    g_assert_true (
      muster_rewording_set_hidden (game, MARCH, line->key, line->original, TRUE, NULL));
  }

  empty = build_gazette (game);
  g_assert_cmpuint (empty->blocks->len, ==, 0);
  g_assert_cmpuint (empty->lines->len, ==, gazette->lines->len);
  g_assert_cmpuint (journal->len, ==, n_events);
}

static void
test_hidden_press_stays_hidden (void)
{
  static const char *const resent[][2] = {
    { "New.\n\n  First.\n\n  Secret.", "New. First." },
    { "Secret.\n\n  Last.", "Last." },
    { "First.\n\n  Secret, mended.", "First." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (resent); i++) {
    g_autoptr (MusterGame) game = create_game ();
    g_autoptr (MusterDocument) gazette = NULL;
    g_autofree char *orders = g_strconcat ("Press:\n  ", resent[i][0], NULL);
    const MusterGazetteLine *line;

    g_assert_true (muster_runner_rewind (game, NULL));
    send_orders (game, "AdT", "Press:\n  First.\n\n  Secret.");
    gazette = build_gazette (game);
    line = find_line (gazette, "Secret");
    g_assert_true (
      muster_rewording_set_hidden (game, MARCH, line->key, line->original, TRUE, NULL));

    send_orders (game, "AdT", orders);
    assert_report (game, "gazette", NULL, resent[i][1], "Secret");
  }
}

static void
test_a_correction_waits_to_be_published (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *first = muster_edition_dup_fingerprint (game, MARCH);
  g_autofree char *second = NULL;

  g_assert_true (muster_edition_set_published (game, MARCH, first, NULL));
  g_assert_cmpint (muster_edition_find_uncorrected (game), ==, MUSTER_MONTH_NONE);
  rerun_with (game, "AdT|death|", "6 6");
  fixture_run_months (game, 2);
  g_assert_cmpint (muster_edition_find_uncorrected (game), ==, MARCH);
  assert_report (game, "correction", NULL, "The changes concern Armand", NULL);

  second = muster_edition_dup_fingerprint (game, MARCH);
  g_assert_true (muster_edition_set_published (game, MARCH, second, NULL));
  g_assert_cmpint (muster_edition_find_uncorrected (game), ==, MUSTER_MONTH_NONE);
  fixture_run_months (game, 1);
  assert_report (game, "correction", NULL, "no longer on record", "Nothing has changed");
}

static void
test_a_first_edition_corrects_nothing (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterBundle) bundle = NULL;
  g_autofree char *report = NULL;

  rerun_with (game, "AdT|death|", "6 6");
  assert_report (game, "gm", NULL, "Withdrawn", NULL);
  bundle = published_month (game, MARCH);
  report = published_read_file (bundle, "private/report-AdT-1630-03.pdf");
  published_assert_lacks (report, "Withdrawn");
}

static void
test_an_unfinished_month_is_a_draft (void)
{
  g_autoptr (MusterGame) game = create_game ();

  assert_report (game, "player", "AdT", NULL, "A draft");
  g_assert_true (muster_runner_step_back (game, NULL));
  assert_report (game, "player", "AdT", "A draft", NULL);
  assert_report (game, "gazette", NULL, "A draft", NULL);
}

static MusterGame *
create_game_with_promotion (void)
{
  MusterGame *game = create_game ();

  g_assert_true (muster_runner_rewind (game, NULL));
  fixture_run_through (game, "results");
  fixture_move (game, muster_sheet_lookup (game, "AdT"), fixture_post (game, "KM-1-commander"));
  fixture_run_months (game, 1);

  return game;
}

static void
test_rewording_outlasts_a_rerun (void)
{
  g_autoptr (MusterGame) first = create_game_with_promotion ();
  g_autoptr (MusterDocument) gazette = build_gazette (first);
  const MusterGazetteLine *press = find_line (gazette, "warm");
  const MusterGazetteLine *promoted = find_line (gazette, "Armand takes");
  const MusterGazetteLine *missed = find_line (gazette, "No orders came");
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterBundle) site = NULL;
  g_autofree char *dossier = NULL;

  g_assert_true (
    muster_rewording_set_text (first, MARCH, press->key, press->original, "Censored.", NULL));
  g_assert_true (
    muster_rewording_set_hidden (first, MARCH, missed->key, missed->original, TRUE, NULL));
  g_assert_true (
    muster_rewording_set_text (first, MARCH, promoted->key, promoted->original, "He rises.", NULL));
  game = saving_reopen (first);
  rerun_with (game, "AdT|mention|", "6 6");
  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "JdV"), "name", "Jean", NULL));
  assert_report (game, "gazette", NULL, "Censored.", "No orders came");
  assert_report (game, "gazette", NULL, NULL, "The Post");
  assert_report (game, "gm", NULL, "No orders came", "Censored.");

  site = published_site (game);
  dossier = published_read_file (site, "dossier-AdT.html");
  published_assert_has (dossier, "He rises.");

  /* Words written for another line might be false of this one. */
  g_assert_true (muster_runner_rewind (game, NULL));
  send_orders (game, "AdT", "Press:\n  Second thoughts.");
  assert_report (game, "gazette", NULL, "Second thoughts.", "Censored.");
}

static void
test_correction (void)
{
  g_autofree char *his = NULL;
  g_autofree char *other = NULL;
  g_autoptr (MusterGame) first = create_game ();
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterBundle) bundle = NULL;

  /* The players never see the first version. */
  rerun_with (first, "AdT|mention|", "1 2");
  assert_report (first, "player", "AdT", "Withdrawn ~~~~~~~~~ * Mention roll for Armand · 1 + 1",
                 NULL);
  bundle = published_month (first, MARCH);
  g_assert_true (g_str_has_suffix (bundle->name, "-1630-03"));
  g_assert_null (muster_correction_new (first, MARCH));

  rerun_with (first, "AdT|mention|", "2 1");
  game = saving_reopen (first);
  g_assert_true (muster_runner_rewind (game, NULL));
  fixture_dice (game, "AdT|award|", "1");
  fixture_dice (game, "AdT|mention|", "6 6");
  fixture_run_months (game, 1);

  for (int again = 0; again < 2; again++) {
    assert_report (game, "player", "AdT", "* Mention roll for Armand · 1 + 2",
                   "Mention roll for Armand · 2 + 1");
    assert_report (game, "player", "JdV", NULL, "Correction");
    assert_report (game, "correction", NULL, "The changes concern Armand.", "Mention roll");
    assert_report (game, "gm", NULL, "Changed by the Rerun", NULL);

    muster_bundle_free (bundle);
    bundle = published_month (game, MARCH);
    g_assert_true (g_str_has_suffix (bundle->name, "-1630-03-correction-1"));
  }

  his = published_read_file (bundle, "mail/AdT-1630-03.eml");
  other = published_read_file (bundle, "mail/JdV-1630-03.eml");

  published_assert_has (his, "March 1630 corrected, for AdT>");
  published_assert_has (his, "Your Own Month");
  published_assert_has (other, "Nothing has changed in your own month.");
  published_assert_has (other, "[correction-1630-03.pdf]");

  rerun_with (game, "AdT|mention|", "6 6");
  assert_report (game, "correction", NULL, "Nothing has changed", NULL);
}

static void
test_mail (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterBundle) bundle = NULL;
  g_autofree char *mail = NULL, *unaddressed = NULL;

  g_assert_false (muster_publishing_set_address (game, "gm@example.org\nBcc: x@example.org", NULL));
  g_assert_true (muster_publishing_set_address (game, "gm@example.org", NULL));
  g_assert_true (muster_edit_field (game, muster_game_get_state (game), "name",
                                    "../Été\r\nBcc: x@example.org", NULL));
  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "JdV"), "email",
                                    "j@example.org\nBcc: x@example.org", NULL));
  fixture_man (game, "ADT", NULL, MUSTER_RANK_CIVILIAN);

  bundle = published_month (game, MARCH);
  g_assert_cmpstr (bundle->name, ==, "Été-Bcc-x-example-org-1630-03");
  g_assert_nonnull (published_lookup (bundle, "private/report-ADT-1630-03.pdf"));
  g_assert_nonnull (published_lookup (bundle, "private/report-AdT-2-1630-03.pdf"));

  mail = published_read_file (bundle, "mail/AdT-2-1630-03.eml");
  published_assert_has (mail, "<From: gm@example.org>");
  published_assert_has (mail, "<To: anne@example.org>");
  published_assert_has (mail, "<X-Unsent: 1>");
  published_assert_has (mail, "<Subject: ../Été");
  published_assert_has (mail, "Character: AdT\nMonth: April 1630\n");
  published_assert_has (mail, "[gazette-1630-03.pdf]");
  published_assert_has (mail, "[report-AdT-2-1630-03.pdf]");
  published_assert_lacks (mail, "<Bcc");

  unaddressed = published_read_file (bundle, "mail/JdV-1630-03.eml");
  published_assert_lacks (unaddressed, "<To");
  published_assert_lacks (unaddressed, "<Bcc");
  published_assert_has (bundle->warnings->pdata[0], "ADT and JdV");
}

static void
cancel_cb (gpointer cancellable, double fraction)
{
  if (fraction > 0)
    g_cancellable_cancel (cancellable);
}

static void
test_refusals (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MusterProgress progress = { cancellable, cancel_cb, cancellable };

  g_assert_null (muster_publish_month (game, MARCH + 1, MUSTER_PAPER_A4, &progress, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_REFUSED);
  g_clear_error (&error);

  g_assert_null (muster_publish_month (game, MARCH, MUSTER_PAPER_A4, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);

  g_cancellable_reset (cancellable);
  g_assert_null (muster_publish_site (game, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_site_links (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (GRegex) href = g_regex_new ("<a href=\"([^\"]*)\"", 0, 0, NULL);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (MusterBundle) site = NULL;

  fixture_man (game, "Éd'A", NULL, MUSTER_RANK_CIVILIAN);
  fixture_run_months (game, 1);
  g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));
  published_mark (game, MARCH);
  published_mark (game, MARCH + 1);
  site = published_site (game);

  MUSTER_FOR_EACH (MusterBundleFile, file, site->files) {
    g_autofree char *page = published_read (file->path, file->contents);
    g_autoptr (GMatchInfo) match = NULL;

    published_assert_lacks (page, "<b>");
    for (g_regex_match (href, page, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL)) {
      g_autofree char *uri = g_match_info_fetch (match, 1);
      g_autofree char *path = g_uri_unescape_string (uri, NULL);

      g_assert_nonnull (published_lookup (site, path));
      g_hash_table_add (reached, (gpointer) published_lookup (site, path));
    }
  }

  /* Three lists, the form, two gazettes with their dice, and three dossiers. */
  g_assert_cmpuint (site->files->len, ==, 11);
  g_assert_cmpuint (g_hash_table_size (reached), ==, 11);
}

/* Returns how many rolls it checked. */
static guint
check_list (MusterGame *game, MusterMonth month, const char *player)
{
  g_autoptr (MusterDiceList) made = muster_dice_list_new (game, month, player);
  g_autofree char *text = muster_dice_list_print (made);
  g_autoptr (MusterDiceList) list = muster_dice_list_parse (text, "list", NULL);

  for (guint i = 0; i < list->rolls->len; i++) {
    const MusterListedRoll *roll = &g_array_index (list->rolls, MusterListedRoll, i);

    if (!muster_listed_roll_matches (roll))
      g_error ("%s does not follow from the seed of %s", roll->key, list->audience);
  }

  return list->rolls->len;
}

static void
test_every_roll_can_be_checked (void)
{
  MusterSeed secret = muster_secret_from_number (3);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  g_assert_true (muster_simulate (game, 20, 12, NULL, NULL));
  g_assert_null (muster_dice_list_new (game, MARCH, NULL));
  g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));
  g_assert_null (muster_dice_list_new (game, MARCH + 12, NULL));

  for (MusterMonth month = MARCH; month < MARCH + 12; month++) {
    g_autoptr (GPtrArray) readers = muster_publish_list_readers (game, month);
    g_autoptr (GPtrArray) events = muster_results_list (game, month);
    guint n_checked = check_list (game, month, NULL), n_seen = 0;

    MUSTER_FOR_EACH (MusterSheet, man, readers)
      n_checked += check_list (game, month, man->id);
    MUSTER_FOR_EACH (MusterEvent, event, events)
      n_seen += muster_event_is_roll (event) && muster_event_is_visible_to (event, event->who);

    g_assert_cmpuint (n_checked, ==, n_seen);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/publish/reports", test_reports);
  g_test_add_func ("/publish/month-in-paris", test_month_in_paris);
  g_test_add_func ("/publish/forms-read-back", test_forms_read_back);
  g_test_add_func ("/publish/every-line-can-be-changed", test_every_line_can_be_changed);
  g_test_add_func ("/publish/rewording-outlasts-a-rerun", test_rewording_outlasts_a_rerun);
  g_test_add_func ("/publish/hidden-press", test_hidden_press_stays_hidden);
  g_test_add_func ("/publish/correction-waits", test_a_correction_waits_to_be_published);
  g_test_add_func ("/publish/first-edition", test_a_first_edition_corrects_nothing);
  g_test_add_func ("/publish/draft", test_an_unfinished_month_is_a_draft);
  g_test_add_func ("/publish/correction", test_correction);
  g_test_add_func ("/publish/mail", test_mail);
  g_test_add_func ("/publish/refusals", test_refusals);
  g_test_add_func ("/publish/site-links", test_site_links);
  g_test_add_func ("/publish/every-roll-can-be-checked", test_every_roll_can_be_checked);

  return g_test_run ();
}
