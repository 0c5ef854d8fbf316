/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-check.h"
#include "muster-edit.h"
#include "muster-runner.h"
#include "saving.h"

/* The first match of `pattern` is replaced, and the file must then be refused with `cause`. */
typedef struct {
  const char *name;
  const char *pattern;
  const char *replacement;
  const char *cause;
  gboolean is_found_elsewhere; /* and not on the line that was damaged */
  MusterError code;
} Damage;

#define EVENT "(<event )"
#define ADT "(<character id=\"AdT\".*?)"

/* clang-format off */
static const Damage damages[] = {
  { "root", "<muster ", "<html ", "not a Muster game" },
  { "newer", "<muster version=\"2\"", "<muster colour=\"red\" version=\"3\"", "newer version", .code = MUSTER_ERROR_TOO_NEW },
  { "no-version", "<muster version=\"2\"", "<muster", "version" },
  { "doctype", "<muster ", "<!DOCTYPE muster [<!ENTITY a \"b\">]><muster ", "document type" },
  { "entity", ADT "name=\"", "\\0&nbsp;", "XML is damaged" },
  { "encoding", ADT "name=\"", "\\0\x01", "XML is damaged" },
  { "stray-text", "<journal>", "\\0=======", "stray text", TRUE },
  { "element", "<force ", "<farce ", "<farce> does not belong" },
  { "child", "(<force .*)/>", "\\1><force id=\"9\"/></force>", "<force> does not belong" },
  { "late-record", "</journal>", "\\0<force id=\"9\"/>", "<force> does not belong" },
  { "second-journal", "</journal>", "\\0<journal/>", "<journal> does not belong" },
  { "attribute", ADT " sl=", "\\1 luck=", "no attribute “luck”" },
  { "event-month", EVENT, "\\1month=\"1630-03\" ", "no attribute “month”" },
  { "no-id", "<force id=\"2\"", "<force", "“id” needs a value" },
  { "duplicate", "<force id=\"2\"", "<force id=\"1\"", "already a <force>" },
  { "duplicate-extension", "<standing .*/>", "\\0\\0", "already a <standing>" },
  { "range", ADT " sl=\"9\"", "\\1 sl=\"100\"", "from 1 to 99" },
  { "number", ADT " cash=\"\\d+\"", "\\1 cash=\"1,5\"", "“1,5”" },
  { "missing-field", ADT " ma=\"\\d+\"", "\\1", "“ma” needs a value" },
  { "choice", ADT " rank=\"[a-z-]+\"", "\\1 rank=\"admiral\"", "“admiral”" },
  { "month", "(<state .*month=\")[^\"]+", "\\g<1>1630-13", "“1630-13”" },
  { "step", "(<state .*)/>", "\\1 step=\"lunch\"/>", "“lunch”" },
  { "reference", ADT " regiment=\"KM\"", "\\1 regiment=\"XX\"", "refers to “XX”" },
  { "wrong-level", ADT " regiment=\"KM\"", "\\1 regiment=\"KM-1\"", "“regiment” cannot be “KM-1”" },
  { "cycle", "(<unit id=\"army-1\".*parent=\")france", "\\1army-1", "“parent” cannot be" },
  { "part-cycle", "(<unit id=\"KM-1\".*parent=\")KM", "\\1KM-A", "“parent” cannot be" },
  { "brigade", "(<unit id=\"KM\".* brigade=\")brigade-1", "\\1KM", "“brigade” cannot be" },
  { "colour", "(<unit id=\"KM\".* coat=\")[^\"]+", "\\1red;}", "“coat” cannot be" },
  { "holder", "(<post id=\"RFG-commander\".* holder=\")[^\"]+", "\\1AdT", "disagree" },
  { "acting", "(<post id=\"RFG-commander\")", "\\1 acting=\"AdT\"", "disagree" },
  { "dead-holder", "<character id=\"npc-RFG-commander[^\"]*\"", "\\0 fate=\"dead\"", "dead or retired" },
  { "no-force", " <force id=\"3\".*\n", "", "lacks its force “3”", TRUE },
  { "no-state", " <state .*\n", "", "lacks its state", TRUE },
  { "house-rule", "<force ", "<house-rule id=\"no/such/cell\" value=\"1\"/>\\0", "no/such/cell", .code = MUSTER_ERROR_NOT_FOUND },
  { "overrule", "<force ", "<overrule id=\"x\" sides=\"6\" dice=\"7\"/>\\0", "cannot show “7”" },
  { "kind", "<event kind=\"[^\"]+\"", "<event kind=\"feast\"", "“feast”" },
  { "no-kind", "<event kind=\"[^\"]+\"", "<event", "“kind” needs a value" },
  { "subject", EVENT, "\\1who=\"Nobody\" ", "refers to “Nobody”" },
  { "unit-as-subject", "</events>\n </journal>", "<event kind=\"arrived\" unit=\"KM\"/><event kind=\"arrived\" who=\"KM\"/>\\0", "refers to “KM”" },
  { "nobody-paid", EVENT, "\\1crowns=\"5\" ", "“who” needs a value" },
  { "dice", "(sides=\"6\" dice=\")[^\"]+", "\\g<1>3 7", "cannot show “3 7”" },
  { "future", "<events month=\"1630-03\"", "<events month=\"1700-01\"", "out of order" },
  { "past", "(</events>)(\n </journal>)", "\\1<events month=\"1629-01\"/>\\2", "out of order" },
  { "count", "(<step .* events=\")\\d+", "\\g<1>999999", "more events than the journal" },
  { "half-change", "<changed>(<[^>]+>)<[^>]+>", "<changed>\\1", "lacks a record", TRUE },
  { "mixed-change", "<changed>(<[^>]+>)<[^>]+>", "<changed>\\1<force id=\"1\"/>", "does not belong" },
  { "waiting-step", "</done>", "\\0<waiting><step month=\"1630-03\"/></waiting>", "does not belong" },
};
/* clang-format on */

