/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <gio/gio.h>

#include "muster-export-document.h"
#include "muster-writers.h"

#define HOSTILE "<script>alert(\"x\")</script> <b>&amp; %s%n"

#define assert_contains(text, part) g_assert_nonnull (strstr (text, part))
#define assert_lacks(text, part) g_assert_null (strstr (text, part))

static const MusterBlockColumn columns[] = { { "Regiment" },
                                             { "Men", MUSTER_ALIGNMENT_END },
                                             { NULL } };

static MusterDocument *
create_document (void)
{
  return muster_document_new ("The Courier", "News of the day", "Our game", "March 1630");
}

static int
count (const char *text, const char *part)
{
  int n = 0;

  for (const char *p = strstr (text, part); p != NULL; p = strstr (p + 1, part))
    n++;

  return n;
}

/* The text of each page, as another program reads it from the PDF. */
static GStrv
read_pages (MusterDocument *document, MusterPaper paper)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = muster_document_write (document, MUSTER_FORMAT_PDF, paper, &error);
  g_autoptr (GSubprocess) reader = NULL;
  g_autoptr (GBytes) output = NULL;
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  reader = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                             "pdftotext", "-raw", "-", "-", NULL);
  g_assert_no_error (error);
  g_subprocess_communicate (reader, pdf, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (reader));

  /* A form feed ends every page, the last included. */
  text = g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output) - 1);

  return g_strsplit (text, "\f", -1);
}

static GStrv
print (MusterDocument *document, MusterPaper paper)
{
  g_autoptr (MusterPages) pages = muster_pages_new (document, paper);
  GStrv texts = read_pages (document, paper);

  while (muster_pages_set_next (pages))
    continue;
  g_assert_cmpint (g_strv_length (texts), ==, muster_pages_get_count (pages));

  return texts;
}

static void
test_long_table (gconstpointer paper)
{
  g_autoptr (MusterDocument) document = create_document ();
  MusterBlock *table = muster_document_add_table (document, columns);
  g_auto (GStrv) pages = NULL;
  int n_rows = 0;

  for (int i = 0; i < 130; i++)
    muster_block_add_row (table, (const char *[]){ "Picardy", "600" });
  pages = print (document, GPOINTER_TO_INT (paper));

  g_assert_cmpint (g_strv_length (pages), >=, 3);
  for (int i = 0; pages[i] != NULL; i++) {
    g_autofree char *folio = g_strdup_printf ("Page %d of %u", i + 1, g_strv_length (pages));
    g_autofree char *lower = g_utf8_strdown (pages[i], -1);

    assert_contains (pages[i], folio);
    g_assert_cmpint (count (lower, "regiment men"), ==, 1);
    g_assert_cmpint (count (lower, "1630"), ==, 1);
    n_rows += count (pages[i], "Picardy 600");
  }
  g_assert_cmpint (n_rows, ==, 130);
}

static void
test_long_texts_lose_nothing (void)
{
  g_autoptr (MusterDocument) document = create_document ();
  g_autoptr (GString) words = g_string_new ("Onward ");
  g_auto (GStrv) pages = NULL;
  g_autofree char *all = NULL;

  for (int i = 0; i < 1500; i++)
    g_string_append (words, "pikemen ");
  muster_document_add (document, MUSTER_BLOCK_LEAD, words->str);
  muster_block_add_row (muster_document_add_table (document, columns),
                        (const char *[]){ words->str, "1" });
  muster_block_add_pair (muster_document_add (document, MUSTER_BLOCK_SHEET, NULL), "Key",
                         words->str);

  pages = print (document, MUSTER_PAPER_A4);
  all = g_strjoinv ("\n", pages);
  g_assert_cmpint (count (all, "pikemen"), ==, 4500);
  for (int i = 0; pages[i] != NULL; i++)
    g_assert_cmpint (count (pages[i], "pikemen"), <, 1000);
}

static void
test_endless_word_loses_nothing (void)
{
  g_autoptr (MusterDocument) document = create_document ();
  g_autofree char *word = g_strnfill (500000, 'z');
  g_auto (GStrv) pages = NULL;
  gsize n_letters = 0;

  muster_document_add (document, MUSTER_BLOCK_PARAGRAPH, word);
  pages = print (document, MUSTER_PAPER_A4);
  for (int i = 0; pages[i] != NULL; i++)
    n_letters += count (pages[i], "z");
  g_assert_cmpuint (n_letters, ==, strlen (word));
}

/* Slides a heading and its three lines across the foot of the first page. */
static void
test_nothing_stranded (void)
{
  int n_moved = 0;

  for (int n_fillers = 22; n_fillers < 30; n_fillers++) {
    g_autoptr (MusterDocument) document = create_document ();
    g_auto (GStrv) pages = NULL;

    for (int i = 0; i < n_fillers; i++)
      muster_document_add (document, MUSTER_BLOCK_PARAGRAPH, "Quiet.");
    muster_document_add (document, MUSTER_BLOCK_SUBHEADING, "Heading");
    muster_document_add (document, MUSTER_BLOCK_PARAGRAPH, "verse\nverse\nverse");
    pages = print (document, MUSTER_PAPER_A4);

    for (int i = 0; pages[i] != NULL; i++)
      g_assert_cmpint (count (pages[i], "verse"), ==, 3L * count (pages[i], "Heading"));
    n_moved += count (pages[0], "Heading") == 0;
  }

  g_assert_cmpint (n_moved, >, 0);
  g_assert_cmpint (n_moved, <, 8);
}

