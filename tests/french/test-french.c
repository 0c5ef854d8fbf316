/* SPDX-License-Identifier: MIT */

/* Runs under a French locale, with the catalogue of the build. */

#include "config.h"

#include <glib/gstdio.h>

#include "muster-game-file.h"
#include "muster-game-names.h"
#include "muster-i18n.h"
#include "muster-orders-reply.h"
#include "muster-report.h"
#include "muster-roster.h"
#include "muster-sample.h"
#include "muster-scenario.h"
#include "muster-writers.h"
#include "order-checks.h"
#include "published.h"
#include "saving.h"

static void
run_cli_in (const char *language, const char *folder, const char *arguments)
{
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LANGUAGE", language, TRUE);
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "../src/cli/muster-cli", NULL);
  g_autofree char *quoted = g_shell_quote (cli);
  g_autofree char *line = g_strconcat (quoted, " ", arguments, NULL);
  g_auto (GStrv) argv = NULL;
  int status;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (folder, argv, environment, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
run_cli (const char *folder, const char *arguments)
{
  run_cli_in ("fr", folder, arguments);
}

/* Returns the text of a file, and removes it. */
static char *
take_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_no_errno (g_remove (path));

  return text;
}

static void
test_gazette (void)
{
  g_autofree char *folder = g_dir_make_tmp ("muster-XXXXXX", NULL);
  g_autofree char *gazette = NULL;

  run_cli (folder, "simulate game.muster --players 6 --months 1 --seed 1");
  run_cli (folder, "report game.muster gazette --output gazette.txt");
  gazette = take_file (folder, "gazette.txt");
  g_free (take_file (folder, "game.muster"));
  g_assert_no_errno (g_remove (folder));

  published_assert_has (gazette, "La Gazette de Paris");
  published_assert_has (gazette, "mars 1630");
  published_assert_has (gazette, "Mousquetaires du Roi");
  published_assert_lacks (gazette, " the ");
}

/* A game begun in English, which goes on for two years in @language. */
static char *
play_in (const char *language, char **report)
{
  g_autofree char *folder = g_dir_make_tmp ("muster-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game.muster", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *command = NULL;
  g_autoptr (GPtrArray) players = NULL;
  const MusterSheet *man;
  char *text;

  run_cli_in ("en", folder, "simulate game.muster --players 6 --months 1 --seed 1");
  game = muster_game_load (file, NULL, NULL);
  players = muster_sheet_list_players (game);
  man = players->pdata[0];
  fixture_set (game, man, "horses", 3);
  fixture_order (game, man, OVERLOOK, .who = man->id);
  g_assert_true (muster_game_save (game, file, NULL, NULL));

  run_cli_in (language, folder, "run game.muster --months 24");
  command =
    g_strdup_printf ("report game.muster player %s --month 1630-04 --output own.txt", man->id);
  run_cli_in ("en", folder, command);

  *report = take_file (folder, "own.txt");
  text = take_file (folder, "game.muster");
  g_assert_no_errno (g_remove (folder));

  return text;
}

static void
test_language_leaves_no_trace (void)
{
  g_autofree char *report = NULL, *same_report = NULL;
  g_autofree char *french = play_in ("fr", &report);
  g_autofree char *english = play_in ("en", &same_report);

  g_assert_true (g_str_equal (french, english));
  published_assert_has (french, "Frontier Regiment No. 2");
  published_assert_has (report, "The order “Overlook a report”");
}

static void
test_log_holds_no_name (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *text = NULL;

  fixture_run_months (game, 1);
  fixture_set (game, fixture_unit (game, "KM"), "coffers", 3);
  text = saving_write (game);

  published_assert_has (text, "<edit month=\"1630-04\" events=\"1\">");
  published_assert_lacks (text, muster_game_get_undo_name (game));
}

static void
assert_reads_as (MusterGame *game, const char *text, const char *expected)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, NULL, NULL);
  g_autofree char *printed = muster_reading_print (reading, game);

  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (remark->kind == MUSTER_REMARK_PROBLEM)
      g_test_fail_printf ("Line %d: %s, in:\n%s", remark->line, remark->message, text);
  }

  if (expected != NULL)
    g_assert_cmpstr (printed, ==, expected);
}

static char *
dup_private_report (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterDocument) document =
    muster_report_build (game, muster_report_lookup_kind ("player"), man->id,
                         muster_game_get_state (game)->month - 1, NULL);

  return muster_document_to_text (document);
}

