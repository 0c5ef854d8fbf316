/* SPDX-License-Identifier: MIT */

/* Paris 9 */

#include "config.h"

#include "society-fixture.h"

/* Writes the record of a June in which one field force had @n_brigades and @result, and leaves the
 * game at the start of September. */
static MusterGame *
game_after_summer (int n_brigades, int result)
{
  MusterGame *game = society_game_in (IN_1630 (JUNE));
  const char *general = fixture_holder (game, "france-commander")->id;

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  muster_game_begin (game, "June");
  MUSTER_TELL (game, FOUGHT, .who = general, .unit = "army-1", .number = result);
  for (int i = 1; i <= n_brigades; i++)
    MUSTER_TELL (game, FOUGHT, .who = general, .other_unit = "army-1", .number = 3,
                 .unit = muster_game_intern_take (game, g_strdup_printf ("brigade-%d", i)));
  MUSTER_TELL (game, MONTH_CLOSED, .number = 1);
  g_assert_true (muster_game_commit (game, NULL));
  fixture_skip_to (game, IN_1630 (SEPTEMBER));

  return game;
}

static const MusterSheet *
investor (MusterGame *game, int arms, int finance, int commerce)
{
  const MusterSheet *man = society_man (game, "AdT", 8, 1000);

  fixture_set (game, man, "arms-blocks", arms);
  fixture_set (game, man, "finance-blocks", finance);
  fixture_set (game, man, "commerce-blocks", commerce);

  return man;
}

static int
count_blocks (MusterGame *game, const MusterSheet *man, MusterTrade trade)
{
  return muster_portfolio_get (game, man)->blocks[trade];
}

static void
test_p26 (void)
{
  g_autoptr (MusterGame) game = game_after_summer (6, 2);
  const MusterSheet *man = investor (game, 2, 1, 1);

  fixture_run_months (game, 1);
  g_assert_cmpint (man->cash, ==, 1000 + 700);

  fixture_run_months (game, 2);
  g_assert_cmpint (man->cash, ==, 1000 + 700 - 100);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_ARMS), ==, 2);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_FINANCE), ==, 1);
}

static void
test_p27 (void)
{
  g_autoptr (MusterGame) game = game_after_summer (2, 4);
  const MusterSheet *man = investor (game, 2, 0, 0);

  fixture_run_months (game, 1);
  society_run_with_cash (game, man, 500);

  g_assert_cmpint (man->cash, ==, 100);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_ARMS), ==, 1);
}

static void
test_p28 (void)
{
  for (MusterMonth month = IN_1630 (SEPTEMBER); month <= IN_1631 (APRIL); month++) {
    g_autoptr (MusterGame) game = society_game_in (month);
    const MusterSheet *man = investor (game, 0, 0, 1);
    const MusterSheet *buyer = society_man (game, "JdV", 8, 2500);
    gboolean is_open = month >= IN_1630 (OCTOBER) && month <= IN_1631 (MARCH);

    society_give (game, man, "sell 1000 of commerce");
    society_give (game, buyer, "invest 2000 in arms");
    fixture_run_through (game, "society");

    g_assert_cmpint (man->cash, ==, is_open ? 1000 + 900 : 1000);
    g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_COMMERCE), ==, !is_open);
    g_assert_cmpint (buyer->cash, ==, is_open ? 500 : 2500);
    g_assert_cmpint (count_blocks (game, buyer, MUSTER_TRADE_ARMS), ==, is_open ? 2 : 0);
  }
}

static void
test_sell_all (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (OCTOBER));
  const MusterSheet *man = investor (game, 1, 0, 3);

  society_give (game, man, "cash in my Commerce shares");
  fixture_run_through (game, "society");

  g_assert_cmpint (man->cash, ==, 1000 + 3 * 900);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_COMMERCE), ==, 0);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_ARMS), ==, 1);
}

static const int arms_rates[] = { -50, -40, -30, -10, 10, 25 };
static const int finance_rates[] = { 60, 50, 40, 25, 10, -10 };
static const int commerce_rates[] = { 40, 20, 10, 0, -10, -20 };

static void
test_every_rate (void)
{
  for (int i = 0; i < 6; i++) {
    g_autoptr (MusterGame) game = game_after_summer (i + 1, i + 1);
    const MusterSheet *man = investor (game, 1, 10, 100);

    fixture_set (game, man, "cash", 100000);
    fixture_run_months (game, 2);

    g_assert_cmpint (man->cash, ==,
                     100000 +
                       10 * (arms_rates[i] + 10 * finance_rates[i] + 100 * commerce_rates[i]));
  }
}

