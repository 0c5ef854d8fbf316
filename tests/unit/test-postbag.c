/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "own-words.h"

/* Lines that were written, by a language model, with no sight of the grammar: see
 * docs/developing.md. A row has the heading over the line or "-", the line, what it means, and how
 * it is read. */

enum {
  HEADING,
  LINE,
  MEANING,
  READING,
  N_COLUMNS
};

static MusterGame *game;

static void
test_file (gconstpointer name)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "data", "orders", name, NULL), &text, NULL, NULL));
  rows = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), >, 1);

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);
    g_autoptr (GString) message = g_string_new (NULL);
    g_autofree char *actual = NULL;

    g_assert_cmpuint (g_strv_length (cells), ==, N_COLUMNS);
    if (!g_str_equal (cells[HEADING], "-"))
      g_string_printf (message, "%s\n", cells[HEADING]);
    g_string_replace (g_string_append (message, cells[LINE]), "\\n", "\n", 0);

    actual = own_words_read (game, message->str);
    if (!g_str_equal (actual, cells[READING])) {
      g_test_message ("Read as:\t%s\t%s\t%s\t%s", cells[HEADING], cells[LINE], cells[MEANING],
                      actual);
      g_test_fail ();
    }
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterGame) owned = NULL;

  g_test_init (&argc, &argv, NULL);
  game = owned = own_words_game ();

  g_test_add_data_func ("/postbag/as-players-write", "postbag.tsv", test_file);
  g_test_add_data_func ("/postbag/traps", "traps.tsv", test_file);

  return g_test_run ();
}
