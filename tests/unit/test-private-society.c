/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-loans.h"
#include "muster-next-orders.h"
#include "muster-reading.h"
#include "muster-simulate.h"
#include "muster-society-edit.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)

static const MusterSheet *
add_civilian (MusterGame *game, const char *id, const char *name)
{
  const MusterSheet *man = fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);

  g_assert_true (muster_edit_field (game, man, "name", name, NULL));

  return man;
}

/* Runs a month, and reads his report of it, with each cell of a table in one piece. */
static char *
play_and_read (MusterGame *game, const char *id)
{
  g_autoptr (MusterDocument) report = NULL;
  GString *text = g_string_new (NULL);

  fixture_run_months (game, 1);
  report =
    muster_report_build (game, muster_report_lookup_kind ("player"), id, MUSTER_MONTH_NONE, NULL);

  MUSTER_FOR_EACH (MusterBlock, block, report->blocks) {
    g_autofree char *prose = muster_block_dup_text (block);

    g_string_append_printf (text, "%s\n", prose);
    MUSTER_FOR_EACH (MusterRow, row, block->rows) {
      g_autofree char *cells = g_strjoinv ("|", row->cells);

      g_string_append_printf (text, "%s\n", cells);
    }
  }

  return g_string_free (text, FALSE);
}

static void
test_extras_share_a_line (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *report = NULL;

  add_civilian (game, "A", "Armand");
  add_civilian (game, "B", "Blaise");
  fixture_give (game,
                "Character: A\njoin the Blue Gables\nWeek 1: host a party, carouse, else rest");
  fixture_give (game, "Character: B\nWeek 1: toady to A");
  report = play_and_read (game, "A");

  published_assert_has (
    report, "Week 1: host a party, carouse|Armand gives a party at The Blue Gables in week 1.\n"
            "His guest is Blaise.\nArmand carouses in week 1.");
  published_assert_has (report, "Week 1: rest|Not tried");
  published_assert_lacks (report, "Week 1: carouse");
  published_assert_lacks (report, "default month");
  published_assert_has (report, "Club|The Blue Gables");

  /* 1 + 1 + 4 − 2 SP. Of his first 1000 crowns, 8 go on drink, 16 on upkeep and 15 on dues. */
  published_assert_has (report, "Brought forward|||1000");
  published_assert_has (report, "In all, March 1630|+4|−39|961");
  published_assert_has (report,
                        "gone 1 month without female company, and another would cost him 4 SP");
}

static void
test_default_month (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *first = NULL, *second = NULL;

  add_civilian (game, "A", "Armand");
  first = play_and_read (game, "A");
  second = play_and_read (game, "A");

  published_assert_has (first, "he passed the default month");
  published_assert_has (
    first, "These clubs would have him: The Blue Gables (15 crowns a month, for 4 SP), The Frog");
  published_assert_lacks (first, "retire him");
  published_assert_has (second, "may send him to the Frontier or retire him");
}

static void
test_money (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *march = NULL, *may = NULL, *july = NULL;

  add_civilian (game, "A", "Armand");
  add_civilian (game, "B", "Blaise");
  fixture_give (game, "Character: A\nborrow 200\ninvest 1000 in arms\nlend B 50");
  fixture_give (game, "Character: B\nborrow 50 from A");
  march = play_and_read (game, "A");
  fixture_skip_to (game, MARCH + 2);
  may = play_and_read (game, "A");
  fixture_skip_to (game, MARCH + 4);
  july = play_and_read (game, "A");

  published_assert_has (march, "He owes|A moneylender: 220 crowns, due in September 1630");
  published_assert_has (march, "He is owed|Blaise: 50 crowns, not yet demanded");
  published_assert_has (march, "Invested|Arms: 1000 crowns");
  published_assert_lacks (march, "demand repayment");
  published_assert_has (may, "“demand repayment from B”");
  published_assert_has (july, "A debt of 220 crowns falls due at the end of September 1630.");
}

static void
test_call (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_civilian (game, "A", "Armand");
  g_autofree char *report = NULL;
  MusterPortfolio *portfolio;

  fixture_run_months (game, 1);
  muster_game_begin (game, "Call");
  portfolio = MUSTER_EDIT (game, muster_portfolio_get (game, man));
  portfolio->blocks[MUSTER_TRADE_ARMS] = portfolio->called[MUSTER_TRADE_ARMS] = 2;
  portfolio->call[MUSTER_TRADE_ARMS] = 400;
  g_assert_true (muster_game_commit (game, NULL));
  report = published_report (game, "player", "A", MARCH);

  published_assert_has (report, "A call of 800 crowns");
  published_assert_has (report, "“abandon my arms investments”");
}

