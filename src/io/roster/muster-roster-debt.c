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

char *
muster_roster_debts_dup (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (game, man);
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean is_needed = loans->len > 1;

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    g_string_append_printf (cell, cell->len > 0 ? "; %d" : "%d", loan->owed);
    if (loan->lender != NULL)
      g_string_append_printf (cell, " to %s", loan->lender);
    if (loan->due != MUSTER_MONTH_NONE)
      g_string_append_printf (cell, " due %s", muster_month_get_code (loan->due).text);
    is_needed |= loan->lender != NULL;
  }

  return is_needed ? g_strdup (cell->str) : NULL;
}

static gboolean
add_loan (MusterGame *game, const MusterSheet *man, const char *item, GError **error)
{
  g_auto (GStrv) dated = g_strsplit (item, " due ", 2);
  g_auto (GStrv) parts = g_strsplit (dated[0], " to ", 2);
  const MusterSheet *lender = muster_sheet_lookup (game, parts[0] ? parts[1] : NULL);
  MusterMonth due = MUSTER_MONTH_NONE;
  MusterLoan *loan;
  int owed;

  if (!muster_cell_read_number (parts[0] ? parts[0] : "", 1, MUSTER_MAX_AMOUNT, &owed, error) ||
      (dated[1] && !muster_cell_read_month (dated[1], muster_game_get_month (game), &due, error)))
    return FALSE;
  if (parts[1] != NULL && !muster_society_is_fellow (man, lender))
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("there is no character “%s”"), parts[1]);
  if (lender == NULL)
    return muster_loan_add (game, man, owed, due, error);

  loan = muster_loan_open (game, man, 0);
  loan->lender = lender->id;

  return muster_loan_edit (game, loan, owed, due, error);
}

gboolean
muster_roster_debts_write (MusterGame *game,
                           const MusterSheet *man,
                           const char *cell,
                           GError **error)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (game, man);
  g_auto (GStrv) items = muster_cell_split (cell, ";\n");
  gboolean ok = TRUE;

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    ok = ok && muster_loan_edit (game, loan, 0, loan->due, error);
  for (char **item = items; ok && *item != NULL; item++)
    ok = add_loan (game, man, *item, error);

  return ok;
}
