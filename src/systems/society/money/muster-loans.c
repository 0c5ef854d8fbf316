/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-loans.h"

#include <glib/gi18n-lib.h>

#include "muster-cause.h"
#include "muster-error.h"
#include "muster-order.h"
#include "muster-purse.h"
#include "muster-tell.h"

static int
get_figure (MusterGame *game, const char *row)
{
  return muster_society_get_figure (game, "loans", row);
}

static gboolean
is_in_force (MusterGame *game, const MusterLoan *self)
{
  return muster_sheet_is_active (muster_sheet_lookup (game, self->who)) &&
         (self->lender == NULL ||
          muster_sheet_is_active (muster_sheet_lookup (game, self->lender)));
}

GPtrArray *
muster_loans_list (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *prefix = man ? g_strconcat (man->id, "|", NULL) : NULL;
  GPtrArray *loans = muster_game_list (game, &muster_loan_type, prefix);

  for (guint i = loans->len; i > 0; i--)
    if (!is_in_force (game, loans->pdata[i - 1]))
      g_ptr_array_remove_index (loans, i - 1);

  return loans;
}

int
muster_loans_get_debt (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (game, man);
  int debt = 0;

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    debt = MIN (debt + loan->owed, MUSTER_MAX_AMOUNT);

  return debt;
}

MusterMonth
muster_loans_get_due (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (game, man);
  MusterMonth first = MUSTER_MONTH_NONE;

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (loan->due != MUSTER_MONTH_NONE && (first == MUSTER_MONTH_NONE || loan->due < first))
      first = loan->due;
  }

  return first;
}

int
muster_loans_get_credit (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (game, man);
  int room = man->sl * get_figure (game, "limit");

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    room = MAX (room - (loan->lender ? 0 : loan->principal), 0);

  return room - room % get_figure (game, "unit");
}

MusterLoan *
muster_loan_open (MusterGame *game, const MusterSheet *man, int principal)
{
  MusterMonth month = muster_game_get_month (game);
  g_autofree char *id = NULL;
  MusterLoan *self;

  for (int n = 1; id == NULL || muster_game_lookup (game, &muster_loan_type, id) != NULL; n++) {
    g_free (id);
    id = g_strdup_printf ("%s|%s|%03d", man->id, muster_month_get_code (month).text, n);
  }

  self = muster_game_add (game, &muster_loan_type, id);
  self->who = man->id;
  self->principal = self->owed = principal;
  self->made = month;

  return self;
}

void
muster_loan_take (MusterGame *game, const MusterSheet *man, int principal, MusterEventKind kind)
{
  MusterLoan *self = muster_loan_open (game, man, principal);

  self->owed += (int) ((gint64) principal * get_figure (game, "interest") / 100);
  self->due = MIN (self->made + get_figure (game, "term"), MUSTER_MONTH_LAST);
  muster_game_tell (game, &(MusterEvent){ .kind = kind, .who = man->id, .crowns = principal });
}

gboolean
muster_loans_cover (MusterTurn *turn, const MusterSheet *man, int charges)
{
  MusterGame *game = turn->game;
  int unit = get_figure (game, "unit");
  const MusterOrder *refusal;
  int principal;

  if (muster_purse_can_afford (man, charges) || !muster_society_has_ruling (game, "unasked-loans"))
    return FALSE;

  refusal = muster_orders_find (game, man, MUSTER_ORDER_NEVER_BORROW);
  principal =
    MIN ((charges - man->cash + unit - 1) / unit * unit, muster_loans_get_credit (game, man));
  if (refusal != NULL) {
    MUSTER_UNDER_ORDER (game, refusal);

    MUSTER_TELL (game, LOAN_DECLINED, .who = man->id);
  } else if (principal > 0) {
    muster_loan_take (game, man, principal, MUSTER_EVENT_BORROWED_UNASKED);
  }

  return refusal == NULL && principal > 0;
}

void
muster_loan_pay (MusterGame *game, const MusterLoan *self, int sum)
{
  if (self->lender != NULL) {
    MUSTER_TELL (game, LOAN_RETURNED, .who = self->who, .other = self->lender, .crowns = -sum);
    MUSTER_TELL (game, LOAN_RECOVERED, .who = self->lender, .other = self->who, .crowns = sum);
  } else {
    MUSTER_TELL (game, LOAN_REPAID, .who = self->who, .crowns = -sum);
  }

  if (sum < self->owed)
    MUSTER_EDIT (game, self)->owed -= sum;
  else
    muster_game_remove (game, self);
}

