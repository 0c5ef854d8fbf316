/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-field-row-private.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-shell.h"
#include "muster-terms.h"

#define DATA_KEY "muster-field-row"

static MusterFieldRow *
lookup_field_row (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), DATA_KEY);
}

static void
field_row_free (gpointer data)
{
  MusterFieldRow *self = data;

  g_object_unref (self->game);
  g_strfreev (self->options);
  g_free (self);
}

void
muster_field_row_revert (MusterFieldRow *self)
{
  gconstpointer holder = muster_game_get_holder (self->game, self->record, self->field);
  MusterFieldScratch scratch;

  self->is_typed = FALSE;
  self->is_showing = TRUE;
  self->editor->show (self, muster_field_format (self->field, holder, &scratch));
  self->is_showing = FALSE;
  gtk_widget_remove_css_class (self->row, "error");
}

static gboolean
write_draft (MusterFieldRow *self, const char *value, GError **error)
{
  g_autofree char *text = g_strstrip (muster_text_clean (value));

  if (self->write != NULL)
    return self->write (self->write_data, self->field->name, text, error);

  return muster_field_parse (self->field, (gpointer) self->record, text,
                             muster_game_get_pool (self->game), error);
}

/* The model names a field as files do, so the commonest refusal is put in the row's own words. */
static void
show_refusal (MusterFieldRow *self, const GError *error)
{
  g_autofree char *text = NULL;

  if (self->field->kind == MUSTER_FIELD_NUMBER &&
      g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_INVALID))
    text = g_strdup_printf (_ ("“%1$s” must be a whole number from %2$d to %3$d"),
                            adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->row)),
                            self->field->min, self->field->max);

  muster_shell_toast (self->row, text ? text : error->message);
}

gboolean
muster_field_row_submit (MusterFieldRow *self, const char *value)
{
  /* Whoever hears of the change may take the row away. */
  GtkWidget *row = g_object_ref (self->row);
  g_autoptr (GError) error = NULL;
  gboolean was_typed = self->is_typed;
  gboolean accepted;

  self->is_typed = FALSE;
  accepted = self->is_draft
               ? write_draft (self, value, &error)
               : muster_edit_field (self->game, self->record, self->field->name, value, &error);

  if (!accepted)
    show_refusal (self, error);

  if (!accepted && was_typed) {
    self->is_typed = TRUE;
    gtk_widget_add_css_class (row, "error");
  } else {
    muster_field_row_revert (self);
  }
  g_object_unref (row);

  return accepted;
}

gboolean
muster_field_row_commit (MusterFieldRow *self)
{
  g_autofree char *text = NULL;

  if (!self->is_typed)
    return TRUE;

  text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control)));

  return muster_field_row_submit (self, text);
}

/* GTK keeps a removed row alive while it has the focus, by when its draft may be another's. */
static void
follow_game_cb (GtkWidget *row)
{
  MusterFieldRow *self = lookup_field_row (row);

  if (!self->is_typed && gtk_widget_get_root (row) != NULL)
    muster_field_row_revert (self);
}

void
muster_field_row_set_title (GtkWidget *row, const char *title)
{
  MusterFieldRow *self = lookup_field_row (row);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (self->control != row)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    title, -1);
}

static GtkWidget *
create_row (MusterGame *game, gconstpointer record, const char *name, gboolean is_draft)
{
  const MusterField *field =
    muster_record_type_find_field (((const MusterRecord *) record)->type, name);
  MusterFieldRow *self;

  g_return_val_if_fail (field != NULL, NULL);

  self = g_new0 (MusterFieldRow, 1);
  self->game = g_object_ref (game);
  self->record = record;
  self->field = field;
  self->is_draft = is_draft;
  self->editor = muster_field_editor_for (field);
  self->editor->build (self);

  g_object_set_data_full (G_OBJECT (self->row), DATA_KEY, self, field_row_free);
  g_object_set (self->row, "name", name, "use-markup", FALSE, NULL);
  muster_field_row_set_title (self->row, muster_term_get_label_or_word (name));

  g_signal_connect_object (game, "changed", G_CALLBACK (follow_game_cb), self->row,
                           G_CONNECT_SWAPPED);
  muster_field_row_revert (self);

  return self->row;
}

GtkWidget *
muster_field_row_new (MusterGame *game, gconstpointer record, const char *name)
{
  return create_row (game, record, name, FALSE);
}

GtkWidget *
muster_field_row_new_for_draft (MusterGame *game, gpointer draft, const char *name)
{
  return create_row (game, draft, name, TRUE);
}

GtkWidget *
muster_field_row_new_with_writer (MusterGame *game,
                                  gconstpointer draft,
                                  const char *name,
                                  MusterFieldWriter write,
                                  gpointer user_data)
{
  GtkWidget *row = create_row (game, draft, name, TRUE);

  lookup_field_row (row)->write = write;
  lookup_field_row (row)->write_data = user_data;

  return row;
}

static void
collect_rows (GtkWidget *widget, GPtrArray *rows)
{
  if (lookup_field_row (widget) != NULL) {
    g_ptr_array_add (rows, g_object_ref (widget));
    return;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_rows (child, rows);
}

/* A commit may rearrange the widgets, so they are listed first. */
static GPtrArray *
list_rows (GtkWidget *root)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_object_unref);

  collect_rows (root, rows);

  return rows;
}

void
muster_field_rows_set_record (GtkWidget *root, gconstpointer record)
{
  g_autoptr (GPtrArray) rows = list_rows (root);

  for (guint i = 0; i < rows->len; i++) {
    MusterFieldRow *self = lookup_field_row (rows->pdata[i]);

    if (((const MusterRecord *) self->record)->type != ((const MusterRecord *) record)->type ||
        (self->record == record && !self->is_draft))
      continue;

    if (!self->is_draft)
      muster_field_row_commit (self);
    self->record = record;
    muster_field_row_revert (self);
  }
}

gboolean
muster_field_rows_commit (GtkWidget *root)
{
  g_autoptr (GPtrArray) rows = list_rows (root);
  gboolean accepted = TRUE;

  for (guint i = 0; i < rows->len; i++)
    accepted &= muster_field_row_commit (lookup_field_row (rows->pdata[i]));

  return accepted;
}