static void
test_disgrace (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *report = NULL;

  g_assert_true (muster_loan_add (game, add_civilian (game, "A", "Armand"), 5000, MARCH, NULL));
  report = play_and_read (game, "A");

  published_assert_has (report, "As the month opens he leaves for the Frontier");
  published_assert_has (report, "lasts for as long as a debt is overdue");
  published_assert_has (report, "His debt of 5000 crowns is overdue.");
  published_assert_lacks (report, "would have him");
}

static void
test_offices_and_trial (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *commissioner = NULL, *accused = NULL, *judge = NULL, *subaltern = NULL;

  fixture_move (game, add_civilian (game, "A", "Armand"), fixture_post (game, "commissioner"));
  fixture_move (game, add_civilian (game, "B", "Blaise"), fixture_post (game, "minister-of-state"));
  add_civilian (game, "C", "César");
  fixture_man (game, "D", "KM", MUSTER_RANK_SUBALTERN);
  commissioner = play_and_read (game, "A");
  fixture_give (game, "Character: A\narrest C for treason");
  accused = play_and_read (game, "C");
  judge = published_report (game, "player", "B", MARCH + 1);
  subaltern = published_report (game, "player", "D", MARCH + 1);

  published_assert_has (commissioner, "he may arrest one man in Paris this season");
  published_assert_has (accused, "He is tried for treason this month");
  published_assert_has (judge, "He is to try César (C) for treason.");
  published_assert_has (subaltern, "any of these posts: Aide of the 1st Brigade");
  fixture_give (game, "Character: D\napply for Aide of the 1st Brigade");
}

static void
test_hints_can_be_given (void)
{
  MusterSeed secret = muster_secret_from_number (2);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GPtrArray) men = NULL;

  g_assert_true (muster_simulate (game, 20, 8, NULL, NULL));
  men = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autofree char *form = muster_next_orders_dup_form (game, man);
    g_autoptr (GString) orders = g_string_new (form);
    g_autoptr (MusterReading) reading = NULL;

    g_string_replace (orders, "  # ", "  ", 0);
    reading = muster_reading_parse (game, orders->str, NULL, NULL);
    if (muster_reading_count_remarks (reading, MUSTER_REMARK_PROBLEM) > 0)
      g_error ("This is not understood:\n%s", orders->str);
  }
}

static void
test_hints (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *report = NULL;

  add_civilian (game, "A", "Armand");
  add_civilian (game, "B", "Blaise");
  fixture_give (game, "Character: A\njoin Red Phillips");
  fixture_give (game, "Character: B\njoin the Blue Gables");
  report = play_and_read (game, "A");

  published_assert_has (report, "# join The Blue Gables\n");
  published_assert_has (report, "Week 1:\n  # visit the bawdyhouse, carouse\nWeek 2:\n  # court ");
  published_assert_has (report, "# visit my club, carouse, gamble 2 bets of 10\n");
  published_assert_has (report, "# toady to B, carouse\n");
}

static void
test_booklet_has_the_gms_clubs (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *rules = NULL;

  g_assert_nonnull (muster_society_add (game, &muster_club_type, "Procope", NULL));
  g_assert_true (muster_society_edit (game, muster_game_lookup (game, &muster_club_type, "hunters"),
                                      "name", "Tortoni", NULL));
  rules = published_report (game, "rules", NULL, MARCH);

  published_assert_has (rules, "Procope*");
  published_assert_has (rules, "Tortoni");
  published_assert_lacks (rules, "Hunter");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/private-society/extras-share-a-line", test_extras_share_a_line);
  g_test_add_func ("/private-society/default-month", test_default_month);
  g_test_add_func ("/private-society/money", test_money);
  g_test_add_func ("/private-society/call", test_call);
  g_test_add_func ("/private-society/disgrace", test_disgrace);
  g_test_add_func ("/private-society/offices-and-trial", test_offices_and_trial);
  g_test_add_func ("/private-society/hints", test_hints);
  g_test_add_func ("/private-society/hints-can-be-given", test_hints_can_be_given);
  g_test_add_func ("/private-society/booklet", test_booklet_has_the_gms_clubs);

  return g_test_run ();
}
