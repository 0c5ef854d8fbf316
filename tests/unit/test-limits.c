/* SPDX-License-Identifier: MIT */

/* Each limit is refused by name, in far less memory than the input would take. */

#include "config.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "fixture.h"
#include "muster-game-file.h"
#include "muster-history.h"
#include "muster-house-rules-file.h"
#include "muster-inputs.h"
#include "muster-mail.h"
#include "muster-roster.h"
#include "muster-scenario.h"
#include "muster-simulate.h"
#include "muster-xml-reader.h"
#include "saving.h"

#define MEMORY_CAP (200 * MUSTER_MEGABYTE)
#define MAILBOX "From a@example.org\nFrom: a@example.org\nMessage-ID: <1>\n\n"

typedef gboolean (*Load) (GFile *file, GError **error);

/* A file is its `head`, and `body` so many times. Zeros, which take no room, pad it to `size`. */
typedef struct {
  const char *name;
  Load load;
  const char *head;
  const char *body; /* any "%d" in it counts up */
  int n_bodies;
  gint64 size;
  const char *limit;
} Excess;

static gboolean
load_game (GFile *file, GError **error)
{
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, error);

  return game != NULL;
}

static gboolean
load_roster (GFile *file, GError **error)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterImportResult) import = muster_roster_import_file (game, file, NULL, error);

  return import != NULL;
}

static gboolean
load_house_rules (GFile *file, GError **error)
{
  g_autoptr (MusterGame) game = fixture_game ();

  return muster_house_rules_import (game, file, error);
}

static gboolean
load_scenario (GFile *file, GError **error)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (MusterBattle) scenario = muster_scenario_load (file, rules, NULL, error);

  return scenario != NULL;
}

static gboolean
load_mail (GFile *file, GError **error)
{
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  const MusterMailPart *part;

  muster_mail_list_load (mails, file, NULL);
  part = ((MusterMail *) mails->pdata[0])->parts->pdata[0];

  return part->fault == NULL || muster_fail (error, MUSTER_ERROR_LIMIT, "%s", part->fault);
}

static gboolean
accept_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  return TRUE;
}

/* Each of Muster's formats refuses a stray element long before the limit on nesting. */
static gboolean
load_any_xml (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);

  return muster_xml_read (G_INPUT_STREAM (stream), "input", accept_cb, NULL, NULL, error);
}

#define TEN "xxxxxxxxxx"
#define HUNDRED TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN
#define GIGABYTE (1000 * MUSTER_MEGABYTE)

/* clang-format off */
static const Excess excesses[] = {
  { "game", load_game, "<muster version='1'>", "", 0, GIGABYTE + 1, "1 GB" },
  { "text-in-game", load_game, "<muster version='1'><state name='", HUNDRED, 700000, 0, "1 MB" },
  { "text-in-house-rules", load_house_rules, "<house-rules version='1'><house-rule value='", HUNDRED, 700000, 0, "1 MB" },
  { "text-in-scenario", load_scenario, "<scenario name='", HUNDRED, 700000, 0, "1 MB" },
  { "text-in-roster", load_roster, "Id,Name\nZ,", HUNDRED, 10001, 0, "1 MB" },
  { "nesting", load_any_xml, "", "<a>", 1000000, 0, "64" },
  { "players", load_roster, "Id,Name\n", "P%d,Pierre\n", 5001, 0, "5,000" },
  { "rows", load_roster, "Id,Name\n", "P%d,P\n", 900000, 0, "5,000" },
  { "roster", load_roster, "Id,Name\n", "", 0, 10 * MUSTER_MEGABYTE + 1, "10 MB" },
  { "vast-roster", load_roster, "Id,Name\n", "", 0, GIGABYTE, "10 MB" },
  { "orders", load_mail, "Character: AdT\n", "", 0, MUSTER_MEGABYTE + 1, "1 MB" },
  { "vast-orders", load_mail, "Character: AdT\n", "", 0, GIGABYTE, "1 MB" },
  { "orders-in-mail", load_mail, MAILBOX, HUNDRED "\n", 200000, 0, "1 MB" },
  { "mailbox", load_mail, MAILBOX, "", 0, 256 * MUSTER_MEGABYTE + 1, "256 MB" },
};
/* clang-format on */

