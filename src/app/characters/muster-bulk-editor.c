/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-bulk-editor.h"

#include <glib/gi18n.h>

#include "muster-edit-bulk.h"
#include "muster-field-row.h"
#include "muster-shell.h"
#include "muster-terms.h"

#define MOST_NAMES 8

struct _MusterBulkEditor {
  AdwBin parent_instance;

  GtkLabel *title_label;
  GtkLabel *names_label;
  GtkListBox *rows;
  AdwComboRow *field_row;
  AdwComboRow *mode_row;
  GtkWidget *value_row;

  MusterGame *game;
  GPtrArray *men;
  MusterSheet model;
};

G_DEFINE_FINAL_TYPE (MusterBulkEditor, muster_bulk_editor, ADW_TYPE_BIN)

static const char *const field_names[] = {
  "cash",   "allowance", "sl",       "ma",       "strength", "constitution",
  "damage", "horses",    "mentions", "regiment", "rank",     "fate",
};

static const MusterField *
get_field (MusterBulkEditor *self)
{
  return muster_record_type_lookup_field (
    &muster_sheet_type, field_names[adw_combo_row_get_selected (self->field_row)]);
}

static void
field_selected_cb (MusterBulkEditor *self)
{
  const MusterField *field = get_field (self);
  gboolean is_number = field->kind == MUSTER_FIELD_NUMBER;

  if (self->value_row != NULL)
    gtk_list_box_remove (self->rows, self->value_row);

  if (is_number)
    G_STRUCT_MEMBER (int, &self->model, field->offset) = MAX (field->min, 0);
  self->value_row = muster_field_row_new_for_draft (self->game, &self->model, field->name);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->value_row),
                                 is_number ? _ ("Amount") : _ ("Set to"));
  gtk_list_box_append (self->rows, self->value_row);
  gtk_widget_set_visible (GTK_WIDGET (self->mode_row), is_number);
}

static void
apply_cb (MusterBulkEditor *self)
{
  const MusterField *field = get_field (self);
  MusterBulkMode mode = field->kind == MUSTER_FIELD_NUMBER
                          ? adw_combo_row_get_selected (self->mode_row)
                          : MUSTER_BULK_SET;
  g_autoptr (GPtrArray) men = g_ptr_array_ref (self->men);
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  int n_changed;

  if (!muster_field_rows_commit (self->value_row))
    return;

  n_changed = muster_edit_bulk (self->game, men, field, mode, &self->model, &error);
  if (n_changed < 0) {
    muster_shell_show_error (GTK_WIDGET (self), _ ("Nobody Was Changed"), error);
  } else if (n_changed == 0) {
    muster_shell_toast (GTK_WIDGET (self), _ ("That leaves everyone as he was"));
  } else {
    news = g_strdup_printf (ngettext ("Changed %'d character", "Changed %'d characters", n_changed),
                            n_changed);
    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  }
}

static void
muster_bulk_editor_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_BULK_EDITOR (object)->men, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_bulk_editor_parent_class)->finalize (object);
}

static void
muster_bulk_editor_class_init (MusterBulkEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_bulk_editor_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-bulk-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBulkEditor, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterBulkEditor, names_label);
  gtk_widget_class_bind_template_child (widget_class, MusterBulkEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterBulkEditor, field_row);
  gtk_widget_class_bind_template_child (widget_class, MusterBulkEditor, mode_row);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
}

static void
muster_bulk_editor_init (MusterBulkEditor *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->model.type = &muster_sheet_type;

  for (gsize i = 0; i < G_N_ELEMENTS (field_names); i++)
    gtk_string_list_append (labels, muster_term_get_label (field_names[i]));
  adw_combo_row_set_model (self->field_row, G_LIST_MODEL (labels));
}

void
muster_bulk_editor_set_up (MusterBulkEditor *self, MusterGame *game)
{
  self->game = game;
  g_signal_connect_object (self->field_row, "notify::selected", G_CALLBACK (field_selected_cb),
                           self, G_CONNECT_SWAPPED);
  field_selected_cb (self);
}

static char *
dup_names (GPtrArray *men)
{
  const char *names[MOST_NAMES + 2] = { NULL };
  guint n_named = MIN (men->len, MOST_NAMES), n_others = men->len - n_named;
  /* Translators: the last item in a list of names. */
  g_autofree char *others =
    g_strdup_printf (ngettext ("%'u other", "%'u others", n_others), n_others);

  for (guint i = 0; i < n_named; i++)
    names[i] = ((const MusterSheet *) men->pdata[i])->name;
  if (n_others > 0)
    names[n_named] = others;

  return muster_text_join (names);
}

void
muster_bulk_editor_set_men (MusterBulkEditor *self, GPtrArray *men)
{
  g_autofree char *names = dup_names (men);
  g_autofree char *title =
    g_strdup_printf (ngettext ("%'u Character", "%'u Characters", men->len), men->len);

  g_clear_pointer (&self->men, g_ptr_array_unref);
  self->men = g_ptr_array_ref (men);
  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->names_label, names);
}
