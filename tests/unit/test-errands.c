/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-errand.h"
#include "muster-reading.h"
#include "muster-society-edit.h"

static const MusterClub *
get_club (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_club_type, id);
}

static const MusterSheet *
add_member (MusterGame *game, const char *id, const char *regiment, const char *club)
{
  const MusterSheet *man =
    fixture_man (game, id, regiment, regiment ? MUSTER_RANK_PRIVATE : MUSTER_RANK_CIVILIAN);

  g_assert_true (muster_edit_field (game, man, "club", club, NULL));

  return man;
}

static GPtrArray *
list_board (MusterGame *game)
{
  return muster_board_list (game, muster_game_get_month (game));
}

static MusterVerdict
send_to (MusterGame *game, const MusterSheet *man, int week, MusterSpot spot)
{
  g_autoptr (GPtrArray) board = list_board (game);
  g_autoptr (GPtrArray) errands =
    muster_errands_list (game, board, muster_board_lookup (board, man, week));
  const MusterErrand *errand = muster_errands_lookup (errands, &spot);

  g_assert_cmpint (muster_errand_give (errand, game, board, NULL), ==,
                   errand->judgement.verdict != MUSTER_VERDICT_IMPOSSIBLE);

  return errand->judgement.verdict;
}

static void
assert_week (MusterGame *game, const MusterSheet *man, int week, const char *expected)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  g_autoptr (GString) text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *printed = muster_order_print (order, game);

    if (order->week == week)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", printed);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

/* A letter a week, by MusterHaunt. */
static void
assert_haunts (MusterGame *game, const MusterSheet *man, const char *expected)
{
  g_autoptr (GPtrArray) board = list_board (game);
  char haunts[MUSTER_N_WEEKS + 1] = "";

  for (int week = 1; week <= MUSTER_N_WEEKS; week++)
    haunts[week - 1] = "CXLBAH"[muster_board_lookup (board, man, week)->haunt];
  g_assert_cmpstr (haunts, ==, expected);
}

static void
test_board_foretells (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = add_member (game, "AA", "KM", "blue-gables");
  const MusterSheet *guest = add_member (game, "BB", "CG", NULL);
  const MusterSheet *stray = add_member (game, "CC", NULL, NULL);
  MusterMonth month = muster_game_get_month (game);

  fixture_give (game, "Character: AA\nWeek 1: host a party, except CC");
  fixture_give (game, "Character: BB\nWeek 1: toady to AA");
  fixture_give (game, "Character: CC\nWeek 1: toady to AA");

  for (int has_run = FALSE; has_run <= TRUE; has_run++) {
    g_autoptr (GPtrArray) board = muster_board_list (game, month);

    g_assert_cmpuint (board->len, ==, 12);
    g_assert_cmpint (muster_board_lookup (board, host, 1)->is_expected, ==, !has_run);
    g_assert_true (muster_board_lookup (board, host, 1)->gives_party);
    g_assert_true (muster_board_lookup (board, guest, 1)->host == host);
    g_assert_cmpuint (muster_board_lookup (board, host, 1)->quarrels->len, ==, 1);
    g_assert_cmpuint (muster_board_lookup (board, guest, 1)->quarrels->len, ==, 1);
    g_assert_cmpint (muster_board_lookup (board, stray, 1)->mismatch->kind, ==,
                     MUSTER_EVENT_NOT_RECEIVED);
    fixture_run_months (game, 1);
  }
}

static void
test_planned_alternative_is_no_mismatch (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", NULL, NULL);
  g_autoptr (GPtrArray) board = NULL;

  fixture_give (game, "Character: AA\nWeek 1: visit my mistress, else visit the bawdyhouse\n"
                      "Week 2: visit my mistress");
  board = list_board (game);
  g_assert_null (muster_board_lookup (board, man, 1)->mismatch);
  g_assert_nonnull (muster_board_lookup (board, man, 2)->mismatch);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_looking_changes_nothing (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", "KM", "blue-gables");
  g_autoptr (GPtrArray) board = NULL;
  int n_changes = 0;

  fixture_set (game, man, "sl", 9);
  muster_game_undo (game);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (count_cb), &n_changes);
  board = list_board (game);
  g_ptr_array_unref (muster_errands_list (game, board, muster_board_lookup (board, man, 4)));

  g_assert_cmpint (n_changes, ==, 0);
  g_assert_cmpint (man->cash, ==, 1000);
  g_assert_true (muster_game_redo (game));
}

static void
test_extras_and_the_rest_stay (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", NULL, "blue-gables");

  fixture_give (game, "Character: AA\nBefore the month: borrow 100\n"
                      "Week 1: visit my club, carouse, accept all toadies, else rest\n"
                      "Week 2: visit my club and carouse\nPress:\nHail!");
  send_to (game, man, 1, (MusterSpot){ MUSTER_HAUNT_BAWDYHOUSE });

  assert_week (game, man, 0, "borrow 100 crowns from a moneylender");
  assert_week (game, man, 1, "visit the bawdyhouse; carouse");
  assert_week (game, man, 2, "visit my club; carouse");
  g_assert_cmpstr (muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH)->press, ==, "Hail!");
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Move AA in Week 1");

  muster_game_undo (game);
  assert_week (game, man, 1, "visit my club; carouse; accept all toadies; rest");
}