gboolean
muster_loans_collect (MusterTurn *turn, const MusterSheet *man)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (turn->game, man);
  gboolean is_unpaid = FALSE, is_news = FALSE;

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (loan->due == MUSTER_MONTH_NONE || loan->due > turn->month)
      continue;

    if (muster_purse_can_afford (man, loan->owed)) {
      muster_loan_pay (turn->game, loan, loan->owed);
      continue;
    }

    MUSTER_TELL (turn->game, DEBT_UNPAID, .who = man->id, .number = loan->owed);
    is_unpaid = TRUE;
    is_news |= !loan->is_overdue;
    MUSTER_EDIT (turn->game, loan)->is_overdue = TRUE;
  }

  if (is_news) {
    muster_society_disgrace (turn->game, man, 0);
    MUSTER_TELL (turn->game, DISGRACED_BY_DEBT, .who = man->id);
  }

  return is_unpaid;
}

void
muster_loans_review (MusterGame *game)
{
  g_autoptr (GPtrArray) loans = muster_game_list (game, &muster_loan_type, NULL);

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    const MusterSheet *borrower = muster_sheet_lookup (game, loan->who);
    const MusterSheet *lender = muster_sheet_lookup (game, loan->lender);

    if (borrower->fate != MUSTER_FATE_DEAD && (lender == NULL || is_in_force (game, loan)))
      continue;

    if (lender != NULL && (muster_sheet_is_active (borrower) || muster_sheet_is_active (lender)))
      MUSTER_TELL (
        game, LOAN_CANCELLED, .who = muster_sheet_is_active (lender) ? lender->id : borrower->id,
        .other = muster_sheet_is_active (lender) ? borrower->id : lender->id, .number = loan->owed);
    muster_game_remove (game, loan);
  }
}

static char *
dup_terms (const MusterLoan *self)
{
  return self->owed > 0
           ? g_strdup_printf ("%d %s", self->owed, muster_month_get_code (self->due).text)
           : NULL;
}

static gboolean
set_terms (MusterGame *game, const MusterLoan *loan, int owed, MusterMonth due, GError **error)
{
  MusterLoan *self = MUSTER_EDIT (game, loan);
  int percent = 100 + (self->lender ? 0 : get_figure (game, "interest"));
  g_autofree char *former = dup_terms (self);
  g_autofree char *terms = NULL;
  MUSTER_AMENDING (game, muster_sheet_lookup (game, loan->who));

  if (owed < 0 || owed > MUSTER_MAX_AMOUNT)
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("A debt can be from 0 to %d crowns"),
                        MUSTER_MAX_AMOUNT);

  self->owed = owed;
  self->principal = (int) ((gint64) owed * 100 / percent);
  self->due = due == MUSTER_MONTH_NONE && self->lender == NULL
                ? MIN (self->made + get_figure (game, "term"), MUSTER_MONTH_LAST)
                : due;
  self->is_overdue &= self->due != MUSTER_MONTH_NONE && self->due < muster_game_get_month (game);
  terms = dup_terms (self);
  MUSTER_TELL (game, DEBT_SET, .who = self->who, .record = muster_game_refer_to (game, self),
               .number = owed, .text = terms, .other_text = former);
  if (owed == 0)
    muster_game_remove (game, self);

  return TRUE;
}

gboolean
muster_loan_add (MusterGame *game,
                 const MusterSheet *man,
                 int owed,
                 MusterMonth due,
                 GError **error)
{
  if (!muster_society_is_fellow (NULL, man))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("Only a player’s living character can have debts"));

  muster_game_begin_printf (game, _ ("Record a Debt of %s"), man->name);

  return muster_game_finish (
    game, set_terms (game, muster_loan_open (game, man, 0), owed, due, error), error);
}

gboolean
muster_loan_edit (MusterGame *game,
                  const MusterLoan *self,
                  int owed,
                  MusterMonth due,
                  GError **error)
{
  if (owed == self->owed && due == self->due)
    return TRUE;

  muster_game_begin_edit (game, owed == 0 ? _ ("Write Off a Debt") : _ ("Edit a Debt"));

  return muster_game_finish (game, set_terms (game, self, owed, due, error), error);
}
