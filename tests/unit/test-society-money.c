/* SPDX-License-Identifier: MIT */

/* Paris 8, and the accounts of step 15. */

#include "config.h"

#include "muster-loans.h"
#include "society-fixture.h"

static void
test_p23 (void)
{
  for (int cash = 219; cash <= 220; cash++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1631 (JANUARY));
    const MusterSheet *man = society_man (game, "AdT", 3, 100);
    g_autoptr (GPtrArray) loans = NULL;

    /* He then pays no upkeep, and stays at SL 3. */
    fixture_house_rule (game, "rulings/social-levels/value", "0");
    society_give (game, man, "borrow 200");
    fixture_run_months (game, 1);
    g_assert_cmpint (man->cash, ==, 100 + 200);
    society_give (game, man, "borrow 200 from the shylocks");
    fixture_run_months (game, 5);
    g_assert_cmpint (man->cash, ==, 100 + 200 + 100);

    loans = muster_loans_list (game, man);
    g_assert_cmpuint (loans->len, ==, 2);
    MUSTER_FOR_EACH (MusterLoan, loan, loans) {
      g_assert_cmpint (loan->owed, ==, loan_index == 0 ? 220 : 110);
      g_assert_cmpint (loan->due, ==, loan_index == 0 ? IN_1631 (JULY) : IN_1631 (AUGUST));
    }

    society_run_with_cash (game, man, cash);
    g_assert_cmpint (muster_society_is_disgraced (game, man), ==, cash == 219);
    g_assert_cmpint (man->cash, ==, cash == 219 ? 219 : 0);
  }
}

