/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ledger-form.h"

#include <glib/gi18n.h>

#include "muster-list-box.h"
#include "muster-month-button.h"
#include "muster-purse.h"
#include "muster-recurring.h"
#include "muster-shell.h"
#include "muster-style.h"

struct _MusterLedgerForm {
  GtkBox parent_instance;

  GtkEditable *line_text;
  GtkEditable *line_crowns;
  GtkEditable *line_sp;
  GtkButton *add_line_button;
  GtkWidget *repeat_bar;
  GtkCheckButton *repeat_check;
  AdwBin *until_bin;
  GtkWidget *cancel_button;
  GtkWidget *repeating_scroller;
  GtkListBox *repeating;

  MusterGame *game;
  const MusterSheet *man;
  const char *edited; /* the id of the repeating line that is in the form, or NULL */
};

G_DEFINE_FINAL_TYPE (MusterLedgerForm, muster_ledger_form, GTK_TYPE_BOX)

static const MusterRecurring *
lookup_line (MusterLedgerForm *self, const char *id)
{
  return muster_game_lookup (self->game, &muster_recurring_type, id);
}

static MusterMonthButton *
get_until_button (MusterLedgerForm *self)
{
  return MUSTER_MONTH_BUTTON (adw_bin_get_child (self->until_bin));
}

/* The form */

static void
show_amount (GtkEditable *field, int amount)
{
  g_autofree char *text = g_strdup_printf ("%d", amount);

  gtk_editable_set_text (field, amount != 0 ? text : "");
}

/* NULL empties it, for a new line. */
static void
load (MusterLedgerForm *self, const MusterRecurring *line)
{
  const char *action = line ? _ ("Save Repeating Line") : _ ("Add Ledger Line");

  self->edited = line ? line->id : NULL;
  gtk_editable_set_text (self->line_text, line ? line->text : "");
  show_amount (self->line_crowns, line ? line->crowns : 0);
  show_amount (self->line_sp, line ? line->sp : 0);
  muster_month_button_set_month (get_until_button (self), line ? line->until : MUSTER_MONTH_NONE);
  g_object_set (self->repeat_check, "active", line != NULL, "sensitive", line == NULL, NULL);
  g_object_set (self->add_line_button, "tooltip-text", action, "icon-name",
                line ? "object-select-symbolic" : "list-add-symbolic", NULL);
  muster_widget_set_spoken_name (self->add_line_button, action);
  gtk_widget_set_visible (self->cancel_button, line != NULL);
}

static void
start_afresh (MusterLedgerForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->line_text));
  load (self, NULL);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  MusterLedgerForm *self = MUSTER_LEDGER_FORM (widget);

  if (self->edited == NULL)
    return GDK_EVENT_PROPAGATE;

  start_afresh (self);

  return GDK_EVENT_STOP;
}

/* An empty field stands for 0. */
static gboolean
read_amount (GtkEditable *field, int *amount)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  if (text[0] == '\0' || muster_text_parse_int (text, amount))
    return TRUE;

  muster_shell_toast (GTK_WIDGET (field),
                      _ ("An amount must be a whole number, such as 50 or -50"));
  gtk_widget_grab_focus (GTK_WIDGET (field));

  return FALSE;
}

static void
submit_cb (MusterLedgerForm *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->line_text));
  MusterRecurring line = { .text = text,
                           .until = muster_month_button_get_month (get_until_button (self)) };
  gboolean repeats = gtk_check_button_get_active (self->repeat_check);
  g_autoptr (GError) error = NULL;
  gboolean entered;

  if (!read_amount (self->line_crowns, &line.crowns) || !read_amount (self->line_sp, &line.sp))
    return;

  entered = repeats
              ? muster_recurring_set (self->game, self->man, lookup_line (self, self->edited),
                                      &line, &error)
              : muster_purse_add_line (self->game, self->man, line.crowns, line.sp, text, &error);
  if (!entered) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return;
  }

  start_afresh (self);

  /* The ledger shows only what moves his purse. */
  if (!repeats && line.crowns == 0)
    muster_shell_toast_with_undo (GTK_WIDGET (self), _ ("Status points entered in his record"));
}

