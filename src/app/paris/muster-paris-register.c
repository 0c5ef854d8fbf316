/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-register.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-field-row.h"
#include "muster-growing-list.h"
#include "muster-loans.h"
#include "muster-menu-button.h"
#include "muster-paris-cell.h"
#include "muster-paris-editor.h"
#include "muster-paris-kinds.h"
#include "muster-shell.h"
#include "muster-society-edit.h"
#include "muster-style.h"

#define FIRST_DEBT 100 /* crowns, for the GM to correct */

struct _MusterParisRegister {
  GtkBox parent_instance;

  GtkBox *tabs;
  GtkStack *stack;
  GtkListView *list_view;
  GtkLabel *empty_label;
  GtkWidget *add_box;
  GtkEntry *name_entry;
  GtkWidget *debtor_button;
  AdwBin *editor_bin;

  MusterGame *game;
  GtkToggleButton *tab_buttons[MUSTER_N_PARIS_KINDS];
  const MusterParisKind *kind;
  GPtrArray *things;
  MusterGrowingList *rows;
  gconstpointer opened;
};

G_DEFINE_FINAL_TYPE (MusterParisRegister, muster_paris_register, GTK_TYPE_BOX)

static GtkWidget *
create_row (gpointer owner)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);

  for (int i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                 PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (row), "aside");
  gtk_widget_add_css_class (row, "thing");

  return row;
}

static void
fill_row (gpointer owner, GtkWidget *row, guint position)
{
  MusterParisRegister *self = owner;
  gconstpointer thing = self->things->pdata[position];
  g_autofree char *name = muster_paris_thing_dup_name (self->game, thing);
  g_autofree char *detail = self->kind->dup_detail (self->game, thing);

  muster_label_update (GTK_LABEL (gtk_widget_get_first_child (row)), name);
  muster_label_update (GTK_LABEL (gtk_widget_get_last_child (row)), detail);
  muster_widget_set_lady (row, self->kind->type == &muster_lady_type ? thing : NULL);
}

static void
close_editor (MusterParisRegister *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->editor_bin)) != NULL;

  self->opened = NULL;
  gtk_stack_set_visible_child_name (self->stack, "list");

  /* The stack would give it to the entry, which keeps Ctrl+Z to itself. */
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->tab_buttons[self->kind - muster_paris_kinds]));
  adw_bin_set_child (self->editor_bin, NULL);
}

void
muster_paris_register_update (MusterParisRegister *self)
{
  g_clear_pointer (&self->things, g_ptr_array_unref);
  self->things = self->kind->list (self->game);
  muster_growing_list_update (self->rows, self->things->len, self->things->len);
  muster_label_show (self->empty_label, self->things->len == 0 ? _ (self->kind->empty) : NULL);

  if (self->opened == NULL)
    return;

  if (muster_paris_thing_is_listed (self->game, self->opened))
    muster_paris_editor_update (MUSTER_PARIS_EDITOR (adw_bin_get_child (self->editor_bin)));
  else
    close_editor (self);
}

/* Committing changes the game, which must not happen halfway through taking the editor away. */
static void
leave_editor (MusterParisRegister *self)
{
  muster_field_rows_commit (GTK_WIDGET (self->editor_bin));
  close_editor (self);
}

static void
show_kind (MusterParisRegister *self, const MusterParisKind *kind)
{
  gboolean is_debts = kind->type == &muster_loan_type;

  leave_editor (self);
  self->kind = kind;
  gtk_widget_set_visible (self->add_box, !is_debts);
  gtk_widget_set_visible (self->debtor_button, is_debts);
  gtk_entry_set_placeholder_text (self->name_entry, _ (kind->adding));
  muster_widget_set_spoken_name (self->name_entry, _ (kind->adding));

  muster_growing_list_reset (self->rows);
  muster_paris_register_update (self);
}

static void
tab_toggled_cb (MusterParisRegister *self, GtkToggleButton *button)
{
  for (int i = 0; i < MUSTER_N_PARIS_KINDS; i++)
    if (button == self->tab_buttons[i] && gtk_toggle_button_get_active (button))
      show_kind (self, &muster_paris_kinds[i]);
}