/* The same from a summer that is really played. */
static void
test_real_summer (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = investor (game, 1, 0, 0);
  g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);
  int n_sent = 0;

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  fixture_run_months (game, 3);
  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades)
    n_sent += muster_army_is_in_field (game, brigade);
  fixture_run_months (game, 5);

  g_assert_cmpint (n_sent, >, 0);
  g_assert_cmpint (man->cash, ==, 1000 + 10 * arms_rates[n_sent - 1]);
}

static void
test_under_call (void)
{
  g_autoptr (MusterGame) game = game_after_summer (2, 6);
  const MusterSheet *man = investor (game, 1, 0, 1);

  fixture_run_months (game, 1);
  society_give (game, man, "sell 1000 of commerce\nabandon my arms investments");
  fixture_run_months (game, 1);

  g_assert_cmpstr (society_get_bar (game, man), ==, "under-call");
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_ARMS), ==, 0);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_COMMERCE), ==, 1);
  g_assert_cmpint (man->cash, ==, 1000 - 200);
}

static void
test_arms_are_called_first (void)
{
  g_autoptr (MusterGame) game = game_after_summer (2, 6);
  const MusterSheet *man = investor (game, 1, 0, 2);

  fixture_run_months (game, 1);
  society_run_with_cash (game, man, 500);

  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_ARMS), ==, 1);
  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_COMMERCE), ==, 0);
  g_assert_cmpint (man->cash, ==, 100);
}

/* B: everyone's debts are paid before anyone's calls. */
static void
test_debtor_pays_in_time (void)
{
  g_autoptr (MusterGame) game = game_after_summer (2, 4);
  const MusterSheet *man = investor (game, 1, 0, 0);
  const MusterSheet *debtor = society_man (game, "JdV", 3, 0);

  fixture_house_rule (game, "loans/notice/value", "1");
  society_give (game, man, "lend JdV 1000");
  society_give (game, debtor, "borrow 1000 from AdT");
  fixture_run_months (game, 1);
  society_give (game, man, "demand repayment from JdV");
  fixture_run_months (game, 1);

  g_assert_cmpint (count_blocks (game, man, MUSTER_TRADE_ARMS), ==, 1);
  g_assert_cmpint (man->cash, ==, 1000 - 400);
}

/* Paris 11 */
static void
test_chancellor (void)
{
  static const struct {
    const char *order;
    int result, crowns;
  } cases[] = {
    { "aid commerce", 3, 200 },
    { "tax commerce", 3, 0 },
    { "aid commerce", 1, 400 },
    { "Week 1: rest", 3, 100 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = game_after_summer (4, cases[i].result);
    const MusterSheet *man = investor (game, 0, 0, 1);
    const MusterSheet *chancellor = society_man (game, "JdV", 10, 1000);
    g_autofree char *orders =
      g_strconcat ("apply for Chancellor of the Exchequer\n", cases[i].order, NULL);

    /* He sends the order in case he wins. */
    society_set (game, chancellor, "title", "baron");
    society_give (game, chancellor, orders);
    society_roll (game, chancellor, "office|chancellor", 6);
    fixture_run_months (game, 1);

    g_assert_cmpint (man->cash, ==, 1000 + cases[i].crowns);
  }
}

static void
test_npc_chancellor (void)
{
  for (int die = 5; die <= 6; die++) {
    g_autoptr (MusterGame) game = game_after_summer (4, 3);
    const MusterSheet *man = investor (game, 0, 0, 1);

    society_set (game, man, "favours", "7");
    society_give (game, man, "use favour 7 to aid commerce");
    fixture_dice (game, "chancellor|power|for", die == 6 ? "6" : "5");
    fixture_run_months (game, 1);

    g_assert_cmpint (man->cash, ==, 1000 + (die == 6 ? 200 : 100));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/investments/P26", test_p26);
  g_test_add_func ("/society/investments/P27", test_p27);
  g_test_add_func ("/society/investments/P28", test_p28);
  g_test_add_func ("/society/sell-all", test_sell_all);
  g_test_add_func ("/society/investments/every-rate", test_every_rate);
  g_test_add_func ("/society/investments/real-summer", test_real_summer);
  g_test_add_func ("/society/investments/under-call", test_under_call);
  g_test_add_func ("/society/investments/arms-are-called-first", test_arms_are_called_first);
  g_test_add_func ("/society/investments/debtor-pays-in-time", test_debtor_pays_in_time);
  g_test_add_func ("/society/investments/chancellor", test_chancellor);
  g_test_add_func ("/society/investments/npc-chancellor", test_npc_chancellor);

  return g_test_run ();
}