static void
test_p24 (void)
{
  static const struct {
    int cash, left, debt, sp;
  } cases[] = { { 25, 0, 0, 4 }, { 3, 83, 110, 3 }, { 24, 4, 0, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_member (game, "AdT", 5, "frog-and-peach");

    society_give (game, man, "ConCon");
    society_run_with_cash (game, man, cases[i].cash);

    g_assert_cmpint (man->cash, ==, cases[i].left);
    g_assert_cmpint (muster_loans_get_debt (game, man), ==, cases[i].debt);
    g_assert_cmpint (man->last_sp - society_sum_sp (game, man, MUSTER_EVENT_COMPANY_LACKED), ==,
                     cases[i].sp);
  }
}

typedef struct {
  MusterGame *game;
  const MusterSheet *lender;
  const MusterSheet *borrower;
} Friends;

static void
friends_clear (Friends *self)
{
  g_object_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Friends, friends_clear)

/* Two men with 100 crowns and no upkeep, who have given P25's orders for March. */
static Friends
friends_new (void)
{
  MusterGame *game = fixture_society_game ();
  Friends self = { game, society_man (game, "AdT", 3, 100), society_man (game, "JdV", 3, 100) };

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  society_give (game, self.lender, "lend JdV 80");
  society_give (game, self.borrower, "borrow 50 from AdT");

  return self;
}

static void
test_p25 (void)
{
  g_auto (Friends) men = friends_new ();

  fixture_run_months (men.game, 2);
  society_give (men.game, men.lender, "demand repayment from JdV");
  fixture_run_months (men.game, 1);
  g_assert_cmpstr (society_get_bar (men.game, men.lender), ==, "demand-too-soon");
  g_assert_cmpint (men.lender->cash, ==, 50);
  g_assert_cmpint (men.borrower->cash, ==, 150);

  society_give (men.game, men.lender, "demand repayment from JdV");
  society_run_weeks (men.game);
  g_assert_cmpint (muster_loans_get_due (men.game, men.borrower), ==, IN_1630 (JUNE));
  fixture_run_months (men.game, 1);
  g_assert_cmpint (men.lender->cash, ==, 100);
  g_assert_cmpint (men.borrower->cash, ==, 100);
}

static void
test_loan_needs_both (void)
{
  for (int lender_wavers = FALSE; lender_wavers <= TRUE; lender_wavers++) {
    g_auto (Friends) men = friends_new ();

    society_give (men.game, lender_wavers ? men.lender : men.borrower, "Week 1: rest");
    fixture_run_months (men.game, 1);

    g_assert_cmpint (men.lender->cash, ==, 100);
    g_assert_cmpint (men.borrower->cash, ==, 100);
  }
}

static void
test_repaid_early (void)
{
  g_auto (Friends) men = friends_new ();

  society_give (men.game, men.borrower, "borrow 50 from AdT\nborrow 250");
  fixture_run_months (men.game, 1);
  g_assert_cmpint (men.borrower->cash, ==, 100 + 50 + 200);

  society_give (men.game, men.borrower, "repay AdT");
  fixture_run_months (men.game, 1);
  g_assert_cmpint (men.lender->cash, ==, 100);
  g_assert_cmpint (muster_loans_get_debt (men.game, men.borrower), ==, 220);

  society_give (men.game, men.borrower, "repay my loans");
  fixture_run_months (men.game, 1);
  g_assert_cmpint (men.borrower->cash, ==, 100 - 20);
}

static void
test_lenders_death_clears_disgrace (void)
{
  g_auto (Friends) men = friends_new ();

  fixture_run_months (men.game, 3);
  society_give (men.game, men.lender, "demand repayment from JdV");
  society_run_with_cash (men.game, men.borrower, 49);
  g_assert_true (muster_society_is_disgraced (men.game, men.borrower));

  society_set (men.game, men.lender, "fate", "dead");
  society_spare (men.game, men.borrower);
  society_run_with_cash (men.game, men.borrower, 0);
  g_assert_cmpint (muster_loans_get_debt (men.game, men.borrower), ==, 0);
  g_assert_false (muster_society_is_disgraced (men.game, men.borrower));
}

static void
test_unasked_loans (void)
{
  /* SL 2 owes 4 in upkeep, 30 in dues, and three times her level for his mistress. */
  static const struct {
    const char *ruling, *orders;
    int her_sl, principal;
  } cases[] = {
    { "1", "Week 1: rest", 22, 100 }, { "1", "Week 1: rest", 23, 200 },
    { "1", "Week 1: rest", 90, 200 }, { "1", "never borrow", 22, 0 },
    { "0", "Week 1: rest", 22, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_member (game, "AdT", 2, "bothwells");

    fixture_house_rule (game, "rulings/unasked-loans/value", cases[i].ruling);
    society_lady (game, "Roxanne", cases[i].her_sl, LADY_PLAIN, man);
    society_give (game, man, cases[i].orders);
    society_run_with_cash (game, man, 0);

    g_assert_cmpint (muster_loans_get_debt (game, man), ==, cases[i].principal * 11 / 10);
    g_assert_cmpint (muster_club_of (game, man) != NULL, ==, cases[i].principal > 0);
  }
}

/* B: each charge is met only from what those before it have left. */
static void
test_order_of_charges (void)
{
  static const MusterEventKind charges[] = {
    MUSTER_EVENT_UPKEEP_PAID,    MUSTER_EVENT_LADY_KEPT,   MUSTER_EVENT_DUES_PAID,
    MUSTER_EVENT_SPLENDOUR_PAID, MUSTER_EVENT_LOAN_REPAID,
  };
  static const int prices[] = { 10, 24, 10, 5, 110 };
  int needed = 0;

  for (gsize n_paid = 1; n_paid <= G_N_ELEMENTS (charges); n_paid++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_member (game, "AdT", 5, "frog-and-peach");

    needed += prices[n_paid - 1];
    society_lady (game, "Roxanne", 8, LADY_PLAIN, man);
    fixture_set (game, man, "allowance", needed);
    g_assert_true (muster_loan_add (game, man, 110, IN_1630 (MARCH), NULL));
    society_give (game, man, "consume conspicuously\nnever borrow");
    society_run_with_cash (game, man, 0);

    g_assert_cmpint (man->cash, ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS (charges); i++)
      g_assert_cmpint (fixture_count (game, charges[i], "AdT"), ==, i < n_paid);
  }
}

static void
test_oldest_debt_first (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 5, 1000);

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  g_assert_true (muster_loan_add (game, man, 220, IN_1630 (APRIL), NULL));
  fixture_run_months (game, 1);
  g_assert_true (muster_loan_add (game, man, 110, IN_1630 (APRIL), NULL));
  society_run_with_cash (game, man, 300);

  /* He has credit, but borrows nothing for a debt. */
  g_assert_cmpint (man->cash, ==, 80);
  g_assert_cmpint (muster_loans_get_debt (game, man), ==, 110);
}

/* A.4 */
static void
test_away_from_paris (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_official (game, "AdT", 10, "minister-of-justice");

  society_set (game, man, "club", "hunters");
  society_set (game, man, "title", "marquis");
  society_lady (game, "Roxanne", 8, LADY_BEAUTIFUL, man);
  g_assert_true (muster_loan_add (game, man, 110, IN_1630 (MARCH), NULL));
  society_set (game, man, "fate", "captive");
  society_give (game, man, "ConCon");
  fixture_run_months (game, 1);

  g_assert_cmpint (man->cash, ==, 1000 + 15 + 50 - 110);
  g_assert_cmpint (man->last_sp, ==, 8);
  g_assert_cmpstr (man->mistress, ==, "Roxanne");
  g_assert_nonnull (muster_club_of (game, man));
}

static void
test_death_frees_everything (void)
{
  g_auto (Friends) men = friends_new ();
  MusterGame *game = men.game;
  const MusterSheet *dead = men.borrower;
  const MusterLady *lady = society_lady (game, "Roxanne", 12, LADY_WEALTHY, dead);
  g_autoptr (GPtrArray) loans = NULL;

  fixture_move (game, dead, fixture_post (game, "minister-of-state"));
  society_give (game, dead, "borrow 50 from AdT\nborrow 100");
  fixture_run_months (game, 1);

  society_give (game, dead, "never surrender");
  society_script_duel (game, men.lender, dead, 2, 5);
  fixture_run_months (game, 1);

  loans = muster_game_list (game, &muster_loan_type, NULL);
  g_assert_cmpint (dead->fate, ==, MUSTER_FATE_DEAD);
  g_assert_null (lady->lover);
  g_assert_cmpuint (loans->len, ==, 0);
  g_assert_cmpint (men.lender->cash, ==, 50);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_LOAN_CANCELLED, "AdT"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OFFICE_DRAWN, "JdV"), ==, 1);
  g_assert_null (fixture_holder (game, "minister-of-state"));

  fixture_run_through (game, "offices");
  g_assert_true (fixture_holder (game, "minister-of-state")->is_npc);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/money/P23", test_p23);
  g_test_add_func ("/society/money/P24", test_p24);
  g_test_add_func ("/society/money/P25", test_p25);
  g_test_add_func ("/society/money/loan-needs-both", test_loan_needs_both);
  g_test_add_func ("/society/money/repaid-early", test_repaid_early);
  g_test_add_func ("/society/money/lenders-death-clears-disgrace",
                   test_lenders_death_clears_disgrace);
  g_test_add_func ("/society/money/unasked-loans", test_unasked_loans);
  g_test_add_func ("/society/money/order-of-charges", test_order_of_charges);
  g_test_add_func ("/society/money/oldest-debt-first", test_oldest_debt_first);
  g_test_add_func ("/society/money/away-from-paris", test_away_from_paris);
  g_test_add_func ("/society/money/death-frees-everything", test_death_frees_everything);

  return g_test_run ();
}
