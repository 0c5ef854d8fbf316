/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-roster.h"
#include "order-checks.h"

#define HEADER \
  "Id,Name,Player,Email,SL,Cash,Allowance,MA,Strength,Constitution,Expertise,Regiment,Rank"

static MusterImportResult *
try_import (MusterGame *game, const char *csv, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));

  return muster_roster_import (game, bytes, "r.csv", error);
}

static void
assert_imports (MusterGame *game, const char *csv, const char *expected_summary)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) result = try_import (game, csv, &error);
  g_autofree char *summary = NULL;

  g_assert_no_error (error);
  summary = muster_import_result_dup_summary (result);
  g_assert_cmpstr (summary, ==, expected_summary);
}

static void
test_sample (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  const MusterSheet *colonel = muster_sheet_lookup (game, "HdC");
  g_autofree char *csv = muster_roster_export (game);

  g_assert_cmpint (colonel->cash, ==, 1850);
  g_assert_cmpstr (muster_post_lookup (game, "DG-commander")->holder, ==, "HdC");
  g_assert_cmpint (colonel->expertise[MUSTER_WEAPON_RAPIER], ==, 14);
  g_assert_cmpint (colonel->expertise[MUSTER_WEAPON_SABRE], ==, 14);
  g_assert_cmpint (colonel->expertise[MUSTER_WEAPON_CUTLASS], ==, 0);
  g_assert_cmpint (muster_sheet_lookup (game, "OB")->expertise[MUSTER_WEAPON_CUTLASS], ==, 15);
  g_assert_cmpint (muster_sheet_lookup (game, "FdM")->rank, ==, MUSTER_RANK_CIVILIAN);
  g_assert_cmpstr (muster_sheet_lookup (game, "ÉdB")->regiment, ==, "PM");
  g_assert_true (g_str_has_prefix (
    csv, "\uFEFF" HEADER ",Mistress,Post,Company\nAdT,Armand de Trévières,Player 1,"
         "player1@example.org,9,640,100,4,11,16,11,"
         "King's Musketeers,Captain,,Captain of A Company of the King's Musketeers,\n"));
}

static void
test_is_one_undo (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *csv = NULL;

  assert_imports (game, "Id,Name,Regiment,Rank\nA,Al,DG,Colonel\nB,Bo,KM,Major\n",
                  "Added 2 characters.");
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Import Roster");
  g_assert_true (muster_game_undo (game));

  csv = muster_roster_export (game);
  g_assert_cmpstr (csv, ==, "\uFEFF" HEADER "\n");
  g_assert_true (
    muster_sheet_lookup (game, muster_post_lookup (game, "DG-commander")->holder)->is_npc);
}

static void
test_export_reads_back (void)
{
  static const char *const edits[][3] = {
    { "AdT", "name", "=HYPERLINK(\"x\";1), l’Aîné" },
    { "AdT", "player", "-" },
    { "AdT", "cash", "-20" },
    { "AdT", "cutlass", "7" },
    { "HdC", "sabre", "0" },
    { "LM", "horses", "2" },
  };
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (MusterGame) other = fixture_game ();
  g_autofree char *csv = NULL;
  g_autofree char *again = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, edits[i][0]), edits[i][1],
                                      edits[i][2], NULL));
  csv = muster_roster_export (game);
  g_assert_nonnull (strstr (csv, "AdT,\"'=HYPERLINK"));

  assert_imports (other, csv, "Added 24 characters.");
  again = muster_roster_export (other);
  g_assert_cmpstr (again, ==, csv);
  g_assert_cmpint (muster_sheet_lookup (other, "HdC")->expertise[MUSTER_WEAPON_SABRE], ==, 0);

  g_assert_true (
    muster_edit_field (game, muster_sheet_lookup (game, "LM"), "name", "Luc\u00A0M.", NULL));
  g_clear_pointer (&csv, g_free);
  csv = muster_roster_export (game);
  muster_game_forget_undo (game);
  assert_imports (game, csv, "The roster changed nothing.");
  g_assert_null (muster_game_get_undo_name (game));
}