/* The lines that repeat */

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterLedgerForm *self = MUSTER_LEDGER_FORM (widget);

  load (self, lookup_line (self, g_variant_get_string (id, NULL)));
  gtk_widget_grab_focus (GTK_WIDGET (self->line_text));
}

static void
end_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterLedgerForm *self = MUSTER_LEDGER_FORM (widget);
  const MusterRecurring *line = lookup_line (self, g_variant_get_string (id, NULL));
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->line_text));
  if (muster_recurring_remove (self->game, line, &error))
    muster_shell_toast_with_undo (widget, _ ("Repeating line ended"));
  else
    muster_shell_toast (widget, error->message);
}

static char *
dup_terms (const MusterRecurring *line)
{
  g_autofree char *until = line->until ? muster_month_dup_label (line->until) : NULL;
  GString *text = g_string_new (NULL);

  if (line->crowns != 0) {
    g_string_append_printf (text, ngettext ("%'+d crown", "%'+d crowns", ABS (line->crowns)),
                            line->crowns);
    g_string_append (text, " · ");
  }
  if (line->sp != 0) {
    g_string_append_printf (text, _ ("%+d SP"), line->sp);
    g_string_append (text, " · ");
  }

  if (until != NULL)
    /* Translators: %s is a month and its year. */
    g_string_append_printf (text, _ ("Monthly until %s"), until);
  else
    g_string_append (text, _ ("Every month"));

  return g_string_free (text, FALSE);
}

static void
add_button (AdwActionRow *row, GtkWidget *button, const char *action, const MusterRecurring *line)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", line->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);
}

static GtkWidget *
create_row (const MusterRecurring *line)
{
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);

  add_button (row, muster_row_button_new ("document-edit-symbolic", _ ("Edit Repeating Line")),
              "line.edit", line);
  add_button (row, muster_row_button_new ("user-trash-symbolic", _ ("End Repeating Line")),
              "line.end", line);

  return GTK_WIDGET (row);
}

static void
show_repeating (MusterLedgerForm *self)
{
  g_autoptr (GPtrArray) lines = muster_recurring_list (self->game, self->man);
  MusterRefill refill = { self->repeating };

  MUSTER_FOR_EACH (MusterRecurring, line, lines) {
    g_autofree char *terms = dup_terms (line);
    GtkListBoxRow *row = muster_refill_keep (&refill, line->id);

    if (row == NULL)
      row = muster_refill_add (&refill, line->id, create_row (line));
    g_object_set (row, "title", line->text, "subtitle", terms, NULL);
  }
  muster_refill_finish (&refill);
  gtk_widget_set_visible (self->repeating_scroller, lines->len > 0);
}

static void
muster_ledger_form_class_init (MusterLedgerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-ledger-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, line_text);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, line_crowns);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, line_sp);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, add_line_button);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, repeat_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, repeat_check);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, until_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, repeating_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterLedgerForm, repeating);
  gtk_widget_class_bind_template_callback (widget_class, start_afresh);
  gtk_widget_class_bind_template_callback (widget_class, submit_cb);

  gtk_widget_class_install_action (widget_class, "line.edit", "s", edit_cb);
  gtk_widget_class_install_action (widget_class, "line.end", "s", end_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
}

static void
muster_ledger_form_init (MusterLedgerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_ledger_form_set_man (MusterLedgerForm *self, MusterGame *game, const MusterSheet *man)
{
  gboolean is_new = man != self->man;

  if (self->game == NULL)
    adw_bin_set_child (self->until_bin, muster_month_button_new (game, _ ("No last month")));
  self->game = game;
  self->man = man;

  if (is_new || (self->edited != NULL && lookup_line (self, self->edited) == NULL))
    load (self, NULL);
  gtk_widget_set_visible (self->repeat_bar, !man->is_npc);
  show_repeating (self);
}
