/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sheet-debts.h"

#include <glib/gi18n.h>

#include "muster-field-row.h"
#include "muster-list-box.h"
#include "muster-loans.h"
#include "muster-month-button.h"
#include "muster-shell.h"
#include "muster-style.h"

#define DATA_KEY "muster-debt"

struct _MusterSheetDebts {
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  GtkWidget *new_row;
  GtkEditable *new_sum;

  MusterGame *game;
  const MusterSheet *man;
};

G_DEFINE_FINAL_TYPE (MusterSheetDebts, muster_sheet_debts, ADW_TYPE_PREFERENCES_GROUP)

/* One loan's row, on which this hangs as data. */
typedef struct {
  MusterGame *game;
  MusterLoan shown;
  GtkWidget *row;
  GtkWidget *due_button;
} Debt;

/* An undo may take the loan away while its sum is being typed. */
static gboolean
edit_debt (const Debt *debt, int owed, MusterMonth due, GError **error)
{
  const MusterLoan *loan = muster_game_lookup (debt->game, &muster_loan_type, debt->shown.id);

  return loan == NULL || muster_loan_edit (debt->game, loan, owed, due, error);
}

static gboolean
write_owed (gpointer data, const char *name, const char *value, GError **error)
{
  const Debt *debt = data;
  MusterLoan wanted = debt->shown;

  return muster_field_parse (muster_record_type_lookup_field (&muster_loan_type, name), &wanted,
                             value, muster_game_get_pool (debt->game), error) &&
         edit_debt (debt, wanted.owed, wanted.due, error);
}

static void
due_picked_cb (const Debt *debt, MusterMonth due)
{
  g_autoptr (GError) error = NULL;

  if (!edit_debt (debt, debt->shown.owed, due, &error))
    muster_shell_toast (debt->row, error->message);
}

static void
write_off_cb (const Debt *debt)
{
  GtkWidget *list = gtk_widget_get_parent (debt->row);
  g_autoptr (GError) error = NULL;

  if (edit_debt (debt, 0, debt->shown.due, &error))
    muster_shell_toast_with_undo (list, _ ("Debt written off"));
  else
    muster_shell_toast (list, error->message);
}

static GtkWidget *
create_debt_row (MusterGame *game, const MusterLoan *loan)
{
  Debt *debt = g_memdup2 (&(Debt){ game, *loan }, sizeof (Debt));
  GtkWidget *owed = muster_field_row_new_with_writer (game, &debt->shown, "owed", write_owed, debt);
  AdwActionRow *due = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Falls due"), NULL);
  GtkWidget *write_off = muster_row_button_new ("user-trash-symbolic", _ ("Write Off"));

  debt->row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  debt->due_button = muster_month_button_new (game, loan->lender ? _ ("On demand") : NULL);
  g_object_set_data_full (G_OBJECT (debt->row), DATA_KEY, debt, g_free);

  muster_field_row_set_title (owed, _ ("Crowns owed"));
  adw_action_row_add_suffix (due, debt->due_button);
  adw_expander_row_add_action (ADW_EXPANDER_ROW (debt->row), write_off);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (debt->row), owed);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (debt->row), GTK_WIDGET (due));
  g_signal_connect_swapped (debt->due_button, "picked", G_CALLBACK (due_picked_cb), debt);
  g_signal_connect_swapped (write_off, "clicked", G_CALLBACK (write_off_cb), debt);

  return debt->row;
}

static char *
dup_title (MusterGame *game, const MusterLoan *loan)
{
  if (loan->lender == NULL)
    return g_strdup_printf (
      ngettext ("%'d crown to the moneylenders", "%'d crowns to the moneylenders", loan->owed),
      loan->owed);

  return g_strdup_printf (ngettext ("%1$'d crown to %2$s", "%1$'d crowns to %2$s", loan->owed),
                          loan->owed, muster_sheet_lookup (game, loan->lender)->name);
}

