/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pdf-writer.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)

static gpointer
run_in_thread (GThreadFunc func, gpointer data)
{
  return g_thread_join (g_thread_new ("worker", func, data));
}

static MusterGame *
create_game (void)
{
  MusterGame *game = fixture_game ();

  fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  fixture_run_months (game, 1);

  return game;
}

static gpointer
write_html_cb (gpointer document)
{
  return muster_document_write (document, MUSTER_FORMAT_HTML, MUSTER_PAPER_A4, NULL);
}

static gpointer
write_pdf_cb (gpointer document)
{
  return muster_document_write (document, MUSTER_FORMAT_PDF, MUSTER_PAPER_A4, NULL);
}

static void
test_worker_is_caught (gconstpointer write)
{
  if (g_test_subprocess ()) {
    g_autoptr (MusterGame) game = create_game ();

    run_in_thread (
      (GThreadFunc) write,
      muster_report_build (game, muster_report_lookup_kind ("army"), NULL, MARCH, NULL));
    return;
  }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*may use fonts*");
}

static gpointer
build_everything_cb (gpointer game)
{
  for (const MusterReportKind *kind = muster_report_get_kinds (); kind->id != NULL; kind++)
    muster_document_unref (muster_report_build (game, kind, "AdT", MARCH, NULL));
  muster_bundle_free (muster_publish_site (game, &(MusterProgress){ 0 }, NULL));

  return muster_publish_month (game, MARCH, MUSTER_PAPER_A4, &(MusterProgress){ 0 }, NULL);
}

static void
test_worker_may_build (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterBundle) bundle = run_in_thread (build_everything_cb, game);
  g_autofree char *mail = NULL;

  g_assert_true (muster_bundle_make (bundle, NULL));
  mail = published_read_file (bundle, "mail/AdT-1630-03.eml");
  published_assert_has (mail, "[gazette-1630-03.pdf]");
}

/* The GM's report is one long table, which must not hold up the window as one piece of work. */
static void
test_long_table_in_pieces (void)
{
  enum {
    N_ROWS = 200
  };
  g_autoptr (MusterDocument) document = muster_document_new ("Title", NULL, NULL, NULL);
  MusterBlock *table =
    muster_document_add_table (document, (MusterBlockColumn[]){ { "Event" }, { NULL } });
  g_autoptr (MusterPdfWriter) writer = NULL;
  g_autoptr (GBytes) pdf = NULL;
  double progress = 0;
  int n_pieces = 0;

  for (int i = 0; i < N_ROWS; i++)
    muster_block_add_row (table, (const char *[]){ "Something happens." });

  writer = muster_pdf_writer_new (document, MUSTER_PAPER_A4);
  for (; muster_pdf_writer_continue (writer, &pdf, NULL); n_pieces++) {
    g_assert_cmpfloat (muster_pdf_writer_get_progress (writer), >=, progress);
    progress = muster_pdf_writer_get_progress (writer);
  }
  g_assert_nonnull (pdf);
  g_assert_cmpfloat (progress, ==, 1);
  g_assert_cmpint (n_pieces, >, N_ROWS);

  /* Cancel can come with pages still to draw. */
  muster_pdf_writer_free (writer);
  writer = muster_pdf_writer_new (document, MUSTER_PAPER_A4);
  for (int i = 0; i < n_pieces - 1; i++)
    g_assert_true (muster_pdf_writer_continue (writer, &pdf, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* As a program with a main loop does. */
  g_assert_true (g_main_context_acquire (NULL));

  g_test_add_data_func ("/fonts/worker-is-caught/pages", write_pdf_cb, test_worker_is_caught);
  g_test_add_data_func ("/fonts/worker-is-caught/chart", write_html_cb, test_worker_is_caught);
  g_test_add_func ("/fonts/worker-may-build", test_worker_may_build);
  g_test_add_func ("/fonts/long-table-in-pieces", test_long_table_in_pieces);

  return g_test_run ();
}
