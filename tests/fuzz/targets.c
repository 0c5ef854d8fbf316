/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fuzz.h"
#include "muster-check.h"
#include "muster-house-rules-file.h"
#include "muster-intake.h"
#include "muster-orders-reply.h"
#include "muster-roster.h"
#include "muster-runner.h"
#include "muster-sample.h"
#include "muster-saved-battle.h"
#include "muster-scenario.h"
#include "saving.h"

#define MOST_COMMANDS 40

static MusterSnapshot *
get_sample (void)
{
  static MusterSnapshot *snapshot;

  if (snapshot == NULL) {
    g_autoptr (MusterGame) sample = muster_game_new_sample (NULL);

    snapshot = muster_game_snapshot (sample);
  }

  return snapshot;
}

/* One copy of the sample game serves every input, since making another takes longer than most
 * readings. Undoing frees nothing, so it is renewed now and then. */
static MusterGame *
get_game (void)
{
  static MusterGame *game;
  static guint n_uses;

  if (n_uses++ % 200 == 0) {
    g_clear_object (&game);
    game = muster_game_new_from_snapshot (get_sample ());
  }
  while (muster_game_undo (game))
    continue;

  return game;
}

/* A refusal says why, in text that a label can show. */
static gboolean
is_accepted (gboolean accepted, GError **error)
{
  g_assert_true (accepted == (*error == NULL));
  g_assert_true (accepted || g_utf8_validate ((*error)->message, -1, NULL));

  return accepted;
}

static void
play_month (MusterGame *game)
{
  g_assert_true (fuzz_run_month (game));
  fuzz_write_reports (game);
  fuzz_reopen (game);
}

/* The game */

const char *const *
fuzz_get_game_lines (void)
{
  static GStrv lines;
  g_autofree char *text = NULL;

  if (lines == NULL) {
    g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "format-1.muster", NULL);

    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    lines = g_strsplit (text, "\n", -1);
  }

  return (const char *const *) lines;
}

/* Each line of @input is the number of a line of the frozen game, and what to put in its place. */
static char *
dup_amended_game (GBytes *input)
{
  guint n_lines = g_strv_length ((GStrv) fuzz_get_game_lines ());
  g_autofree char **lines = g_memdup2 (fuzz_get_game_lines (), (n_lines + 1) * sizeof (char *));
  g_autofree char *text = g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
  g_auto (GStrv) amendments = g_strsplit (text ? text : "", "\n", -1);

  for (int i = 0; amendments[i] != NULL; i++) {
    char *rest;
    guint64 number = g_ascii_strtoull (amendments[i], &rest, 10);

    if (number >= 1 && number <= n_lines)
      lines[number - 1] = rest;
  }

  return g_strjoinv ("\n", lines);
}

static gboolean
run_game (GBytes *input, gboolean play)
{
  g_autofree char *text = dup_amended_game (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterGame) game = saving_read (text, &error);

  if (!is_accepted (game != NULL, &error))
    return FALSE;

  muster_game_check_journal (game, NULL);
  if (play) {
    fuzz_write_reports (game);
    fuzz_fight_on (game);
    if (muster_runner_rewind (game, NULL))
      muster_game_undo (game);
    fuzz_run_month (game);
    fuzz_reopen (game);
  }

  return TRUE;
}

/* House rules */

static gboolean
read_house_rules (MusterGame *game, GBytes *input, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (input);

  return muster_house_rules_read (game, stream, "input", error);
}

static gboolean
run_house_rules (GBytes *input, gboolean play)
{
  MusterGame *game = get_game ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GBytes) rewritten = NULL;

  if (!is_accepted (read_house_rules (game, input, &error), &error))
    return FALSE;

  written = muster_house_rules_write (game);
  game = get_game ();
  read_house_rules (game, written, &error);
  g_assert_no_error (error);
  rewritten = muster_house_rules_write (game);
  g_assert_true (g_bytes_equal (written, rewritten));

  if (play) {
    g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (muster_game_get_rules (game));

    MUSTER_FOR_EACH (MusterBattle, scenario, scenarios)
      g_assert_nonnull (muster_saved_battle_add (game, scenario, NULL));
    fuzz_fight_on (game);
    play_month (game);
  }

  return TRUE;
}