/* March has been run. */
static char *
dup_sound_file (void)
{
  g_autoptr (MusterGame) game = saving_new_game (1);

  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, NULL), ==,
                   MUSTER_RUN_DONE);

  return saving_write (game);
}

static char *
dup_damaged (const char *pattern, const char *replacement, int *line)
{
  g_autofree char *text = dup_sound_file ();
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *middle = NULL;
  int start, end;

  g_assert_true (g_regex_match (regex, text, 0, &match));
  g_match_info_fetch_pos (match, 0, &start, &end);
  middle = g_match_info_expand_references (match, replacement, NULL);

  *line = 1;
  for (int i = 0; i < start; i++)
    *line += text[i] == '\n';

  return g_strdup_printf ("%.*s%s%s", start, text, middle, text + end);
}

static void
assert_says (const GError *error, const char *words)
{
  g_assert_nonnull (error);
  if (strstr (error->message, words) == NULL)
    g_assert_cmpstr (error->message, ==, words);
}

static void
test_damage (gconstpointer data)
{
  const Damage *damage = data;
  int line;
  g_autofree char *text = dup_damaged (damage->pattern, damage->replacement, &line);
  g_autofree char *place = g_strdup_printf ("test.muster, line %d: ", line);
  g_autoptr (GError) error = NULL;

  g_assert_null (saving_read (text, &error));
  g_assert_error (error, MUSTER_ERROR, (int) damage->code);
  assert_says (error, damage->cause);
  assert_says (error, damage->is_found_elsewhere ? "test.muster, line " : place);
}

static void
test_cut_short (void)
{
  g_autofree char *text = dup_sound_file ();

  for (gssize length = (gssize) (strlen (text) - strlen (">\n")); length >= 0;
       length = length * 2 / 3 - 2) {
    g_autoptr (GError) error = NULL;

    text[length] = '\0';
    g_assert_null (saving_read (text, &error));
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
  }
}

/* A new game with one dead player's character, "dead", and @n_living others. */
static MusterGame *
open_crowded (int n_living, GError **error)
{
  static const char sheet[] = "name='Z' sl='1' ma='1' strength='1' constitution='1'";
  g_autoptr (MusterGame) game = muster_game_new (NULL);
  g_autofree char *empty = saving_write (game);
  g_autoptr (GString) text = g_string_new_len (empty, strstr (empty, "<journal>") - empty);

  g_string_append_printf (text, "<character id='dead' fate='dead' %s/>", sheet);
  for (int i = 0; i < n_living; i++)
    g_string_append_printf (text, "<character id='z%04d' %s/>", i, sheet);

  return saving_read (g_string_append (text, "<journal/></muster>")->str, error);
}

static void
test_too_many_players (void)
{
  g_autoptr (MusterGame) full = open_crowded (MUSTER_MAX_LIVING_PLAYERS, NULL);
  g_autoptr (GError) error = NULL;

  /* Otherwise the game would save, and not open again. */
  g_assert_false (
    muster_edit_field (full, muster_sheet_lookup (full, "dead"), "fate", "living", &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  g_clear_error (&error);

  g_assert_null (open_crowded (MUSTER_MAX_LIVING_PLAYERS + 1, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

static void
test_text_too_long (void)
{
  static const gsize lengths[] = { MUSTER_MAX_TEXT_BYTES + 1, 70 * MUSTER_MAX_TEXT_BYTES };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autofree char *name = g_strnfill (lengths[i], 'x');
    g_autofree char *text =
      g_strconcat ("<muster version='1'><state name='", name, "'/></muster>", NULL);
    g_autoptr (GError) error = NULL;

    g_assert_null (saving_read (text, &error));
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
    assert_says (error, "1 MB");
  }
}

static MusterGame *
open_damaged (const char *pattern, const char *replacement)
{
  int line;
  g_autofree char *text = dup_damaged (pattern, replacement, &line);
  g_autoptr (GError) error = NULL;
  MusterGame *game = saving_read (text, &error);

  g_assert_no_error (error);

  return game;
}

static void
test_ledger (void)
{
  g_autoptr (MusterGame) game = open_damaged (ADT " cash=\"\\d+\"", "\\1 cash=\"1\"");
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_game_check_journal (game, &error));
  assert_says (error, "“AdT”: His cash is 1, but");
}

static void
test_shared_key (void)
{
  g_autoptr (MusterGame) game = open_damaged ("<event .* dice=.*\n", "\\0\\0");
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_game_check_journal (game, &error));
  assert_says (error, "Two rolls share");
}

/* Whether a log fits its game shows only when it is used. */
static void
test_log_that_does_not_fit (void)
{
  g_autoptr (MusterGame) game = open_damaged ("<step .*>", "\\0<added><force id=\"1\"/></added>");
  g_autofree char *before = saving_write (game);
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_runner_rewind (game, &error));
  assert_says (error, "lacks its force");
  saving_assert_is (game, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autofree char *path = g_strconcat ("/damaged-games/refused/", damages[i].name, NULL);

    g_test_add_data_func (path, &damages[i], test_damage);
  }
  g_test_add_func ("/damaged-games/cut-short", test_cut_short);
  g_test_add_func ("/damaged-games/too-many-players", test_too_many_players);
  g_test_add_func ("/damaged-games/text-too-long", test_text_too_long);
  g_test_add_func ("/damaged-games/ledger", test_ledger);
  g_test_add_func ("/damaged-games/shared-key", test_shared_key);
  g_test_add_func ("/damaged-games/log-that-does-not-fit", test_log_that_does_not_fit);

  return g_test_run ();
}
