/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-ledger.h"

#include "muster-career-series.h"
#include "muster-event-lines.h"
#include "muster-event-text.h"
#include "muster-ledger-form.h"
#include "muster-style.h"
#include "muster-wrapping.h"

/* The cells of a line's grid. */
enum {
  COLUMN_TEXT,
  COLUMN_CROWNS,
  COLUMN_BALANCE,
};

enum {
  ROW_MONTH,
  ROW_ENTRY,
  ROW_SP, /* under the crowns, beside the rest of the text */
};

#define AMOUNT_CHARS 7

struct _MusterDossierLedger {
  MusterDossierPart parent_instance;

  GtkStack *stack;
  GtkListView *ledger;
  MusterLedgerForm *form;

  MusterEventLines lines;
};

G_DEFINE_FINAL_TYPE (MusterDossierLedger, muster_dossier_ledger, MUSTER_TYPE_DOSSIER_PART)

static GtkWidget *
create_row (gpointer owner)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *month = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkWidget *sp = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, NULL);
  GtkLabel *text = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE,
                                 "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (month, "month-heading");
  gtk_grid_attach (grid, month, COLUMN_TEXT, ROW_MONTH, 1, 1);
  muster_label_fill_width (text);
  gtk_grid_attach (grid, GTK_WIDGET (text), COLUMN_TEXT, ROW_ENTRY, 1, 2);
  gtk_widget_add_css_class (sp, "line-sp");
  gtk_grid_attach (grid, sp, COLUMN_CROWNS, ROW_SP, 1, 1);

  for (int column = COLUMN_CROWNS; column <= COLUMN_BALANCE; column++) {
    GtkWidget *amount = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, "width-chars",
                                      AMOUNT_CHARS, NULL);

    gtk_grid_attach (grid, amount, column, ROW_ENTRY, 1, 1);
  }

  return GTK_WIDGET (grid);
}

static void
show_amount (GtkGrid *grid, int column, const char *text, const char *style)
{
  GtkWidget *label = gtk_grid_get_child_at (grid, column, ROW_ENTRY);

  muster_label_update (GTK_LABEL (label), text);
  gtk_widget_set_css_classes (label, (const char *[]){ "numeric", style, NULL });
}

static void
fill_row (gpointer owner, GtkWidget *row, guint position)
{
  const MusterEventLine *line =
    muster_event_lines_get (&MUSTER_DOSSIER_LEDGER (owner)->lines, position);
  GtkGrid *grid = GTK_GRID (row);
  g_autofree char *month = muster_month_dup_label (line->event->month);
  g_autofree char *text = muster_event_dup_text (muster_dossier_part_get_game (owner), line->event);
  g_autofree char *crowns = g_strdup_printf ("%'+d", line->event->crowns);
  g_autofree char *balance = g_strdup_printf ("%'d", line->balance);
  g_autofree char *sp = muster_event_line_dup_sp (line);

  muster_label_show (GTK_LABEL (gtk_grid_get_child_at (grid, COLUMN_TEXT, ROW_MONTH)),
                     line->heads_month ? month : NULL);
  muster_label_update (GTK_LABEL (gtk_grid_get_child_at (grid, COLUMN_TEXT, ROW_ENTRY)), text);
  show_amount (grid, COLUMN_CROWNS, crowns, line->event->crowns < 0 ? "error" : "success");
  muster_label_show (GTK_LABEL (gtk_grid_get_child_at (grid, COLUMN_CROWNS, ROW_SP)), sp);
  show_amount (grid, COLUMN_BALANCE, balance, line->balance < 0 ? "error" : NULL);
}

static const MusterRowKind row_kind = { .screenful = 22, create_row, fill_row };

static void
muster_dossier_ledger_update (MusterDossierPart *part,
                              MusterGame *game,
                              const MusterSheet *man,
                              gboolean is_new)
{
  MusterDossierLedger *self = MUSTER_DOSSIER_LEDGER (part);
  g_autoptr (GArray) ledger = muster_career_list_ledger (game, man);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MusterEventLine));

  for (guint i = ledger->len; i > 0; i--) {
    const MusterLedgerLine *entry = &g_array_index (ledger, MusterLedgerLine, i - 1);
    MusterEventLine line = { .event = entry->event,
                             .balance = entry->balance,
                             .sp = entry->event->sp };

    g_array_append_val (lines, line);
  }

  muster_ledger_form_set_man (self->form, game, man);
  muster_event_lines_show (&self->lines, lines, is_new);
  gtk_stack_set_visible_child_name (self->stack, lines->len > 0 ? "ledger" : "empty");
}

static void
muster_dossier_ledger_finalize (GObject *object)
{
  MusterDossierLedger *self = MUSTER_DOSSIER_LEDGER (object);

  muster_event_lines_clear (&self->lines);

  G_OBJECT_CLASS (muster_dossier_ledger_parent_class)->finalize (object);
}

static void
muster_dossier_ledger_class_init (MusterDossierLedgerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_dossier_ledger_finalize;
  MUSTER_DOSSIER_PART_CLASS (klass)->update = muster_dossier_ledger_update;

  g_type_ensure (MUSTER_TYPE_LEDGER_FORM);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-dossier-ledger.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDossierLedger, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierLedger, ledger);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierLedger, form);
}

static void
muster_dossier_ledger_init (MusterDossierLedger *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lines.list = muster_growing_list_attach (self->ledger, &row_kind, self);
}