void
muster_paris_register_open (MusterParisRegister *self, gconstpointer thing)
{
  GtkWidget *editor;

  leave_editor (self);
  if (!muster_paris_thing_is_listed (self->game, thing))
    return;

  gtk_toggle_button_set_active (
    self->tab_buttons[muster_paris_kind_of (thing) - muster_paris_kinds], TRUE);
  editor = muster_paris_editor_new (self->game, thing);
  self->opened = thing;
  adw_bin_set_child (self->editor_bin, editor);
  gtk_stack_set_visible_child_name (self->stack, "editor");
  if (gtk_widget_get_focus_child (editor) == NULL)
    gtk_widget_child_focus (editor, GTK_DIR_TAB_FORWARD);
}

static void
activate_cb (MusterParisRegister *self, guint position)
{
  muster_paris_register_open (self, self->things->pdata[position]);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterParisRegister *self = MUSTER_PARIS_REGISTER (widget);
  gconstpointer thing = self->opened;
  GtkWidget *row = NULL;
  guint position;

  leave_editor (self);
  if (g_ptr_array_find (self->things, thing, &position))
    row = muster_growing_list_reveal (self->rows, position);
  if (row != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (row));
}

static void
add_cb (MusterParisRegister *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name_entry)));
  g_autoptr (GError) error = NULL;
  gconstpointer thing =
    muster_society_add (self->game, self->kind->type, *name ? name : NULL, &error);

  if (thing == NULL) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return;
  }

  gtk_editable_set_text (GTK_EDITABLE (self->name_entry), "");
  muster_paris_register_open (self, thing);
}

static void
debtor_picked_cb (MusterParisRegister *self, const MusterSheet *man)
{
  g_autoptr (GPtrArray) before = muster_loans_list (self->game, man);
  g_autoptr (GPtrArray) after = NULL;
  g_autoptr (GError) error = NULL;

  if (!muster_loan_add (self->game, man, FIRST_DEBT, MUSTER_MONTH_NONE, &error)) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return;
  }

  after = muster_loans_list (self->game, man);
  MUSTER_FOR_EACH (MusterLoan, loan, after) {
    if (!g_ptr_array_find (before, loan, NULL))
      muster_paris_register_open (self, loan);
  }
}

static gboolean
may_borrow (MusterGame *game, const MusterSheet *man, gpointer data)
{
  return muster_society_is_fellow (NULL, man);
}

static GtkWidget *
create_debtors_cb (gpointer self)
{
  GtkWidget *chooser =
    muster_character_chooser_new (MUSTER_PARIS_REGISTER (self)->game, may_borrow, NULL);

  g_signal_connect_object (chooser, "picked", G_CALLBACK (debtor_picked_cb), self,
                           G_CONNECT_SWAPPED);

  return chooser;
}

static void
muster_paris_register_finalize (GObject *object)
{
  MusterParisRegister *self = MUSTER_PARIS_REGISTER (object);

  g_clear_pointer (&self->things, g_ptr_array_unref);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (muster_paris_register_parent_class)->finalize (object);
}

static void
muster_paris_register_class_init (MusterParisRegisterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_paris_register_finalize;

  gtk_widget_class_set_css_name (widget_class, "parisregister");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-paris-register.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, tabs);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, empty_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, add_box);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, debtor_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisRegister, editor_bin);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);

  gtk_widget_class_install_action (widget_class, "register.back", NULL, back_cb);
}

static void
muster_paris_register_init (MusterParisRegister *self)
{
  static const MusterRowKind row_kind = { 24, create_row, fill_row, .is_activatable = TRUE };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->rows = muster_growing_list_attach (self->list_view, &row_kind, self);
  muster_menu_button_defer_popover (self->debtor_button, create_debtors_cb, self);
  muster_widget_set_spoken_name (self->debtor_button, _ ("Record a Debt"));

  for (int i = 0; i < MUSTER_N_PARIS_KINDS; i++) {
    self->tab_buttons[i] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (muster_paris_kinds[i].title), "hexpand",
                    TRUE, "has-frame", FALSE, "group", i > 0 ? self->tab_buttons[0] : NULL, NULL);
    g_signal_connect_swapped (self->tab_buttons[i], "toggled", G_CALLBACK (tab_toggled_cb), self);
    gtk_box_append (self->tabs, GTK_WIDGET (self->tab_buttons[i]));
  }
}

void
muster_paris_register_attach (MusterParisRegister *self, MusterGame *game)
{
  self->game = g_object_ref (game);
  gtk_toggle_button_set_active (self->tab_buttons[0], TRUE);
}