/* Scenarios */

static MusterBattle *
parse_scenario (GBytes *text, const char *name, const MusterRuleset *rules, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);

  return muster_scenario_read (stream, name, rules, NULL, error);
}

static void
saved (MusterBattle *battle)
{
  MusterBattleDice dice = muster_battle_dice_silent (1, 0);
  g_autoptr (GError) error = NULL;

  muster_battle_start (battle, &dice, &error);
  for (int i = 0; error == NULL && i < MOST_COMMANDS && !muster_battle_is_over (battle); i++) {
    muster_battle_command (battle, &dice);
    muster_battle_check (battle, NULL, &error);
  }
  g_assert_no_error (error);
}

static gboolean
run_scenario (GBytes *input, gboolean play)
{
  MusterGame *game = get_game ();
  const MusterRuleset *rules = muster_game_get_rules (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattle) scenario = parse_scenario (input, "input", rules, &error);
  g_autoptr (MusterBattle) reread = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GBytes) rewritten = NULL;

  if (!is_accepted (scenario != NULL, &error))
    return FALSE;

  written = muster_scenario_write (scenario);
  reread = parse_scenario (written, "written", rules, &error);
  g_assert_no_error (error);
  rewritten = muster_scenario_write (reread);
  g_assert_true (g_bytes_equal (written, rewritten));
  saved (reread);

  if (play) {
    muster_saved_battle_add (game, scenario, &error);
    g_assert_no_error (error);
    fuzz_fight_on (game);
    fuzz_reopen (game);
  }

  return TRUE;
}

/* Rosters */

static gboolean
run_roster (GBytes *input, gboolean play)
{
  MusterGame *game = get_game ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) import = muster_roster_import (game, input, "input", &error);
  g_autoptr (MusterImportResult) again = NULL;
  g_autoptr (GBytes) exported = NULL;
  g_autofree char *text = NULL;

  if (!is_accepted (import != NULL, &error))
    return FALSE;

  text = muster_roster_export (game);
  exported = g_bytes_new_static (text, strlen (text));
  again = muster_roster_import (game, exported, "exported", &error);
  g_assert_no_error (error);
  g_assert_cmpint (again->n_added + again->n_updated, ==, 0);

  if (play)
    play_month (game);

  return TRUE;
}

/* Orders, as a text or as mail */

static void
assert_reads_back (MusterGame *game, const MusterReading *reading)
{
  g_autofree char *printed = muster_reading_print (reading, game);
  g_autoptr (MusterReading) reread = muster_reading_parse (game, printed, NULL, NULL);
  g_autofree char *reprinted = NULL;

  g_assert_nonnull (reread);
  reprinted = muster_reading_print (reread, game);
  g_assert_cmpstr (reprinted, ==, printed);
}

static gboolean
run_orders (GBytes *input, gboolean play)
{
  MusterGame *game = get_game ();
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  g_autoptr (GPtrArray) arrivals = NULL;
  g_autoptr (GError) error = NULL;

  muster_mail_list_decode (mails, input, "input", NULL);
  arrivals = muster_intake_read (game, mails, NULL);
  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    if (arrival->reading != NULL && arrival->reading->who != NULL)
      assert_reads_back (game, arrival->reading);
  }

  muster_intake_store (game, arrivals, &error);
  g_assert_no_error (error);
  if (muster_intake_count (arrivals, MUSTER_ARRIVAL_STORED) == 0)
    return FALSE;

  if (play) {
    g_free (muster_orders_dup_reply (game, muster_sheet_lookup (game, "AdT")));
    play_month (game);
  }

  return TRUE;
}

const FuzzTarget fuzz_targets[] = {
  { "game", run_game, 1, fuzz_mutate_game },
  { "house-rules", run_house_rules, 4, fuzz_mutate_house_rules },
  { "scenario", run_scenario, 64, fuzz_mutate_scenario },
  { "roster", run_roster, 64 },
  { "orders", run_orders, 128 },
  { NULL },
};
