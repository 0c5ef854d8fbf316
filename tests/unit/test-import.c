/* SPDX-License-Identifier: MIT */

/* A running game's spreadsheets: all that a sheet shows, what the game lacks, ladies and history.
 */

#include "config.h"

#include "intake.h"
#include "muster-captivity-records.h"
#include "muster-earlier.h"
#include "muster-import.h"
#include "muster-ladies.h"
#include "muster-loans.h"
#include "muster-roster.h"
#include "published.h"
#include "saving.h"
#include "society-fixture.h"
#include "society-players.h"

#define SEPTEMBER MUSTER_MONTH (1674, 9)

static MusterImport *
open_text (const char *csv)
{
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));

  return muster_import_new (bytes, "r.csv", NULL);
}

static MusterImport *
open_running_game (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "data", "running-game", "roster.csv", NULL));

  return muster_import_load (file, NULL, NULL);
}

static void
assert_applies (MusterImport *import, MusterGame *game, int n_added, int n_updated)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) result = muster_import_apply (import, game, &error);

  g_assert_no_error (error);
  g_assert_cmpint (result->n_added, ==, n_added);
  g_assert_cmpint (result->n_updated, ==, n_updated);
  muster_game_check (game, &error);
  g_assert_no_error (error);
}

static void
assert_imports (MusterGame *game, const char *csv, int n_added, int n_updated)
{
  g_autoptr (MusterImport) import = open_text (csv);

  assert_applies (import, game, n_added, n_updated);
}

static void
assert_refused (MusterGame *game, const char *csv, const char *part)
{
  g_autoptr (MusterImport) import = open_text (csv);
  g_autofree char *before = saving_write (game);
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_import_apply (import, game, &error));
  published_assert_has (error->message, part);
  saving_assert_is (game, before);
}

static MusterGame *
create_running_game (void)
{
  MusterGame *game = fixture_opened_game (SEPTEMBER, MUSTER_ARMY_STANDING);
  g_autoptr (MusterImport) import = open_running_game ();

  muster_lacks_foresee (import->lacks, NULL, MUSTER_SETTLE_CREATE, NULL);
  assert_applies (import, game, 12, 0);
  g_assert_null (muster_import_dup_ignored (import));

  return game;
}

static void
test_running_game (void)
{
  g_autoptr (MusterGame) first = create_running_game ();
  g_autoptr (MusterGame) game = saving_reopen (first);
  const MusterSheet *minister = muster_sheet_lookup (game, "HdM");
  const MusterSheet *major = muster_sheet_lookup (game, "EdS");

  g_assert_true (fixture_holder (game, "minister-of-war") == minister);
  g_assert_cmpint (minister->rank, ==, MUSTER_RANK_LT_GENERAL);
  g_assert_cmpstr (muster_title_of (game, minister)->id, ==, "count");
  g_assert_cmpstr (muster_club_of (game, minister)->id, ==, "bothwells");
  g_assert_cmpstr (muster_lady_of (game, minister)->name, ==, "Anne Tique");
  g_assert_cmpint (minister->mentions, ==, 1);
  g_assert_cmpstr (minister->favours, ==, "7 5");
  g_assert_cmpint (minister->horses, ==, 3);
  g_assert_cmpint (muster_sheet_get_endurance (minister), ==, 156);

  g_assert_cmpstr (fixture_holder (game, "brigade-1-commander")->id, ==, "GdR");
  g_assert_cmpstr (fixture_holder (game, "DG-adjutant")->id, ==, "MdA");
  g_assert_cmpint (muster_loans_get_due (game, major), ==, MUSTER_MONTH (1674, 12));
  g_assert_cmpint (major->cash, ==, 860);
  g_assert_cmpstr (fixture_unit (game, muster_sheet_lookup (game, "CdB")->regiment)->name, ==,
                   "Régiment de Navarre");
}

static void
test_september (void)
{
  static const char *const expected[][2] = {
    { "LdV", "3:practise rapier;" },    { "EdS", "2:court Fifi" },
    { "PB", "borrow 100 crowns" },      { "MdA", "2:academy;" },
    { "RF", "1:join Gascon Regiment" }, { "AdL", "3:toady to LdV;" },
    { "CdB", "embezzle petty;" },       { "HdM", "3:visit my mistress;" },
  };
  g_autoptr (MusterGame) game = create_running_game ();
  g_autofree char *folder =
    g_test_build_filename (G_TEST_DIST, "data", "running-game", "september", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename ("..", "running-game", "september", name, NULL);

    g_ptr_array_unref (intake_import_file (game, path));
  }

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_autofree char *orders = intake_dup_orders (game, expected[i][0], SEPTEMBER);

    published_assert_has (orders, expected[i][1]);
  }
}