static void
test_short_names (void)
{
  static const char *const cases[][4] = {
    { "Marines", "Capt.", "RM", "captain" },
    { "rm", "LtC", "RM", "lt-colonel" },
    { "KINGS MUSKETEERS", "Lieutenant-Colonel", "KM", "lt-colonel" },
    { "the Cardinal’s Guards", "col", "CG", "colonel" },
    { "53", "Pte", "53rd", "private" },
    { "4th", "", "4th", "private" },
    { "Gascons", "Sub", "GR", "subaltern" },
    { "Princess Louisa Light Dragoons", "MAJ", "PLLD", "major" },
    { "Q.O.C.", "Lt. Col.", "QOC", "lt-colonel" },
    { "-", "Brigadier", NULL, "brigadier-general" },
    { "none", "", NULL, "civilian" },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *csv =
      g_strdup_printf ("RANK;Regt;Character;initials\n%s;%s;Al;A\n", cases[i][1], cases[i][0]);

    assert_imports (game, csv, "Added 1 character.");
    g_assert_cmpstr (muster_sheet_lookup (game, "A")->regiment, ==, cases[i][2]);
    g_assert_cmpstr (muster_rank_terms[muster_sheet_lookup (game, "A")->rank], ==, cases[i][3]);
    muster_game_undo (game);
  }
}

static void
test_numbers (void)
{
  static const struct {
    const char *cell;
    int value;
  } cases[] = {
    { "1,850", 1850 }, { "1\u202F851", 1851 }, { "1.852,00", 1852 }, { "1,853.0", 1853 },
    { "640.00", 640 }, { "(20)", -20 },        { "−21", -21 },       { "55 crowns", 55 },
  };
  g_autoptr (MusterGame) game = fixture_roster_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *csv = g_strdup_printf ("Id\tCash (crowns)\nAdT\t%s\n", cases[i].cell);

    assert_imports (game, csv, "Updated 1 character.");
    g_assert_cmpint (muster_sheet_lookup (game, "AdT")->cash, ==, cases[i].value);
  }
}

static void
test_updates (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();

  assert_imports (game, "Id,Name,SL\nadt,,10\nJDV,Jean du Val,3\n",
                  "Added 1 character. Updated 1 character.");
  g_assert_cmpint (muster_sheet_lookup (game, "AdT")->sl, ==, 10);
  g_assert_cmpstr (muster_sheet_lookup (game, "AdT")->regiment, ==, "KM");
  g_assert_cmpint (muster_sheet_lookup (game, "JdV")->sl, ==, 8);

  assert_imports (game, "Id,Regiment\nHdC,13th\nBdR,DG\n", "Updated 2 characters.");
  g_assert_cmpstr (muster_post_lookup (game, "13th-commander")->holder, ==, "HdC");
  g_assert_cmpstr (muster_post_lookup (game, "DG-commander")->holder, ==, "BdR");
}

static void
test_a_newcomer_takes_nobodys_life (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();

  fixture_run_months (game, 1);
  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "YK"), "fate", "dead", NULL));
  g_assert_null (try_import (game, "Id,Name,Player\nFdM,Félix du Mont,Another", NULL));
  g_assert_null (try_import (game, "Id,Name\nYK,Yves Kerguelen", NULL));

  assert_imports (game, "Id,Name,Player\nFDM,Francois de Mirebeau,Another", "Updated 1 character.");
  assert_imports (game, "Id,Name\nFdM,Félix du Mont", "Updated 1 character.");
  assert_imports (game, "Id,Name\nYK2,Yann Kerbrat", "Added 1 character.");
}

static void
test_notes (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterImportResult) result =
    try_import (game, "Id,Name,SL,Cash,Allowance,MA,Strenght,Con,Exp\nA,Al,1,,,1,9,9,9\n", NULL);

  g_assert_cmpstr (result->notes[0], ==, "The column Strenght was ignored.");
  g_assert_true (g_str_has_prefix (result->notes[1], "The roster does not give Strength,"));
  g_assert_cmpint (muster_sheet_lookup (game, "A")->cash, ==, 0);
}