static void
test_forms_and_replies (void)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  g_assert_cmpuint (men->len, >, 0);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autoptr (MusterReading) stored = muster_reading_new_stored (game, man);
    g_autofree char *printed = muster_reading_print (stored, game);
    g_autofree char *reply = muster_orders_dup_reply (game, man);
    g_autofree char *report = dup_private_report (game, man);

    published_assert_has (reply, "juin 1630");
    if (muster_reading_has_orders (stored)) {
      /* His forecast and odds follow the orders, and are not for sending back. */
      g_auto (GStrv) parts = g_strsplit (reply, "Prévision pour le mois", 2);

      assert_reads_as (game, strstr (parts[0], "Character:"), printed);
    }

    published_assert_has (report, "Les ordres du mois prochain");
    assert_reads_as (game, strstr (report, "Character:"), NULL);
  }
}

static void
test_every_order_reads_back (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();

  assert_orders_read_back (&muster_order_table, game);
}

static void
test_names_in_both_languages (void)
{
  static const struct {
    MusterNoun noun;
    const char *french, *english;
  } names[] = {
    { MUSTER_NOUN_RANK, "Lieutenant", "Subaltern" },
    { MUSTER_NOUN_RANK, "Maréchal", "Field Marshal" },
    { MUSTER_NOUN_REGIMENT, "Mousquetaires du Roi", "King's Musketeers" },
    { MUSTER_NOUN_REGIMENT, "Picardie", "Picardy" },
    { MUSTER_NOUN_FORMATION, "1re brigade", "1st Brigade" },
    { MUSTER_NOUN_POST, "Ministre de la Guerre", "Minister of War" },
    { MUSTER_NOUN_POST, "Maréchal de France", "Field Marshal" },
    { MUSTER_NOUN_POST, "Colonel (Gascogne)", "Colonel of the Gascon Regiment" },
    { MUSTER_NOUN_POST, "Major de brigade (2e brigade)", "Brigade Major of the 2nd Brigade" },
  };
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GError) error = NULL;
    const char *id = muster_game_names_lookup (game_names, names[i].noun, names[i].french, &error);

    g_assert_no_error (error);
    g_assert_cmpstr (muster_game_names_lookup (game_names, names[i].noun, names[i].english, NULL),
                     ==, id);
  }
}

static void
test_roster (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (MusterGame) other = fixture_game ();
  g_autofree char *csv = muster_roster_export (game);
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) import = muster_roster_import (other, bytes, "roster.csv", &error);
  g_autofree char *again = muster_roster_export (other);

  g_assert_no_error (error);
  g_assert_cmpint (import->n_added, >, 0);
  g_assert_cmpstr (again, ==, csv);
  published_assert_has (csv, ",Mousquetaires du Roi,");
  published_assert_has (csv, ",Captain");
}

static void
test_roster_of_society (void)
{
  static const char roster[] = "Id;Name;Title;Club;Debt;Debt due\n"
                               "A;Al;Chevalier;Aucun;110;1er août 1630\n";
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (roster, strlen (roster));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) import = muster_roster_import (game, bytes, "roster.csv", &error);
  g_autofree char *csv = muster_roster_export (game);

  g_assert_no_error (error);
  g_assert_nonnull (import);
  published_assert_has (csv, ",Knight,,,110,1630-08\n");
}

static void
test_scenarios (void)
{
  g_autoptr (MusterGame) game = muster_game_new (NULL);
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (muster_game_get_rules (game));

  g_assert_cmpuint (scenarios->len, >, 0);

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    published_assert_lacks (scenario->head.description, " the ");
  }
}

int
main (int argc, char **argv)
{
  muster_i18n_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/french/gazette", test_gazette);
  g_test_add_func ("/french/forms-and-replies", test_forms_and_replies);
  g_test_add_func ("/french/every-order-reads-back", test_every_order_reads_back);
  g_test_add_func ("/french/names-in-both-languages", test_names_in_both_languages);
  g_test_add_func ("/french/language-leaves-no-trace", test_language_leaves_no_trace);
  g_test_add_func ("/french/log-holds-no-name", test_log_holds_no_name);
  g_test_add_func ("/french/roster", test_roster);
  g_test_add_func ("/french/roster-of-society", test_roster_of_society);
  g_test_add_func ("/french/scenarios", test_scenarios);

  return g_test_run ();
}
