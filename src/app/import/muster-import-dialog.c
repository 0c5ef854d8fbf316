/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-import-dialog.h"

#include <glib/gi18n.h>

#include "muster-import-rows.h"
#include "muster-shell.h"
#include "muster-wrapping.h"

#define MAX_LINES_SHOWN 200
#define MAX_NEW_LADIES_SHOWN 50
#define MAX_COLUMNS_SHOWN 200

struct _MusterImportDialog {
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *import_button;
  GtkScrolledWindow *choices_scroller;
  GtkWidget *lacks_group;
  GtkListBox *lack_list;
  GtkWidget *unknown_group;
  GtkListBox *unknown_list;
  AdwComboRow *kind_row;
  GtkStringList *kinds;
  AdwExpanderRow *known_row;
  GtkScrolledWindow *preview_scroller;
  GtkBox *preview;

  MusterGame *game;
  MusterImport *import;
  GPtrArray *column_rows;
  GHashTable *lack_rows; /* by their lacks */
};

G_DEFINE_FINAL_TYPE (MusterImportDialog, muster_import_dialog, ADW_TYPE_WINDOW)

/* A column stays where it was first listed, so that no row moves under the pointer. */
static void
list_columns (MusterImportDialog *self)
{
  MusterRosterTable *table = self->import->table;
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *names = NULL;

  for (guint i = 0; i < self->column_rows->len; i++) {
    GtkWidget *row = self->column_rows->pdata[i];

    gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (row)), row);
  }
  g_ptr_array_set_size (self->column_rows, 0);

  for (guint i = 0; table->header[i] != NULL && i < MAX_COLUMNS_SHOWN; i++) {
    GtkWidget *row;

    if (*table->header[i] == '\0' && muster_roster_table_get_sample (table, i) == NULL)
      continue;

    row = muster_column_row_new (table, i);
    g_ptr_array_add (self->column_rows, row);
    if (table->columns[i] == MUSTER_NO_COLUMN) {
      gtk_list_box_append (self->unknown_list, row);
    } else {
      adw_expander_row_add_row (self->known_row, row);
      g_ptr_array_add (known, table->header[i]);
    }
  }

  names = g_strdup_printf (ngettext ("%u column recognised", "%u columns recognised", known->len),
                           known->len);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->known_row), names);
  gtk_widget_set_visible (self->unknown_group, known->len < self->column_rows->len);
}

static void
update_lack_row (gpointer lack, gpointer row, gpointer user_data)
{
  muster_lack_row_update (row);
}

static void
show_lacks (MusterImportDialog *self)
{
  const GPtrArray *lacks = muster_lacks_get_list (self->import->lacks);
  int n_ladies = 0;

  /* Ladies come last, since they need no answer. */
  for (int of_ladies = FALSE; of_ladies <= TRUE; of_ladies++) {
    for (guint i = 0; i < lacks->len && n_ladies < MAX_NEW_LADIES_SHOWN; i++) {
      MusterLack *lack = lacks->pdata[i];

      if ((lack->kind == MUSTER_LACK_LADY) != of_ladies)
        continue;

      n_ladies += of_ladies;
      if (!g_hash_table_contains (self->lack_rows, lack)) {
        g_hash_table_insert (self->lack_rows, lack, muster_lack_row_new (self->game, lack));
        gtk_list_box_append (self->lack_list, g_hash_table_lookup (self->lack_rows, lack));
      }
    }
  }

  g_hash_table_foreach (self->lack_rows, update_lack_row, NULL);
  gtk_widget_set_visible (self->lacks_group, lacks->len > 0);
}

static GtkWidget *
add_text (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = muster_wrapping_label_new (text);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);

  return label;
}

static void
add_line (MusterImportDialog *self, const MusterImportLine *line)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 1));

  add_text (box, line->name, NULL);
  if (*line->text != '\0')
    gtk_widget_add_css_class (add_text (box, line->text, "caption"), "dim-label");
  gtk_box_append (self->preview, GTK_WIDGET (box));
}