static void
test_preview (void)
{
  g_autoptr (MusterGame) game = fixture_opened_game (SEPTEMBER, MUSTER_ARMY_SEASONAL);
  g_autoptr (MusterImport) import = open_running_game ();
  g_autofree char *before = saving_write (game);
  g_autoptr (GError) error = NULL;

  muster_import_result_free (muster_import_preview (import, game));
  saving_assert_is (game, before);
  g_assert_false (muster_game_undo (game));
  g_assert_cmpuint (muster_lacks_count_unsettled (import->lacks), ==, 2);

  g_assert_null (muster_import_apply (import, game, &error));
  published_assert_has (error->message, "row 3, column “Appointment”");
  published_assert_has (error->message, "Régiment de Navarre");

  MUSTER_FOR_EACH (MusterLack, lack, muster_lacks_get_list (import->lacks))
    muster_lack_settle ((MusterLack *) lack, MUSTER_SETTLE_CREATE, NULL);
  assert_applies (import, game, 12, 0);
  g_assert_cmpstr (fixture_unit (game, "brigade-9")->name, ==, "Guards Brigade");
  g_assert_true (fixture_unit (game, "brigade-9")->is_standing);

  g_assert_true (muster_game_undo (game));
  saving_assert_is (game, before);
}

static void
test_settling (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autoptr (MusterImport) import =
    open_text ("Id,Name,Loot,Regiment,Rank,Club,Title,Office\n"
               "A,Al,77,Northerners,Captain,The Lantern,Archduke,Master of the Hounds\n"
               "B,Bo,88,Swiss Guard,Major,Gargoyle,,\n"
               "C,Cy,99,Papal Guard,Major,,,\n");
  const MusterSheet *al, *bo;

  muster_roster_table_assign (import->table, 2, MUSTER_COLUMN_CASH);
  muster_lacks_foresee (import->lacks, "Northerners", MUSTER_SETTLE_MATCH, "PM");
  muster_lacks_foresee (import->lacks, "Swiss Guard", MUSTER_SETTLE_CREATE, "RFG");
  muster_lacks_foresee (import->lacks, "Gargoyle", MUSTER_SETTLE_MATCH, "Red Phillips");
  muster_lacks_foresee (import->lacks, "Papal Guard", MUSTER_SETTLE_OMIT, NULL);
  muster_lacks_foresee (import->lacks, "Archduke", MUSTER_SETTLE_OMIT, NULL);
  muster_lacks_foresee (import->lacks, NULL, MUSTER_SETTLE_CREATE, NULL);
  assert_applies (import, game, 3, 0);

  al = muster_sheet_lookup (game, "A");
  bo = muster_sheet_lookup (game, "B");
  g_assert_cmpint (al->cash, ==, 77);
  g_assert_cmpstr (al->regiment, ==, "PM");
  g_assert_cmpstr (muster_named_get_name ((gconstpointer) muster_club_of (game, al)), ==,
                   "The Lantern");
  g_assert_null (muster_title_of (game, al));
  g_assert_cmpint (muster_post_lookup (game, al->post)->role, ==, MUSTER_ROLE_OFFICE);
  g_assert_cmpstr (fixture_unit (game, bo->regiment)->pattern, ==, "RFG");
  g_assert_cmpstr (muster_club_of (game, bo)->id, ==, "red-phillips");
  g_assert_cmpint (muster_sheet_lookup (game, "C")->rank, ==, MUSTER_RANK_CIVILIAN);
  fixture_run_months (game, 2);
}

static void
test_a_slip_is_not_created (void)
{
  g_autoptr (MusterGame) game = fixture_opened_game (SEPTEMBER, MUSTER_ARMY_STANDING);
  g_autoptr (MusterImport) import =
    open_text ("Id,Name,Regiment,Post\nA,Al,Royal Marnies,Minster of War\n");

  muster_lacks_foresee (import->lacks, NULL, MUSTER_SETTLE_CREATE, NULL);
  g_assert_null (muster_import_apply (import, game, NULL));
  g_assert_cmpuint (muster_lacks_count_unsettled (import->lacks), ==, 2);
}

static void
test_details (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man;

  assert_imports (game,
                  "Id,Name,Str,Con,End,Regiment,Rank,Status,Escapes,Medals,Favours,Rapier,Sabre\n"
                  "A,Al,10,12,90/120,RM,Bvt. Lt General,POW,2,War Cross,L3 x2; 5,14,9\n",
                  1, 0);
  man = muster_sheet_lookup (game, "A");
  g_assert_cmpint (muster_sheet_get_endurance (man), ==, 90);
  g_assert_true (man->brevet);
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_LT_GENERAL);
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_CAPTIVE);
  g_assert_cmpint (muster_captivity_get (game, man)->failed_escapes, ==, 2);
  g_assert_cmpstr (man->medals, ==, "WX");
  g_assert_cmpstr (man->favours, ==, "3 3 5");
  g_assert_cmpint (man->expertise[MUSTER_WEAPON_RAPIER], ==, 14);
  g_assert_cmpint (man->expertise[MUSTER_WEAPON_SABRE], ==, 9);

  assert_refused (game, "Id,Status\nA,sleepy\n", "row 2, column “Status”");
  assert_refused (game, "Id,Medals\nA,Gold Star\n", "row 2, column “Medals”");
  assert_refused (game, "Id,Favours\nA,many\n", "row 2, column “Favours”");
}

