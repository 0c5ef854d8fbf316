/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-ladies.h"
#include "muster-loans.h"
#include "muster-roster.h"
#include "muster-society-edit.h"
#include "saving.h"

/* A new game stands at March 1630. */
#define JULY MUSTER_MONTH (1630, G_DATE_JULY)
#define NEW_TERM MUSTER_MONTH (1630, G_DATE_SEPTEMBER)

static MusterImportResult *
try_import (MusterGame *game, const char *csv, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));

  return muster_roster_import (game, bytes, "r.csv", error);
}

/* Returns the summary and the notes. */
static const char *
import (MusterGame *game, const char *csv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) result = try_import (game, csv, &error);
  g_autofree char *summary = NULL, *notes = NULL;

  g_assert_no_error (error);
  summary = muster_import_result_dup_summary (result);
  notes = g_strjoinv (" ", result->notes);

  return muster_game_intern_take (game, g_strconcat (summary, notes, NULL));
}

static void
assert_refused (MusterGame *game, const char *csv, const char *pattern)
{
  g_autofree char *before = saving_write (game);
  g_autoptr (GError) error = NULL;

  g_assert_null (try_import (game, csv, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
  saving_assert_is (game, before);
}

static void
assert_export_changes_nothing (MusterGame *game)
{
  g_autofree char *csv = muster_roster_export (game), *before = saving_write (game);

  g_assert_cmpstr (import (game, csv), ==, "The roster changed nothing.");
  saving_assert_is (game, before);
}

static const MusterSheet *
add_man (MusterGame *game, const char *id)
{
  return fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);
}

static void
test_newcomer (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *csv = NULL;
  const MusterSheet *man;

  g_assert_nonnull (strstr (import (game, "Id,Name,SL,Cash,Title,Club,Mistress,Debt,Debt due\n"
                                          "A,Al,9,40,baron,Frog and Peach,Zoé,220,July 1630\n"
                                          "B,Bo,3,40,-,none,,110,\n"),
                            "Zoé is new to Paris"));
  man = muster_sheet_lookup (game, "A");
  g_assert_cmpstr (muster_title_of (game, man)->id, ==, "baron");
  g_assert_cmpstr (muster_club_of (game, man)->id, ==, "frog-and-peach");
  g_assert_cmpstr (muster_lady_of (game, man)->lover, ==, "A");
  g_assert_cmpint (muster_lady_of (game, man)->sl, ==, 9);
  g_assert_cmpint (man->cash, ==, 40);
  g_assert_cmpint (muster_loans_get_credit (game, man), ==, 900 - 200);
  g_assert_cmpint (muster_loans_get_due (game, muster_sheet_lookup (game, "B")), ==, NEW_TERM);

  csv = muster_roster_export (game);
  g_assert_nonnull (strstr (csv, ",Rank,Title,Club,Mistress,Debt,Debt due"));
  g_assert_nonnull (strstr (csv, ",Baron,The Frog & Peach,Zoé,220,1630-07"));
  assert_export_changes_nothing (game);

  g_assert_true (muster_game_undo (game));
  g_assert_null (muster_lady_lookup_by_name (game, "Zoé"));
}

static void
test_names (void)
{
  static const char *const cases[][4] = {
    { "KNIGHT", "Hunters", "knight", "hunters" },
    { "Sir", "bothwell's", "knight", "bothwells" },
    { "Comte", "F&P", "count", "frog-and-peach" },
    { "Viscount", "horse guards", "viscount", "horse-guards" },
    { "None", "–", NULL, NULL },
    { "Marquess", "Red Phillip's", "marquis", "red-phillips" },
    { "", "", NULL, NULL },
  };
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterStanding *standing = muster_standing_get (game, add_man (game, "A"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *csv = g_strdup_printf ("Id,Title,Club\nA,%s,%s", cases[i][0], cases[i][1]);

    g_assert_cmpstr (import (game, csv), ==, "Updated 1 character.");
    g_assert_cmpstr (standing->title, ==, cases[i][2]);
    g_assert_cmpstr (standing->club, ==, cases[i][3]);
  }

  assert_refused (game, "Id,Title\nA,Duke",
                  "r.csv, row 2, column “Title”: there is no title “Duke”");
  assert_refused (game, "Id,Club\nA,Blue Gabels",
                  "*“Club”: there is no club*mean “The Blue Gables”?");
}

static void
test_months (void)
{
  static const char *const julys[] = {
    "1630-07",    "July 1630", "jul",         "Jul-30",    "30-Jul",     "1630-07-01",
    "01/07/1630", "7/1/1630",  "31.07.1630",  "7/1630",    "07/30",      "1st July 1630",
    "1-Jul-30",   "1630/7/15", "end of July", "1630 July", "07/31/1630", "1630-07-01T00:00:00",
  };
  static const char *const refusals[][2] = {
    { "soon", "*column “Debt due”: “soon” is not a month; write one like “1630-03”" },
    { "7", "*is not a month*" },
    { "47665", "*is not a month*" },
    { "1630-13", "*is not a month*" },
    { "July August", "*is not a month*" },
    { "06/07/1630", "*could have its day or its month first*" },
    { "2030-07-01", "*is far from the game’s year, 1630*" },
    { "July 4", "*is far from*" },
  };
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_man (game, "A");

  for (gsize i = 0; i < G_N_ELEMENTS (julys); i++) {
    g_autofree char *csv = g_strconcat ("Id,Debt,Debt due\nA,110,", julys[i], NULL);

    import (game, csv);
    g_assert_cmpint (muster_loans_get_due (game, man), ==, JULY);
    muster_game_undo (game);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autofree char *csv = g_strconcat ("Id,Debt,Debt due\nA,110,", refusals[i][0], NULL);

    assert_refused (game, csv, refusals[i][1]);
  }

  assert_refused (game, "Id,Debt,Debt due\nA,,July", "*“Debt”: a debt falls due, but no sum*");
  assert_refused (game, "Id,Debt\nA,-110", "*“-110” is not a whole number from 0*");
  import (game, "Id,Debt,Due\nA,110,Feb");
  g_assert_cmpint (muster_loans_get_due (game, man), ==, MUSTER_MONTH (1631, G_DATE_FEBRUARY));
}

static void
test_several_loans (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_man (game, "A");

  add_man (game, "B");
  fixture_give (game, "Character: A\nBefore the month: borrow 200, borrow 50 from B");
  fixture_give (game, "Character: B\nBefore the month: lend A 50");
  fixture_run_months (game, 1);
  g_assert_true (muster_loan_add (game, man, 110, JULY, NULL));
  g_assert_cmpint (muster_loans_get_debt (game, man), ==, 220 + 50 + 110);
  assert_export_changes_nothing (game);
  g_assert_cmpstr (import (game, "Id,Debt,Debt due\nA,380,Jul"), ==, "The roster changed nothing.");
  g_assert_cmpstr (import (game, "Id,Debt,Debt due\nA,,"), ==, "The roster changed nothing.");

  import (game, "Id,Debt\nA,490");
  g_assert_cmpint (muster_loans_get_debt (game, man), ==, 490);
  g_assert_cmpint (muster_loans_get_due (game, man), ==, JULY);
  g_assert_cmpint (muster_loans_get_credit (game, man), ==, man->sl * 100 - 400);

  import (game, "Id,Debt,Debt due\nA,160,");
  g_assert_cmpint (muster_loans_get_due (game, man), ==, NEW_TERM + 1);

  assert_refused (game, "Id,Debt\nA,0", "*he owes 50 crowns to other players*");
  import (game, "Id,Debt,Debt due\nA,50,October");
  g_assert_cmpint (muster_loans_get_debt (game, man), ==, 50);
  assert_export_changes_nothing (game);

  import (game, "Id,Debt\nB,110");
  import (game, "Id,Debt,Debt due\nB,none,October");
  g_assert_cmpint (muster_loans_get_debt (game, muster_sheet_lookup (game, "B")), ==, 0);
}

static void
test_one_lover (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *first = add_man (game, "A"), *second = add_man (game, "B");
  const MusterLady *lady = muster_society_add (game, &muster_lady_type, "Zoé", NULL);

  assert_refused (game, "Id,Mistress\nA,Ninon\nB,NINON",
                  "r.csv, row 3, column “Mistress”: “NINON” is also the mistress of A*");
  import (game, "Id,Mistress\nA,zoe\nB,Ninon");
  g_assert_true (muster_lady_of (game, first) == lady);
  assert_refused (game, "Id,Mistress\nB,Zoé", "*“Zoé” is also the mistress of A*");
  assert_refused (game, "Id,Mistress\nB,Zoé\nA,Zoé", "*row 2*is also the mistress of A*");

  g_assert_cmpstr (import (game, "Id,Mistress\nA,Ninon\nB,Zoé"), ==, "Updated 2 characters.");
  g_assert_cmpstr (lady->lover, ==, "B");
  g_assert_cmpstr (muster_lady_of (game, first)->name, ==, "Ninon");

  import (game, "Id,Mistress\nB,-");
  g_assert_null (second->mistress);
  g_assert_null (lady->lover);
}

static void
test_odd_names_read_back (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = add_man (game, "A");
  const MusterClub *club;

  g_assert_true (muster_edit_field (game, man, "mistress", "Marie", NULL));
  g_assert_true (muster_edit_field (game, add_man (game, "B"), "mistress", "Marie", NULL));
  g_assert_true (muster_edit_field (game, add_man (game, "C"), "mistress", "=1, “x”", NULL));
  assert_export_changes_nothing (game);

  fixture_house_rule (game, "rulings/society/value", "1");
  club = muster_society_add (game, &muster_club_type, "None", NULL);
  g_assert_true (muster_edit_field (game, man, "club", club->id, NULL));
  assert_export_changes_nothing (game);
}

static void
test_society_off (void)
{
  static const char csv[] = "Id,Title,Club,Mistress,Debt\nA,-,Hunter's,Zoé,110";
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = add_man (game, "A");

  g_assert_nonnull (strstr (import (game, csv), "the columns Club and Debt were not imported"));
  g_assert_cmpstr (man->mistress, ==, "Zoé");
  g_assert_cmpint (muster_loans_get_debt (game, man), ==, 0);

  fixture_house_rule (game, "rulings/society/value", "1");
  g_assert_cmpstr (import (game, csv), ==, "Updated 1 character.");
  g_assert_cmpint (muster_loans_get_debt (game, man), ==, 110);

  fixture_house_rule (game, "rulings/society/value", "0");
  assert_export_changes_nothing (game);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/roster-society/newcomer", test_newcomer);
  g_test_add_func ("/roster-society/names", test_names);
  g_test_add_func ("/roster-society/months", test_months);
  g_test_add_func ("/roster-society/several-loans", test_several_loans);
  g_test_add_func ("/roster-society/one-lover", test_one_lover);
  g_test_add_func ("/roster-society/odd-names-read-back", test_odd_names_read_back);
  g_test_add_func ("/roster-society/society-off", test_society_off);

  return g_test_run ();
}