static char *
dup_outlook (const MusterImportResult *result, guint n_open)
{
  g_autofree char *added =
    g_strdup_printf (ngettext ("%d new", "%d new", result->n_added), result->n_added);
  g_autofree char *updated =
    g_strdup_printf (ngettext ("%d changed", "%d changed", result->n_updated), result->n_updated);
  g_autofree char *same = g_strdup_printf (
    ngettext ("%d unchanged", "%d unchanged", result->n_unchanged), result->n_unchanged);

  if (n_open > 0)
    return g_strdup_printf (
      ngettext ("%u thing to settle first", "%u things to settle first", n_open), n_open);

  return g_strjoin (" · ", added, updated, same, NULL);
}

static void
show_preview (MusterImportDialog *self)
{
  g_autoptr (MusterImportResult) result = muster_import_preview (self->import, self->game);
  guint n_open = result->problems->len + muster_lacks_count_unsettled (self->import->lacks);
  g_autofree char *outlook = dup_outlook (result, n_open);
  guint n_more = result->lines->len - MIN (result->lines->len, MAX_LINES_SHOWN);
  g_autofree char *more = g_strdup_printf (ngettext ("And %u more", "And %u more", n_more), n_more);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->preview))) != NULL)
    gtk_box_remove (self->preview, child);

  add_text (self->preview, outlook, "title-4");
  MUSTER_FOR_EACH (GError, problem, result->problems)
    add_text (self->preview, problem->message, "problem");
  for (char **note = result->notes; *note != NULL; note++)
    add_text (self->preview, *note, "note");
  for (guint i = 0; i < result->lines->len - n_more; i++)
    add_line (self, result->lines->pdata[i]);
  if (n_more > 0)
    add_text (self->preview, more, "dim-label");

  for (guint i = 0; i < self->column_rows->len; i++)
    muster_column_row_update (self->column_rows->pdata[i]);
  show_lacks (self);
  gtk_widget_set_sensitive (self->import_button, n_open == 0 && result->lines->len > 0);
}

static void
preview_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_preview (MUSTER_IMPORT_DIALOG (widget));
}

static void
kind_chosen_cb (MusterImportDialog *self)
{
  muster_roster_table_set_kind (self->import->table, adw_combo_row_get_selected (self->kind_row));
  list_columns (self);
  show_preview (self);
}

static void
import_cb (MusterImportDialog *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) result = muster_import_apply (self->import, self->game, &error);
  g_autofree char *summary = result ? muster_import_result_dup_summary (result) : NULL;

  gtk_window_close (GTK_WINDOW (self));
  if (result != NULL)
    muster_shell_toast_with_undo (window, summary);
  else
    muster_shell_show_error (window, _ ("Could Not Import the File"), error);
}

static void
muster_import_dialog_finalize (GObject *object)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (object);

  g_ptr_array_unref (self->column_rows);
  g_hash_table_unref (self->lack_rows);
  muster_import_free (self->import);
  g_object_unref (self->game);

  G_OBJECT_CLASS (muster_import_dialog_parent_class)->finalize (object);
}

static void
muster_import_dialog_class_init (MusterImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_import_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, choices_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, lacks_group);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, lack_list);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, unknown_group);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, unknown_list);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, known_row);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, preview_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
  gtk_widget_class_install_action (widget_class, "import.preview", NULL, preview_cb);
}

static void
muster_import_dialog_init (MusterImportDialog *self)
{
  static const char *const kinds[MUSTER_N_IMPORT_KINDS] = { N_ ("Characters"), N_ ("Ladies"),
                                                            N_ ("Earlier history") };

  self->column_rows = g_ptr_array_new ();
  self->lack_rows = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_fill_width (self->choices_scroller);
  muster_scroller_fill_width (self->preview_scroller);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    gtk_string_list_append (self->kinds, _ (kinds[i]));
}

void
muster_import_dialog_present (GtkWidget *parent, MusterGame *game, MusterImport *import)
{
  MusterImportDialog *self =
    g_object_new (MUSTER_TYPE_IMPORT_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  self->game = g_object_ref (game);
  self->import = import;
  g_object_set (self->heading, "title", _ ("Import"), "subtitle", import->table->name, NULL);
  adw_combo_row_set_selected (self->kind_row, import->table->kind);
  g_signal_connect_swapped (self->kind_row, "notify::selected", G_CALLBACK (kind_chosen_cb), self);
  kind_chosen_cb (self);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->import_button);
}
