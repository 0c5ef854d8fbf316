/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-csv.h"
#include "muster-error.h"

static gboolean
is_heading (const char *cell)
{
  return g_str_equal (cell, "Id") || g_str_equal (cell, "Name");
}

/* Describes the rows below the header, as "row:cell/cell ", and then any failure. */
static char *
describe (const char *text)
{
  g_autoptr (MusterCsvReader) reader = muster_csv_reader_new (text, is_heading);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) header = NULL;
  GString *rows = g_string_new (NULL);
  GStrv cells;

  g_assert_true (muster_csv_reader_next (reader, &header, NULL));
  while (muster_csv_reader_next (reader, &cells, &error) && cells != NULL) {
    g_autofree char *joined = g_strjoinv ("/", cells);

    g_string_append_printf (rows, "%d:%s ", muster_csv_reader_get_row (reader), joined);
    g_strfreev (cells);
  }
  if (error != NULL)
    g_string_append_printf (rows, "%d!%s", muster_csv_reader_get_row (reader), error->message);

  return g_strchomp (g_string_free (rows, FALSE));
}

static void
test_reads (void)
{
  static const char *const cases[][2] = {
    { "Id,Name\na,b", "2:a/b" },
    { "Id;Name\na,1;b,2\n", "2:a,1/b,2" },
    { "Id\tName\n\tb\n", "2:/b" },
    { "Id | Name\na | b\n", "2:a/b" },
    { "sep=:\nId:Name\na:b\n", "3:a/b" },
    { "Roster, by Name;;\nName;;\n\nId;Name;\n;;\na;b;\n\n", "6:a/b" },
    { "Id,Name\n \"a,\"\"x\"\"\" , \"b\nc\"\nd,e\n", "2:a,\"x\"/b\nc 3:d/e" },
    { "Id,Name\na,\"Red\" Jacques\n", "2:a/\"Red\" Jacques" },
    { "Id,Name\na,b\nc,\"d\ne,f\n", "2:a/b 3!a quotation mark is never closed" },
    { "Id,Name\nc,\"d\ne,\"f\"\n", "2!a quotation mark is never closed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *rows = describe (cases[i][0]);

    g_assert_cmpstr (rows, ==, cases[i][1]);
  }

  g_assert_null (muster_csv_reader_new ("a,b\nc,d\n", is_heading));
}

static void
test_writes_no_formula (void)
{
  g_autoptr (GString) csv = g_string_new (NULL);

  muster_csv_append_text (csv, "=1+1");
  muster_csv_append_text (csv, " @SUM(A1,A2)");
  muster_csv_append_text (csv, "'t Hooft");
  muster_csv_append_text (csv, NULL);
  muster_csv_append_number (csv, -5);
  muster_csv_append_number (csv, 11.25);
  muster_csv_end_row (csv);

  g_assert_cmpstr (csv->str, ==, "'=1+1,\"' @SUM(A1,A2)\",'t Hooft,,-5,11.25\n");
}

static void
test_text_reads_back (void)
{
  static const char alphabet[] = "a=+-@'\",;|\t\n ";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++) {
    g_autoptr (GString) csv = g_string_new ("Id,Name\n");
    g_autofree char *expected = NULL;
    g_autofree char *rows = NULL;
    char text[6] = { 0 };

    for (gsize j = 0; j < sizeof text - 1; j++)
      text[j] = alphabet[g_rand_int_range (rand, 0, sizeof alphabet - 1)];

    muster_csv_append_text (csv, g_strstrip (text));
    muster_csv_append_text (csv, "z");
    muster_csv_end_row (csv);

    rows = describe (csv->str);
    expected = g_strdup_printf ("2:%s/z", text);
    g_assert_cmpstr (rows, ==, expected);
  }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/csv/reads", test_reads);
  g_test_add_func ("/csv/writes-no-formula", test_writes_no_formula);
  g_test_add_func ("/csv/text-reads-back", test_text_reads_back);

  return g_test_run ();
}
