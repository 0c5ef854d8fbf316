/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-debt.h"

#include <glib/gi18n-lib.h>

#include "muster-loans.h"
#include "muster-roster-month.h"

MusterRosterDebt
muster_roster_debt_get (MusterGame *game, const MusterSheet *man)
{
  if (man == NULL)
    return (MusterRosterDebt){ 0 };

  return (MusterRosterDebt){ muster_loans_get_debt (game, man), muster_loans_get_due (game, man) };
}

gboolean
muster_roster_debt_read (MusterRosterDebt *self,
                         MusterGame *game,
                         const MusterRosterTable *table,
                         const MusterRosterRow *row,
                         GError **error)
{
  const char *sum = row->cells[MUSTER_COLUMN_DEBT], *due = row->cells[MUSTER_COLUMN_DEBT_DUE];
  gboolean gives_sum = sum != NULL && *sum != '\0';
  MusterRosterDebt present = *self;

  if (gives_sum && muster_cell_is_blank (sum))
    self->owed = 0;
  else if (gives_sum && !muster_cell_read_number (sum, 0, MUSTER_MAX_AMOUNT, &self->owed, error))
    return muster_roster_table_blame (table, row, MUSTER_COLUMN_DEBT, error);

  /* A month may be left standing beside a debt that is struck out. */
  if (gives_sum && self->owed == 0) {
    self->due = MUSTER_MONTH_NONE;
  } else if (muster_cell_is_blank (due)) {
    if (due != NULL && self->owed != present.owed)
      self->due = MUSTER_MONTH_NONE;
  } else if (self->owed == 0) {
    muster_fail (error, MUSTER_ERROR_INVALID, _ ("a debt falls due, but no sum is given"));
    return muster_roster_table_blame (table, row, MUSTER_COLUMN_DEBT, error);
  } else if (!g_str_equal (due, muster_month_get_code (present.due).text) &&
             !muster_cell_read_month (due, muster_game_get_month (game), &self->due, error)) {
    return muster_roster_table_blame (table, row, MUSTER_COLUMN_DEBT_DUE, error);
  }

  return TRUE;
}

static gboolean
refuse_to_touch (int owed_to_players, GError **error)
{
  return muster_fail (
    error, MUSTER_ERROR_REFUSED,
    g_dngettext (
      GETTEXT_PACKAGE, "he owes %d crown to other players, which only his sheet can change",
      "he owes %d crowns to other players, which only his sheet can change", owed_to_players),
    owed_to_players);
}

gboolean
muster_roster_debt_write (MusterRosterDebt self,
                          MusterGame *game,
                          const MusterSheet *man,
                          GError **error)
{
  MusterRosterDebt present = muster_roster_debt_get (game, man);
  g_autoptr (GPtrArray) loans = muster_loans_list (game, man);
  const MusterLoan *kept = NULL;
  int rest = self.owed;

  if (muster_roster_debt_equal (self, present))
    return TRUE;

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    rest -= loan->lender ? loan->owed : 0;
  if (rest < 0 || (rest == 0 && self.owed == present.owed))
    return refuse_to_touch (self.owed - rest, error);

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (loan->lender == NULL && kept == NULL && self.due != MUSTER_MONTH_NONE)
      kept = loan;
    else if (loan->lender == NULL && !muster_loan_edit (game, loan, 0, loan->due, error))
      return FALSE;
  }

  if (kept != NULL)
    return muster_loan_edit (game, kept, rest, self.due, error);

  return rest == 0 || muster_loan_add (game, man, rest, self.due, error);
}
