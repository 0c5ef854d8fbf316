/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-loans.h"
#include "muster-order-handler.h"
#include "muster-society-text.h"

/* His debts, what he is owed, and his investments. A sum stands for words such as "110 crowns". */

/* A debt is mentioned from this many months before it falls due. */
#define MONTHS_OF_WARNING 2

static void
add_debt (MusterReport *self, const MusterLoan *loan)
{
  MusterMonth now = muster_game_get_month (self->game);
  g_autofree char *sum = muster_report_dup_crowns (loan->owed);
  g_autofree char *month = NULL;

  if (loan->due == MUSTER_MONTH_NONE || loan->due > now + MONTHS_OF_WARNING)
    return;

  month = muster_month_dup_label (loan->due);
  if (loan->is_overdue)
    /* Translators: here and below, a sum such as "110 crowns", and then any month. */
    muster_report_add_item (
      self,
      _ (
        "His debt of %s is overdue. It is taken whole at the end of the first month that finds him with the cash."),
      sum);
  else
    muster_report_add_item (
      self,
      _ (
        "A debt of %1$s falls due at the end of %2$s. If he cannot then pay it whole, he is disgraced."),
      sum, month);
}

static void
add_debtors (MusterReport *self)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (self->game, NULL);
  const char *last = NULL;

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    const MusterOrder demand = { .kind = MUSTER_ORDER_DEMAND, .who = loan->who };

    if (!muster_same (loan->lender, self->man->id) || muster_same (loan->who, last) ||
        muster_order_judge (self->game, self->man, &demand) != NULL)
      continue;

    last = loan->who;
    /* Translators: a name and an id. The order stays in English. */
    muster_report_add_item (
      self, _ ("He may call in his loan to %1$s with “demand repayment from %2$s”."),
      muster_sheet_lookup (self->game, loan->who)->name, loan->who);
  }
}

static void
add_calls (MusterReport *self)
{
  const MusterPortfolio *portfolio = muster_portfolio_get (self->game, self->man);

  for (MusterTrade trade = 0; trade < MUSTER_N_TRADES; trade++) {
    /* The GM may have taken blocks away since the call. */
    int n_blocks = MIN (portfolio->called[trade], portfolio->blocks[trade]);
    g_autofree char *sum = muster_report_dup_crowns (n_blocks * portfolio->call[trade]);

    if (n_blocks > 0)
      muster_report_add_item (
        self,
        /* Translators: a sum, and a trade in English. The order stays in English. */
        _ (
          "A call of %1$s is taken at the month’s end, and he forfeits any block whose call he cannot pay. To pay nothing and lose those blocks, he writes “abandon my %2$s investments”."),
        sum, muster_trade_terms[trade]);
  }
}

static void
add_market (MusterReport *self)
{
  MusterOrder purchase = { .kind = MUSTER_ORDER_INVEST,
                           .word = muster_trade_terms[MUSTER_TRADE_COMMERCE],
                           .number = muster_society_get_figure (self->game, "loans", "block") };

  if (muster_order_judge (self->game, self->man, &purchase) == NULL)
    muster_report_add_item (
      self,
      /* Translators: the order, and the other two trades, stay in English. */
      _ (
        "Dealing is open. He may write “invest %d in commerce”, or the same for “arms” or “finance”."),
      purchase.number);
}

void
muster_outlook_add_money (MusterReport *self)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (self->game, self->man);

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    add_debt (self, loan);
  add_calls (self);
  add_debtors (self);
  add_market (self);
}