static GFile *
write_excess (const Excess *excess)
{
  g_autofree char *path = NULL;
  FILE *out = fdopen (g_file_open_tmp (NULL, &path, NULL), "w");

  g_assert_nonnull (out);
  fputs (excess->head, out);
  for (int i = 0; i < excess->n_bodies; i++)
    fprintf (out, excess->body, i);
  g_assert_no_errno (fclose (out));
  if (excess->size > 0)
    g_assert_no_errno (truncate (path, excess->size));

  return g_file_new_for_path (path);
}

static void
assert_refused (const Excess *excess)
{
  g_autofree char *words = g_strconcat ("*limit of ", excess->limit, "*", NULL);
  g_autoptr (GFile) file = write_excess (excess);
  g_autoptr (GError) error = NULL;
  gboolean accepted = excess->load (file, &error);

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_false (accepted);
  if (!g_pattern_match_simple (words, error->message))
    g_assert_cmpstr (error->message, ==, words);
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

/* In a process of its own: the heap that earlier cases leave behind, which differs from run to
 * run, would count against the cap. */
static void
test_excess (gconstpointer data)
{
  if (g_test_subprocess ()) {
    assert_refused (data);
    return;
  }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

/* Saving */

static gint64
weigh (MusterGame *game)
{
  return muster_history_get_weight (muster_game_get_history (game));
}

static void
assert_weighs_more_than_file (MusterGame *game)
{
  g_autofree char *text = saving_write (game);

  g_assert_cmpint (weigh (game), >, (gint64) strlen (text));
}

static void
test_weight (void)
{
  static const char escaped[] = "\"&<\"&<\"&<\"&<";
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *saved = NULL;
  const MusterSheet *man;
  gint64 before;

  assert_weighs_more_than_file (game);
  g_assert_true (muster_simulate (game, 20, 36, NULL, NULL));
  assert_weighs_more_than_file (game);
  saved = saving_write (game);
  g_assert_cmpint (weigh (game), <, strlen (saved) * 1.05);

  man = fixture_man (game, "Z", NULL, MUSTER_RANK_CIVILIAN);
  before = weigh (game);
  for (const char *c = escaped; *c != '\0'; c++) {
    g_autofree char *text = g_strnfill (MUSTER_MAX_TEXT_BYTES / 20, *c);

    g_assert_true (muster_edit_field (game, man, "player", text, NULL));
  }
  assert_weighs_more_than_file (game);

  reopened = saving_reopen (game);
  g_assert_cmpint (weigh (reopened), ==, weigh (game));
  for (gsize i = 0; i < strlen (escaped); i++)
    muster_game_undo (game);
  g_assert_cmpint (weigh (game), ==, before);
}

/* A megabyte of quotation marks is saved as six, so 150 such notes make 900 MB, and 167 are past
 * 1 GB. They share their text in memory. */
static void
test_full_game (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "Z", NULL, MUSTER_RANK_CIVILIAN);
  g_autofree char *text = g_strnfill (MUSTER_MAX_TEXT_BYTES, '"');
  g_autoptr (GPtrArray) notes = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 149; i++)
    g_assert_true (muster_note_add (game, man, text, NULL));
  fixture_run_months (game, 1);

  g_assert_true (muster_note_add (game, man, text, NULL));
  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, &error), ==,
                   MUSTER_RUN_FAILED);
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "1 GB, and cannot run another month"));
  g_clear_error (&error);

  for (int i = 150; i < 166; i++)
    g_assert_true (muster_note_add (game, man, text, NULL));
  g_assert_false (muster_note_add (game, man, text, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "1 GB, and has no room"));

  notes = muster_note_list (game, man);
  g_assert_cmpuint (notes->len, ==, 166);
  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_true (muster_note_set_text (game, notes->pdata[0], "", NULL));
  g_assert_true (muster_note_add (game, man, text, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* AddressSanitizer sets aside terabytes for itself. */
#ifndef __SANITIZE_ADDRESS__
  g_assert_no_errno (setrlimit (RLIMIT_DATA, &(struct rlimit){ MEMORY_CAP, MEMORY_CAP }));
#endif

  for (gsize i = 0; i < G_N_ELEMENTS (excesses); i++) {
    g_autofree char *path = g_strconcat ("/limits/refused/", excesses[i].name, NULL);

    g_test_add_data_func (path, &excesses[i], test_excess);
  }
  g_test_add_func ("/limits/weight", test_weight);
  g_test_add_func ("/limits/full-game", test_full_game);

  return g_test_run ();
}