static void
test_judged_as_he_will_stand (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", NULL, NULL);
  MusterSpot club = { MUSTER_HAUNT_CLUB, get_club (game, "blue-gables") };

  g_assert_cmpint (send_to (game, man, 2, club), ==, MUSTER_VERDICT_IMPOSSIBLE);
  g_assert_cmpint (send_to (game, man, 2, (MusterSpot){ MUSTER_HAUNT_BARRACKS }), ==,
                   MUSTER_VERDICT_IMPOSSIBLE);
  g_assert_null (muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH));

  fixture_give (game, "Character: AA\nBefore the month: join the Blue Gables");
  g_assert_cmpint (send_to (game, man, 1, club), ==, MUSTER_VERDICT_FINE);
  g_assert_cmpint (send_to (game, man, 1, club), ==, MUSTER_VERDICT_IMPOSSIBLE);
  assert_haunts (game, man, "CHHH");
}

static void
test_hosts (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = add_member (game, "AA", NULL, "blue-gables");
  const MusterSheet *guest = add_member (game, "BB", NULL, NULL);
  MusterSpot spot = { MUSTER_HAUNT_CLUB, get_club (game, "blue-gables"), host };
  g_autoptr (GPtrArray) board = NULL;

  fixture_give (game, "Character: AA\nWeek 1: visit my club and carouse, else rest\n"
                      "Week 2: host a party\nWeek 3: host a party, except BB");
  fixture_give (game, "Character: BB\nWeek 1: rest");

  g_assert_cmpint (send_to (game, guest, 1, spot), ==, MUSTER_VERDICT_IRREGULAR);
  assert_week (game, host, 1, "visit my club; accept toadies from BB; carouse; rest");
  muster_game_undo (game);
  assert_week (game, host, 1, "visit my club; carouse; rest");
  assert_week (game, guest, 1, "rest");
  muster_game_redo (game);

  /* A name would close an open party to everyone else. */
  g_assert_cmpint (send_to (game, guest, 2, spot), ==, MUSTER_VERDICT_FINE);
  assert_week (game, host, 2, "host a party");

  g_assert_cmpint (send_to (game, guest, 3, spot), ==, MUSTER_VERDICT_IRREGULAR);
  board = list_board (game);
  g_assert_true (muster_board_lookup (board, guest, 1)->host == host);
  g_assert_true (muster_board_lookup (board, guest, 2)->host == host);
  g_assert_nonnull (muster_board_lookup (board, guest, 3)->mismatch);
}

static void
test_ladies (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", NULL, NULL);
  const MusterLady *lady = muster_society_add (game, &muster_lady_type, "Zoe", NULL);
  MusterSpot door = { MUSTER_HAUNT_DOOR, lady };

  g_assert_true (muster_society_edit (game, lady, "sl", "15", NULL));
  g_assert_cmpint (send_to (game, man, 2, door), ==, MUSTER_VERDICT_IMPOSSIBLE);

  g_assert_true (muster_society_edit (game, lady, "sl", "14", NULL));
  send_to (game, man, 2, door);
  assert_week (game, man, 2, "court Zoe");

  g_assert_true (muster_society_edit (game, lady, "lover", "AA", NULL));
  send_to (game, man, 3, door);
  assert_week (game, man, 3, "visit my mistress");
}

/* P44 is the default month. */
static void
test_silent_man (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", "PM", "blue-gables");
  MusterSpot club = { MUSTER_HAUNT_CLUB, get_club (game, "blue-gables") };

  assert_haunts (game, man, "BBXB");
  send_to (game, man, 4, club);
  assert_haunts (game, man, "BBXC");

  muster_game_undo (game);
  send_to (game, man, 1, club);
  assert_haunts (game, man, "CBXB");

  muster_game_undo (game);
  fixture_run_through (game, "week-2");
  send_to (game, man, 3, club);
  assert_haunts (game, man, "BBCB");
  assert_week (game, man, 4, "practise");
}

static void
test_lasting_orders (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_member (game, "AA", NULL, "blue-gables");

  fixture_give (game, "Character: AA\nFallback orders:\nWeek 1: visit my club and carouse\n"
                      "Week 2: visit my club");
  send_to (game, man, 1, (MusterSpot){ MUSTER_HAUNT_BAWDYHOUSE });
  assert_week (game, man, 1, "visit the bawdyhouse; carouse");
  assert_week (game, man, 2, "visit my club");

  fixture_run_months (game, 1);
  assert_week (game, man, 1, "visit my club; carouse");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/errands/board-foretells", test_board_foretells);
  g_test_add_func ("/errands/planned-alternative", test_planned_alternative_is_no_mismatch);
  g_test_add_func ("/errands/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func ("/errands/extras-and-the-rest-stay", test_extras_and_the_rest_stay);
  g_test_add_func ("/errands/judged-as-he-will-stand", test_judged_as_he_will_stand);
  g_test_add_func ("/errands/hosts", test_hosts);
  g_test_add_func ("/errands/ladies", test_ladies);
  g_test_add_func ("/errands/silent-man", test_silent_man);
  g_test_add_func ("/errands/lasting-orders", test_lasting_orders);

  return g_test_run ();
}
