/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "driver.h"
#include "muster-preview.h"
#include "muster-report-chooser.h"
#include "muster-report-private.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define LONG_PARAGRAPHS 20000

/* A report that the test can hold up and count. All are atomic. */
static int is_held;
static int n_paragraphs;
static int n_begun;
static int n_building;
static int n_alive;
static int n_overlaps;

static void
draw_nothing (gconstpointer data, cairo_t *cr)
{
}

static void
freed_cb (gpointer data)
{
  g_atomic_int_add (&n_alive, -1);
}

static void
write_counted (MusterReport *report)
{
  if (g_atomic_int_add (&n_building, 1) > 0)
    g_atomic_int_inc (&n_overlaps);
  g_atomic_int_inc (&n_alive);
  g_atomic_int_inc (&n_begun);
  while (g_atomic_int_get (&is_held))
    g_usleep (1000);

  muster_report_begin (report, "Counted", NULL);
  muster_document_add_figure (report->document, (MusterFigure){ 1, draw_nothing, NULL, freed_cb },
                              "");
  for (int i = 0; i < g_atomic_int_get (&n_paragraphs); i++)
    muster_report_add (report, MUSTER_BLOCK_PARAGRAPH, "The army marches on, and on, and on.");
  g_atomic_int_add (&n_building, -1);
}

static const MusterReportKind counted = { "counted", "Counted", "", .write = write_counted };

static MusterGame *
show_finished_month (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_true (muster_edit_field (game, muster_game_get_state (game), "name", "Paris", NULL));
  fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  fixture_dice (game, "AdT|death|", "1 1");
  fixture_run_months (game, 1);
  driver_show_game (window, game, "reports");
  driver_find ("~Page 1 of");

  return game;
}

static void
choose_counted (gboolean held, int length)
{
  MusterReportChooser *chooser = MUSTER_REPORT_CHOOSER (driver_find ("@MusterReportChooser"));

  g_atomic_int_set (&is_held, held);
  g_atomic_int_set (&n_paragraphs, length);
  g_atomic_int_set (&n_begun, 0);
  muster_report_chooser_select (chooser, &counted, NULL);
  DRIVER_WAIT_UNTIL (g_atomic_int_get (&n_begun) == 1);
}

static void
test_one_at_a_time (MusterWindow *window)
{
  MusterGame *game = show_finished_month (window);

  choose_counted (TRUE, 0);
  for (int i = 0; i < 3; i++) {
    driver_click ("Month");
    driver_click ("Reports");
    fixture_set (game, muster_sheet_lookup (game, "AdT"), "sl", 9 + i);
  }
  g_assert_cmpint (g_atomic_int_get (&n_begun), ==, 1);

  g_atomic_int_set (&is_held, FALSE);
  driver_find ("Page 1 of 1");
  g_assert_cmpint (g_atomic_int_get (&n_begun), ==, 2);
  g_assert_cmpint (g_atomic_int_get (&n_overlaps), ==, 0);

  /* Pages that are up to date need no work. */
  driver_click ("Month");
  driver_click ("Reports");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("#print_button")));
  g_assert_cmpint (g_atomic_int_get (&n_begun), ==, 2);

  driver_click ("Army List");
  DRIVER_WAIT_UNTIL (g_atomic_int_get (&n_alive) == 0);
}

static void
test_leaving_stops_it (MusterWindow *window)
{
  MusterPreview *preview;
  const MusterPages *gazette;

  show_finished_month (window);
  preview = MUSTER_PREVIEW (driver_find ("@MusterPreview"));
  gazette = muster_preview_get_pages (preview);

  choose_counted (TRUE, 0);
  driver_click ("Month");
  g_atomic_int_set (&is_held, FALSE);
  DRIVER_WAIT_UNTIL (g_atomic_int_get (&n_alive) == 0);
  g_assert_true (muster_preview_get_pages (preview) == gazette);

  driver_click ("Reports");
  driver_find ("Page 1 of 1");
  driver_click ("Army List");
  DRIVER_WAIT_UNTIL (g_atomic_int_get (&n_alive) == 0);
}

static void
test_closing_drops_it (MusterWindow *window)
{
  g_autoptr (MusterGame) other = fixture_game ();

  show_finished_month (window);
  choose_counted (TRUE, 0);
  driver_show_game (window, other, "reports");
  g_atomic_int_set (&is_held, FALSE);
  DRIVER_WAIT_UNTIL (g_atomic_int_get (&n_alive) == 0);
  g_assert_cmpint (g_atomic_int_get (&n_begun), ==, 1);
}