/* Whatever years of play make of the men, their export gives another game the same men. */
static void
test_round_trip (void)
{
  for (guint seed = 1; seed <= 2; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (MusterGame) game = fixture_opened_game (SEPTEMBER, seed % MUSTER_N_ARMY_KINDS);
    g_autoptr (MusterGame) other = NULL;
    g_autoptr (GPtrArray) players = NULL;
    g_autofree char *csv = NULL, *again = NULL;

    for (int i = 0; i < 14; i++) {
      society_prepare_random_month (game, dice, 12);
      fixture_run_months (game, 1);
    }

    csv = muster_roster_export (game);
    players = muster_sheet_list_players (game);
    assert_imports (game, csv, 0, 0);

    other = fixture_opened_game (muster_game_get_month (game), seed % MUSTER_N_ARMY_KINDS);
    assert_imports (other, csv, (int) players->len, 0);
    again = muster_roster_export (other);
    g_assert_cmpstr (again, ==, csv);
  }
}

static void
test_ladies (void)
{
  g_autoptr (MusterGame) game = create_running_game ();
  g_autoptr (GPtrArray) ladies = NULL;
  const MusterLady *lady;

  assert_imports (
    game,
    "Lady,SL,Attributes,Lover\nSue Briquet,4,B W,\nFifi,14,influential,Louis de Valcourt\nTotal,18,,\n",
    1, 1);
  lady = muster_lady_lookup_by_name (game, "Sue Briquet");
  g_assert_true (lady->sl == 4 && lady->is_beautiful && lady->is_wealthy && !lady->is_influential);
  lady = muster_lady_of (game, muster_sheet_lookup (game, "LdV"));
  g_assert_true (lady->sl == 14 && lady->is_influential);

  /* The roster's six, and Sue. */
  ladies = muster_game_list_current (game, &muster_lady_type);
  g_assert_cmpuint (ladies->len, ==, 7);

  assert_refused (game, "Lady,SL,Lover\nZoé,3,Nobody\n", "row 2, column “Lover”");
  assert_refused (game, "Lady,Attributes\nZoé,tall\n", "“tall” is none of");
}

static void
test_history (void)
{
  static const char csv[] = "Id,Month,Event,Public\nGdR,June 1671,Knighted at <b>Arras</b>,yes\n"
                            "GdR,1669-02,Bribed a judge,\n";
  g_autoptr (MusterGame) first = create_running_game ();
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GPtrArray) history = NULL;
  g_autoptr (MusterBundle) site = NULL;
  g_autofree char *own = NULL, *page = NULL, *gazette = NULL;

  assert_imports (first, csv, 2, 0);
  assert_imports (first, csv, 0, 0);
  assert_refused (first, "Id,Month,Event\nGdR,1675-01,Too late\n",
                  "ends where this game’s own begins");

  game = saving_reopen (first);
  history = muster_sheet_list_history (game, muster_sheet_lookup (game, "GdR"));
  g_assert_cmpstr (((const MusterEvent *) history->pdata[0])->text, ==, "Bribed a judge");

  fixture_run_months (game, 1);
  published_mark (game, SEPTEMBER);
  own = published_report (game, "dossier", "GdR", MUSTER_MONTH_NONE);
  published_assert_has (own, "February 1669 Bribed a judge");
  site = published_site (game);
  page = published_read_file (site, "dossier-GdR.html");
  published_assert_has (page, "Knighted at &lt;b&gt;Arras");
  published_assert_lacks (page, "Bribed");
  gazette = published_report (game, "gazette", NULL, SEPTEMBER);
  published_assert_lacks (gazette, "Arras</b>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/running-game", test_running_game);
  g_test_add_func ("/import/september", test_september);
  g_test_add_func ("/import/preview", test_preview);
  g_test_add_func ("/import/settling", test_settling);
  g_test_add_func ("/import/a-slip-is-not-created", test_a_slip_is_not_created);
  g_test_add_func ("/import/details", test_details);
  g_test_add_func ("/import/round-trip", test_round_trip);
  g_test_add_func ("/import/ladies", test_ladies);
  g_test_add_func ("/import/history", test_history);

  return g_test_run ();
}