static void
test_headings_of_a_sheet (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  assert_imports (game, "Id,Name,SL,Rapier Expertise,Allow.\nGMo,Gilles Moret,5,17,20",
                  "Added 1 character.");
  g_assert_cmpint (muster_sheet_lookup (game, "GMo")->expertise[MUSTER_WEAPON_RAPIER], ==, 17);
  g_assert_cmpint (muster_sheet_lookup (game, "GMo")->allowance, ==, 20);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "r.csv: there is no row of headings*" },
    { "Name,SL\nAl,1", "r.csv, row 1: there is no “Id” column*" },
    { "Id,Cash,Crowns\n", "*row 1*“Cash” and “Crowns”*" },
    { "Id,SL\nAdT,1\n\nLM,high", "r.csv, row 4, column “SL”: “high” is not a whole number*" },
    { "Id,Name,SL,Cash,Regiment,Rank\nAdT,Armand,10", "r.csv, row 2: *" },
    { "Id,Cash\nAdT,1,500", "r.csv, row 2: *" },
    { "Id,MA\nAdT,0", "*row 2, column “MA”: “0”*" },
    { "Id,Cash\nAdT,1.5", "*“1.5” is not a whole number*" },
    { "Id,Cash\nAdT,99999999999", "*“99999999999” is not*" },
    { "Id,Cash\nAdT,1.000", "*“1.000” could be*" },
    { "Id,Cash\nAdT,1,850", "*row 2: “850” is in column 3*" },
    { "Id,SL\nAdT,1\nAdT,2", "*row 3, column “Id”: “AdT” is already the id in row 2" },
    { "Id,Name\nADT,Armand de Trévière", "*row 2, column “Id”: “ADT” would be a twin of Armand*" },
    { "Id,Name\nadt,A. de Treviere", "*twin of Armand de Trévières. Write “AdT”*" },
    { "Id,Name\nEDB,Etiene de Brasac", "*twin of Étienne de Brassac*" },
    { "Id,Name\nAT,ARMAND DE TREVIERES", "*twin of Armand de Trévières*" },
    { "Id,Name\nZz,Zénon Zola\nZZ,Zenon Zolla", "*row 3*twin of Zénon Zola*" },
    { "Id,Name\nA B,Al", "*row 2, column “Id”: “A B”*" },
    { "Id,Name\nA,", "*row 2, column “Name”: A is a new character*" },
    { "Id,Name,SL\nA,Al,", "*row 2, column “SL”: A is a new character*" },
    { "Id,Regiment\nAdT,Musketeers", "*“Musketeers”*King's*Picardy*27th*" },
    { "Id,Regiment\nAdT,Royal Marnies", "*“Royal Marnies”; did you mean “Royal Marines”?" },
    { "Id,Rank\nAdT,Lieutenant", "*“Lieutenant” could mean*" },
    { "Id,Rank\nFdM,Major", "*row 2, column “Rank”*Major needs a regiment" },
    { "Id,SL,Regiment,Rank\nLM,5,KM,Major\nAdT,5,DG,Colonel", "*row 3, column “Rank”*Colonel*" },
  };
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autofree char *before = muster_roster_export (game);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (MusterImportResult) result = try_import (game, cases[i][0], &error);
    g_autofree char *after = muster_roster_export (game);

    g_assert_null (result);
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    g_assert_cmpstr (after, ==, before);
  }
}

static void
test_limit_of_players (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GString) csv = g_string_new ("Id,Name\n");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= MUSTER_MAX_LIVING_PLAYERS; i++)
    g_string_append_printf (csv, "P%d,Pierre\n", i);

  g_assert_null (try_import (game, csv->str, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  g_assert_true (g_pattern_match_simple ("*row 5002*5,000*", error->message));
  g_assert_null (muster_sheet_lookup (game, "P0"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/roster/sample", test_sample);
  g_test_add_func ("/roster/is-one-undo", test_is_one_undo);
  g_test_add_func ("/roster/export-reads-back", test_export_reads_back);
  g_test_add_func ("/roster/short-names", test_short_names);
  g_test_add_func ("/roster/numbers", test_numbers);
  g_test_add_func ("/roster/updates", test_updates);
  g_test_add_func ("/roster/taken-ids", test_a_newcomer_takes_nobodys_life);
  g_test_add_func ("/roster/notes", test_notes);
  g_test_add_func ("/roster/headings-of-a-sheet", test_headings_of_a_sheet);
  g_test_add_func ("/roster/refusals", test_refusals);
  g_test_add_func ("/roster/limit-of-players", test_limit_of_players);

  return g_test_run ();
}