static void
test_letter_paper (void)
{
  g_autoptr (MusterDocument) document = create_document ();
  g_autoptr (MusterPages) pages = muster_pages_new (document, MUSTER_PAPER_LETTER);
  g_auto (GStrv) texts = print (document, MUSTER_PAPER_LETTER);

  g_assert_cmpfloat (muster_pages_get_width (pages), ==, 8.5 * 72);
  g_assert_cmpfloat (muster_pages_get_height (pages), ==, 11 * 72);
  assert_contains (texts[0], "News of the day");
}

static void
draw_square (gconstpointer data, cairo_t *cr)
{
  cairo_rectangle (cr, 0, 0, 10, 10);
  cairo_fill (cr);
}

static MusterDocument *
create_hostile_document (const char *text)
{
  MusterDocument *document = muster_document_new (text, text, text, text);
  MusterBlock *table;

  for (MusterBlockKind kind = 0; kind <= MUSTER_BLOCK_PREFORMATTED; kind++)
    muster_document_add (document, kind, text);
  muster_block_append (muster_document_add (document, MUSTER_BLOCK_PARAGRAPH, NULL),
                       MUSTER_EMPHASIS_STRONG, text);
  table = muster_document_add_table (document, (MusterBlockColumn[]){ { text }, { NULL } });
  muster_block_add_group (table, text);
  muster_block_add_row (table, &text);
  muster_block_add_pair (muster_document_add (document, MUSTER_BLOCK_SHEET, NULL), text, text);
  muster_document_add_figure (document, (MusterFigure){ 10, draw_square }, text);

  return document;
}

static void
test_markup_stays_text (void)
{
  g_autoptr (MusterDocument) document = create_hostile_document (HOSTILE);
  g_autofree char *html = muster_document_to_html (document);
  g_autofree char *text = muster_document_to_text (document);
  g_auto (GStrv) pages = print (document, MUSTER_PAPER_A4);

  assert_lacks (html, "<script");
  assert_lacks (html, "<b>");
  assert_lacks (html, "(\"x\")");
  assert_lacks (html, "<?xml");
  assert_contains (html,
                   "&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &lt;b&gt;&amp;amp; %s%n");
  assert_contains (text, HOSTILE);
  assert_contains (pages[0], HOSTILE);
}

static void
test_control_characters (void)
{
  g_autoptr (MusterDocument) document = create_hostile_document ("\xff\033[2J\xc2\x9b\r\nend\f");
  g_autofree char *html = muster_document_to_html (document);
  g_autofree char *text = muster_document_to_text (document);
  g_auto (GStrv) pages = print (document, MUSTER_PAPER_A4);

  g_assert_true (g_utf8_validate (html, -1, NULL));
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_null (strpbrk (html, "\033\r\f"));
  g_assert_null (strpbrk (text, "\033\r\f"));
  assert_lacks (text, "\xc2\x9b");
  assert_contains (pages[0], "end");
}

static void
test_text_tables (void)
{
  g_autoptr (MusterDocument) document = create_document ();
  MusterBlock *table = muster_document_add_table (document, columns);
  g_autofree char *text = NULL;

  muster_block_add_row (table, (const char *[]){ "Trévières", "7" });
  muster_block_add_row (table, (const char *[]){ "武士", "1200" })->depth = 1;
  text = muster_document_to_text (document);

  assert_contains (text, "Regiment    Men\n"
                         "---------------\n"
                         "Trévières     7\n"
                         "  武士     1200\n");
}

static void
test_text_wraps (void)
{
  g_autoptr (MusterDocument) document = create_document ();
  g_autofree char *word = g_strnfill (200, 'z');
  g_autofree char *words = g_strjoin (" and so ", word, word, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  muster_document_add (document, MUSTER_BLOCK_ITEM, words);
  muster_block_add_row (muster_document_add_table (document, columns),
                        (const char *[]){ words, words });
  text = muster_document_to_text (document);
  lines = g_strsplit (text, "\n", -1);

  g_assert_cmpint (count (text, "z"), ==, 1200);
  for (int i = 0; lines[i] != NULL; i++)
    g_assert_cmpint (g_utf8_strlen (lines[i], -1), <=, MUSTER_TEXT_WIDTH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/document/long-table/a4", GINT_TO_POINTER (MUSTER_PAPER_A4),
                        test_long_table);
  g_test_add_data_func ("/document/long-table/letter", GINT_TO_POINTER (MUSTER_PAPER_LETTER),
                        test_long_table);
  g_test_add_func ("/document/endless-word-loses-nothing", test_endless_word_loses_nothing);
  g_test_add_func ("/document/long-texts-lose-nothing", test_long_texts_lose_nothing);
  g_test_add_func ("/document/nothing-stranded", test_nothing_stranded);
  g_test_add_func ("/document/letter-paper", test_letter_paper);
  g_test_add_func ("/document/markup-stays-text", test_markup_stays_text);
  g_test_add_func ("/document/control-characters", test_control_characters);
  g_test_add_func ("/document/text-tables", test_text_tables);
  g_test_add_func ("/document/text-wraps", test_text_wraps);

  return g_test_run ();
}
