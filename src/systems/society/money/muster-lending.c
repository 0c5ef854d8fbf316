/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-lending.h"

#include <glib/gi18n-lib.h>

#include "muster-cause.h"
#include "muster-loans.h"
#include "muster-purse.h"
#include "muster-tell.h"

static int
get_offer (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return MIN (order->number - order->number % muster_society_get_figure (game, "loans", "unit"),
              muster_loans_get_credit (game, man));
}

const char *
muster_lending_judge_borrowing (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (order->number < muster_society_get_figure (game, "loans", "unit"))
    return "loan-too-small";

  return get_offer (game, man, order) > 0 ? NULL : "no-credit";
}

char *
muster_lending_advise_borrowing (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  int offer = get_offer (game, man, order);

  if (offer == order->number)
    return NULL;

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "the moneylenders will lend %1$s only %2$d crown of that",
                 "the moneylenders will lend %1$s only %2$d crowns of that", offer),
    man->name, offer);
}

gboolean
muster_lending_borrow (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  muster_loan_take (turn->game, man, get_offer (turn->game, man, order), MUSTER_EVENT_BORROWED);

  return TRUE;
}

const char *
muster_lending_judge_partner (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_society_is_fellow (man, muster_sheet_lookup (game, order->who)) ? NULL
                                                                                : "needs-fellow";
}

static const MusterOrder *
find_order (MusterGame *game,
            const MusterSheet *man,
            MusterOrderKind kind,
            const MusterSheet *partner)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind && muster_same (order->who, partner->id))
      return order;
  }

  return NULL;
}

/* A forecast must not give away the other man's orders. */
static gboolean
foresee (MusterTurn *turn, int crowns)
{
  MusterChance chance = muster_chance_of ("chance-loan", 0, crowns, 0);

  muster_turn_note_chance (turn, &chance);

  return turn->only != NULL;
}

gboolean
muster_lending_lend (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterSheet *borrower = muster_sheet_lookup (game, order->who);
  const MusterOrder *request = find_order (game, borrower, MUSTER_ORDER_BORROW_FROM, man);
  int sum = request ? MIN (order->number, request->number) : 0;
  g_auto (MusterCause) cause = muster_cause_begin (game, NULL);

  if (foresee (turn, -order->number))
    return TRUE;

  if (sum <= 0 || !muster_purse_can_afford (man, sum)) {
    muster_order_refuse (game, man, order, sum <= 0 ? "loan-not-sought" : MUSTER_CANNOT_PAY);
    return FALSE;
  }

  muster_cause_add (&cause, request);
  muster_loan_open (game, borrower, sum)->lender = man->id;
  MUSTER_TELL (game, LOAN_MADE, .who = man->id, .other = borrower->id, .crowns = -sum);
  MUSTER_TELL (game, LOAN_TAKEN, .who = borrower->id, .other = man->id, .crowns = sum);

  return TRUE;
}

gboolean
muster_lending_await (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (turn->game, man);

  if (foresee (turn, order->number))
    return TRUE;

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (loan->made == turn->month && muster_same (loan->lender, order->who))
      return TRUE;
  }
  muster_order_refuse (turn->game, man, order, "loan-not-made");

  return FALSE;
}

/* What he would pay on @loan by @order, with @limit crowns left of any sum that it names. Only a
 * player takes part of a loan. */
static int
get_instalment (const MusterSheet *man, const MusterOrder *order, const MusterLoan *loan, int limit)
{
  int sum = loan->lender != NULL && order->who != NULL ? MIN (loan->owed, limit) : loan->owed;

  return sum <= limit && sum <= man->cash ? sum : 0;
}

static GPtrArray *
list_repayable (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  GPtrArray *loans = muster_loans_list (game, man);

  for (guint i = loans->len; i > 0; i--) {
    const char *lender = ((const MusterLoan *) loans->pdata[i - 1])->lender;

    if (order->kind == MUSTER_ORDER_REPAY && !muster_same (lender, order->who))
      g_ptr_array_remove_index (loans, i - 1);
  }

  return loans;
}

static int
get_limit (const MusterOrder *order)
{
  return order->number > 0 ? order->number : G_MAXINT;
}

const char *
muster_lending_judge_repayment (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) loans = list_repayable (game, man, order);
  const char *bar = order->who ? "owes-him-nothing" : "owes-nothing";

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (get_instalment (man, order, loan, get_limit (order)) > 0)
      return NULL;
    bar =
      loan->owed > get_limit (order) && loan->lender == NULL ? "repaid-whole" : MUSTER_CANNOT_PAY;
  }

  return bar;
}

gboolean
muster_lending_repay (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) loans = list_repayable (turn->game, man, order);
  int limit = get_limit (order);

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    int sum = get_instalment (man, order, loan, limit);

    if (sum > 0)
      muster_loan_pay (turn->game, loan, sum);
    limit -= sum;
  }

  return TRUE;
}

static gboolean
may_be_demanded (MusterGame *game, const MusterLoan *loan, const MusterSheet *lender)
{
  return muster_same (loan->lender, lender->id) && loan->due == MUSTER_MONTH_NONE &&
         muster_game_get_month (game) >=
           loan->made + muster_society_get_figure (game, "loans", "notice");
}

const char *
muster_lending_judge_demand (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *borrower = muster_sheet_lookup (game, order->who);
  g_autoptr (GPtrArray) loans = borrower ? muster_loans_list (game, borrower) : g_ptr_array_new ();
  const char *bar = "is-owed-nothing";

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (may_be_demanded (game, loan, man))
      return NULL;
    if (muster_same (loan->lender, man->id))
      bar = loan->due == MUSTER_MONTH_NONE ? "demand-too-soon" : "demanded-already";
  }

  return bar;
}

gboolean
muster_lending_demand (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) loans =
    muster_loans_list (turn->game, muster_sheet_lookup (turn->game, order->who));

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    MusterChance payment = muster_chance_of ("chance-debtor", 0, loan->owed, 0);

    if (!may_be_demanded (turn->game, loan, man))
      continue;

    MUSTER_EDIT (turn->game, loan)->due = turn->month;
    MUSTER_TELL (turn->game, DEMAND_MADE, .who = man->id, .other = loan->who, .number = loan->owed);
    MUSTER_TELL (turn->game, DEMAND_RECEIVED, .who = loan->who, .other = man->id,
                 .number = loan->owed);
    muster_turn_note_chance (turn, &payment);
  }

  return TRUE;
}
