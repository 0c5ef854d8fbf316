/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-loans.h"
#include "muster-reading-cache.h"
#include "own-words.h"
#include "society-fixture.h"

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

#define ROWS_PER_SAMPLE 8

static MusterGame *game;

static GStrv
load_rows (const char *name)
{
  g_autofree char *text = NULL;
  GStrv rows;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "data", "orders", name, NULL), &text, NULL, NULL));
  rows = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), >, 1);

  return rows;
}

static char *
dup_message (char **cells)
{
  GString *message = g_string_new (NULL);

  g_assert_cmpuint (g_strv_length (cells), ==, N_COLUMNS);
  if (!g_str_equal (cells[HEADING], "-"))
    g_string_printf (message, "%s\n", cells[HEADING]);
  g_string_replace (g_string_append (message, cells[LINE]), "\\n", "\n", 0);

  return g_string_free (message, FALSE);
}

static void
test_file (gconstpointer name)
{
  g_auto (GStrv) rows = load_rows (name);

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);
    g_autofree char *message = dup_message (cells);
    g_autofree char *actual = own_words_read (game, message);

    if (!g_str_equal (actual, cells[READING])) {
      g_test_message ("Read as:\t%s\t%s\t%s\t%s", cells[HEADING], cells[LINE], cells[MEANING],
                      actual);
      g_test_fail ();
    }
  }
}

/* OB as the writers of messages.tsv were told of him. */
static MusterGame *
make_captains_game (void)
{
  MusterGame *own = own_words_game ();
  const MusterSheet *man = muster_sheet_lookup (own, "OB");

  society_set (own, man, "sl", "5");
  society_set (own, man, "cash", "600");
  society_set (own, man, "regiment", "RM");
  society_set (own, man, "rank", "captain");
  society_set (own, man, "club", "red-phillips");
  society_set (own, man, "mistress", "Lucile Vautrin");
  g_assert_true (muster_loan_add (own, man, 220, MUSTER_MONTH_NONE, NULL));

  return own;
}

static void
check_message (MusterGame *own, const GPtrArray *rows)
{
  static const char *const states[] = { "blank", "passed over", "read", "held", "?" };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MusterReading) reading = NULL;

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf (text, "%s\n", ((char **) rows->pdata[i])[LINE]);
  reading = muster_reading_parse (own, text->str, "OB", NULL);

  for (guint i = 0; i < rows->len; i++) {
    const MusterReadLine *line = &g_array_index (reading->lines, MusterReadLine, i);
    char **cells = rows->pdata[i];
    g_autoptr (GString) actual =
      g_string_new (line->orders != NULL ? line->orders : states[line->state]);

    g_string_replace (actual, "\n", "; ", 0);
    if (!g_str_equal (actual->str, cells[READING])) {
      g_test_message ("Read as:\t%s\t%s\t%s\t%s", cells[HEADING], cells[LINE], cells[MEANING],
                      actual->str);
      g_test_fail ();
    }
  }
}

/* Here the first cell numbers the message that the line belongs to. */
static void
test_whole_messages (void)
{
  g_autoptr (MusterGame) own = make_captains_game ();
  g_auto (GStrv) rows = load_rows ("messages.tsv");
  g_autoptr (GPtrArray) message = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (char **row = rows; *row != NULL; row++) {
    char **cells = g_strsplit (*row, "\t", -1);
    g_autofree char *prefix = g_strconcat (cells[HEADING], "\t", NULL);

    g_assert_cmpuint (g_strv_length (cells), ==, N_COLUMNS);
    g_ptr_array_add (message, cells);
    if (row[1] == NULL || !g_str_has_prefix (row[1], prefix)) {
      check_message (own, message);
      g_ptr_array_set_size (message, 0);
    }
  }
}

static char *
dup_outcome (const char *message, const char *who, MusterReadingCache *cache)
{
  g_autoptr (MusterReading) reading = muster_reading_parse_assuming (
    game, message, &(MusterAssumptions){ .who = who, .cache = cache }, NULL);
  GString *outcome = g_string_new (NULL);

  for (guint i = 0; i < reading->lines->len; i++) {
    const MusterReadLine *line = &g_array_index (reading->lines, MusterReadLine, i);
    g_autofree char *guesses = g_strjoinv ("|", (char **) line->guesses);

    g_string_append_printf (outcome, "%d %s %s\n", line->state, line->orders ? line->orders : "",
                            guesses);
  }
  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks)
    g_string_append_printf (outcome, "%d %s\n", remark->line, remark->message);

  return g_string_free (outcome, FALSE);
}

/* The same words come under another heading, from another man, and then again. */
static void
test_cache_changes_nothing (void)
{
  static const char *const settings[][2] = {
    { "", "OB" }, { "Week 2:\n", "OB" }, { "Duels:\n", "OB" }, { "", "HdC" }, { "", "OB" },
  };
  g_autoptr (MusterReadingCache) cache = muster_reading_cache_new (game, &muster_order_table);
  g_auto (GStrv) rows = load_rows ("traps.tsv");

  for (guint row = 0; row < g_strv_length (rows); row += ROWS_PER_SAMPLE) {
    g_auto (GStrv) cells = g_strsplit (rows[row], "\t", -1);
    g_autofree char *words = dup_message (cells);

    for (gsize i = 0; i < G_N_ELEMENTS (settings); i++) {
      g_autofree char *message = g_strconcat (settings[i][0], words, NULL);
      g_autofree char *cached = dup_outcome (message, settings[i][1], cache);
      g_autofree char *fresh = dup_outcome (message, settings[i][1], NULL);

      g_assert_cmpstr (cached, ==, fresh);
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
  g_test_add_func ("/postbag/whole-messages", test_whole_messages);
  g_test_add_func ("/postbag/cache-changes-nothing", test_cache_changes_nothing);

  return g_test_run ();
}