static char *
dup_term (MusterGame *game, const MusterLoan *loan)
{
  g_autofree char *month = NULL;

  if (loan->due == MUSTER_MONTH_NONE)
    return g_strdup (_ ("Not yet demanded"));

  month = muster_month_dup_label (loan->due);

  /* Translators: %s is a month and its year. */
  return g_strdup_printf (
    loan->due < muster_game_get_month (game) ? _ ("⚠ Overdue since %s") : _ ("Due in %s"), month);
}

static void
show_debt (Debt *debt, const MusterLoan *loan)
{
  g_autofree char *title = dup_title (debt->game, loan), *term = dup_term (debt->game, loan);
  gboolean has_new_sum = debt->shown.owed != loan->owed;

  debt->shown = *loan;
  g_object_set (debt->row, "title", title, "subtitle", term, NULL);
  muster_month_button_set_month (MUSTER_MONTH_BUTTON (debt->due_button), loan->due);
  if (has_new_sum)
    muster_field_rows_set_record (debt->row, &debt->shown);
}

static void
add_cb (MusterSheetDebts *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->new_sum)));
  g_autoptr (GError) error = NULL;
  int owed;

  if (!muster_text_parse_int (text, &owed) || owed <= 0)
    muster_shell_toast (GTK_WIDGET (self), _ ("Type the crowns that he owes, interest included"));
  else if (!muster_loan_add (self->game, self->man, owed, MUSTER_MONTH_NONE, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
  else
    gtk_editable_set_text (self->new_sum, "");
}

static void
muster_sheet_debts_class_init (MusterSheetDebtsClass *klass)
{
}

static void
muster_sheet_debts_init (MusterSheetDebts *self)
{
  GtkWidget *add = muster_row_button_new ("list-add-symbolic", _ ("Add Debt"));

  self->new_sum =
    g_object_new (GTK_TYPE_ENTRY, "name", "new_debt", "placeholder-text", _ ("Crowns"),
                  "width-chars", 8, "max-width-chars", 8, "xalign", 1.0, "valign", GTK_ALIGN_CENTER,
                  "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);
  self->new_row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("New debt"), "subtitle",
                                _ ("To the moneylenders"), NULL);
  muster_widget_set_spoken_name (self->new_sum, _ ("New debt"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->new_row), GTK_WIDGET (self->new_sum));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->new_row), add);
  g_signal_connect_swapped (self->new_sum, "activate", G_CALLBACK (add_cb), self);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (add_cb), self);

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_list_box_append (self->list, self->new_row);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
}

GtkWidget *
muster_sheet_debts_new (MusterGame *game)
{
  MusterSheetDebts *self =
    g_object_new (MUSTER_TYPE_SHEET_DEBTS, "name", "debts", "title", _ ("Debts"), NULL);

  self->game = game;

  return GTK_WIDGET (self);
}

static void
show_credit (MusterSheetDebts *self)
{
  int credit = muster_loans_get_credit (self->game, self->man);
  g_autofree char *text =
    g_strdup_printf (ngettext ("The moneylenders would lend him %'d crown.",
                               "The moneylenders would lend him %'d crowns.", credit),
                     credit);

  adw_preferences_group_set_description (
    ADW_PREFERENCES_GROUP (self),
    credit > 0 ? text : _ ("The moneylenders will lend him no more."));
}

void
muster_sheet_debts_update (MusterSheetDebts *self, const MusterSheet *man)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (self->game, man);
  MusterRefill refill = { self->list, .n_rows = 1 };

  if (man != self->man)
    gtk_editable_set_text (self->new_sum, "");
  self->man = man;
  show_credit (self);

  /* An id that was freed may go to a loan from somebody else. */
  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    g_autofree char *key = g_strconcat (loan->id, "|", loan->lender, NULL);
    GtkListBoxRow *row = muster_refill_keep (&refill, key);

    if (row == NULL)
      row = muster_refill_add (&refill, key, create_debt_row (self->game, loan));
    show_debt (g_object_get_data (G_OBJECT (row), DATA_KEY), loan);
  }
  muster_refill_finish (&refill);
}