static gboolean
cancel_when_begun_cb (gpointer panel)
{
  GtkWidget *bar = driver_lookup (panel, "@GtkProgressBar");

  if (gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (bar)) == 0)
    return G_SOURCE_CONTINUE;

  g_signal_emit_by_name (gtk_widget_get_ancestor (driver_lookup (panel, "Cancel"), GTK_TYPE_BUTTON),
                         "clicked");

  return G_SOURCE_REMOVE;
}

/* The bar moves, and Cancel is heard, only if the main loop runs while the type is being set. */
static void
test_cancel_while_setting (MusterWindow *window)
{
  GtkWidget *bar;

  show_finished_month (window);
  choose_counted (TRUE, LONG_PARAGRAPHS);
  driver_find ("Setting the type…");
  driver_screenshot ("setting-type");
  bar = driver_find ("@GtkProgressBar");

  g_timeout_add (10, cancel_when_begun_cb, gtk_widget_get_parent (gtk_widget_get_parent (bar)));
  g_atomic_int_set (&is_held, FALSE);
  driver_find ("You cancelled it before the pages were ready.");
  g_assert_cmpint (g_atomic_int_get (&n_alive), ==, 0);
}

static void
assert_mode (const char *path, int mode)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmphex (status.st_mode & 0777, ==, mode);
}

static gboolean
is_whole_pdf (const char *path)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  return g_file_get_contents (path, &contents, &size, NULL) && size > 6 &&
         g_str_equal (contents + size - 6, "%%EOF\n");
}

static void
export_and_print (const char *report, const char *name, int mode)
{
  g_autofree char *printed_name = g_strconcat ("printed-", name, NULL);
  g_autofree char *toast = g_strdup_printf ("Exported to “%s”", name);
  const char *exported = driver_get_path (name);
  const char *printed = driver_get_path (printed_name);

  driver_click (report);
  driver_choose ("#export_button", "PDF…");
  driver_choose_file (exported);
  driver_find (toast);
  assert_mode (exported, mode);

  driver_click ("#print_button");
  driver_print_to_file (printed);
  DRIVER_WAIT_UNTIL (is_whole_pdf (printed));
  assert_mode (printed, mode);
  driver_wait_until_gone (toast);
}

static void
test_private_output (MusterWindow *window)
{
  umask (022);
  show_finished_month (window);
  export_and_print ("GM’s Report", "secret.pdf", 0600);
  export_and_print ("Army List", "army.pdf", 0644);
}

static void
test_site_warnings (MusterWindow *window)
{
  MusterGame *game = show_finished_month (window);
  const char *out = driver_get_path ("out");
  g_autofree char *letter = g_build_filename (out, "Paris-site", "old.eml", NULL);

  g_assert_no_errno (g_mkdir (out, 0700));
  published_mark (game, MARCH);
  fixture_run_months (game, 2);

  driver_click ("Publish");
  driver_click ("Write the Web Site…");
  driver_choose_file (out);
  driver_find ("~April 1630 to May 1630 are left out");
  driver_screenshot_all (window, "site-warnings");

  g_assert_true (g_file_set_contents (letter, "", 0, NULL));
  driver_click ("Write the Web Site…");
  driver_choose_file (out);
  driver_find ("Could Not Publish");
  driver_find ("~old.eml");
  driver_screenshot ("site-refused");
}

static void
test_failure_publishes_nothing (MusterWindow *window)
{
  MusterGame *game = show_finished_month (window);
  const char *out = driver_get_path ("out");
  g_autofree char *obstacle =
    g_build_filename (out, "Paris-1630-03", "mail", "AdT-1630-03.eml", NULL);
  g_autofree char *gazette = g_build_filename (out, "Paris-1630-03", "gazette-1630-03.pdf", NULL);

  g_assert_no_errno (g_mkdir_with_parents (obstacle, 0700));
  driver_click ("Publish");
  driver_click ("Publish the Month…");
  driver_choose_file (out);
  driver_find ("Could Not Publish");
  g_assert_null (muster_edition_get (game, MARCH)->published);
  g_assert_false (g_file_test (gazette, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/report-jobs/one-at-a-time", test_one_at_a_time);
  driver_add ("/report-jobs/leaving-stops-it", test_leaving_stops_it);
  driver_add ("/report-jobs/closing-drops-it", test_closing_drops_it);
  driver_add ("/report-jobs/cancel-while-setting", test_cancel_while_setting);
  driver_add ("/report-jobs/private-output", test_private_output);
  driver_add ("/report-jobs/site-warnings", test_site_warnings);
  driver_add ("/report-jobs/failure-publishes-nothing", test_failure_publishes_nothing);

  return driver_run ();
}
