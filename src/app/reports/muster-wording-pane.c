/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-wording-pane.h"

#include <glib/gi18n.h>

#include "muster-focus.h"
#include "muster-shell.h"
#include "muster-tooltip.h"

/* The first row is the GM's own paragraphs, and each of the others is a line. */
struct _MusterWordingPane {
  AdwBin parent_instance;

  GtkListBox *line_list;
  GtkLabel *hint_label;
  GtkTextView *text_view;
  GtkTextBuffer *buffer;
  GtkToggleButton *hide_button;

  MusterGame *game;
  MusterMonth month;
  MusterDocument *gazette;
  int chosen; /* the row that the editor shows */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (MusterWordingPane, muster_wording_pane, ADW_TYPE_BIN)

/* NULL for the first row. */
static const MusterGazetteLine *
get_line (MusterWordingPane *self, int row)
{
  return row > 0 ? self->gazette->lines->pdata[row - 1] : NULL;
}

static const char *
get_text (MusterWordingPane *self, int row)
{
  const MusterGazetteLine *line = get_line (self, row);
  const char *editorial = muster_edition_get (self->game, self->month)->editorial;

  if (line == NULL)
    return editorial ? editorial : "";

  return line->text != NULL && !line->is_stale ? line->text : line->original;
}

/* Showing */

static GtkWidget *
create_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  GtkWidget *mark = gtk_label_new (NULL);

  gtk_widget_set_css_classes (mark, (const char *[]){ "caption", "accent", NULL });
  gtk_box_append (GTK_BOX (box), text);
  gtk_box_append (GTK_BOX (box), mark);

  return box;
}

static const char *
get_mark (const MusterGazetteLine *line)
{
  if (line == NULL)
    return "";
  if (line->is_hidden)
    return C_ ("line", "Hidden");
  if (line->is_stale)
    return C_ ("line", "Changed");

  return line->text ? C_ ("line", "Reworded") : "";
}

static void
show_row (MusterWordingPane *self, GtkListBoxRow *row, int index)
{
  const MusterGazetteLine *line = get_line (self, index);
  GtkWidget *text = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  const char *style = line == NULL || line->is_heading ? "heading" : NULL;

  gtk_label_set_text (GTK_LABEL (text), line ? get_text (self, index) : _ ("Your Own Paragraphs"));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (text)), get_mark (line));
  gtk_widget_set_css_classes (
    text, (const char *[]){ line != NULL && line->is_hidden ? "dim-label" : style, NULL });
}

/* The rows are kept, so that the list holds its place and its focus. */
static void
show_rows (MusterWordingPane *self)
{
  int n_rows = (int) self->gazette->lines->len + 1;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->line_list, n_rows)) != NULL)
    gtk_list_box_remove (self->line_list, GTK_WIDGET (row));

  for (int i = 0; i < n_rows; i++) {
    if (gtk_list_box_get_row_at_index (self->line_list, i) == NULL)
      gtk_list_box_append (self->line_list, create_row ());
    show_row (self, gtk_list_box_get_row_at_index (self->line_list, i), i);
  }

  gtk_list_box_select_row (self->line_list,
                           gtk_list_box_get_row_at_index (self->line_list, self->chosen));
}

static char *
dup_hint (const MusterGazetteLine *line)
{
  if (line == NULL)
    return g_strdup (
      _ ("What you write here opens the gazette. Or choose a line above, to reword or hide it."));
  if (line->is_fixed)
    return g_strdup (_ ("A chart can be hidden, but not reworded."));
  if (line->is_stale)
    return g_strdup_printf (_ ("The line has changed, so your words are not printed: “%s”"),
                            line->text);
  if (line->text != NULL)
    return g_strdup_printf (_ ("In place of “%s”"), line->original);

  return g_strdup (_ ("Your words change the gazette, and not the record."));
}

static void
show_editor (MusterWordingPane *self)
{
  const MusterGazetteLine *line = get_line (self, self->chosen);
  g_autofree char *hint = dup_hint (line);

  if (!gtk_text_buffer_get_modified (self->buffer)) {
    gtk_text_buffer_begin_irreversible_action (self->buffer);
    gtk_text_buffer_set_text (self->buffer, get_text (self, self->chosen), -1);
    gtk_text_buffer_end_irreversible_action (self->buffer);
    gtk_text_buffer_set_modified (self->buffer, FALSE);
  }

  gtk_label_set_text (self->hint_label, hint);
  muster_widget_update_tooltip (GTK_WIDGET (self->hint_label), hint);
  gtk_widget_set_sensitive (GTK_WIDGET (self->text_view), line == NULL || !line->is_fixed);
  gtk_widget_set_sensitive (GTK_WIDGET (self->hide_button), line != NULL);
  gtk_toggle_button_set_active (self->hide_button, line != NULL && line->is_hidden);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "wording.restore",
                                 line != NULL && line->text != NULL);
}

/* Editing */

static void
store (MusterWordingPane *self, const char *text)
{
  const MusterGazetteLine *line = get_line (self, self->chosen);
  g_autoptr (GError) error = NULL;

  if (line ? muster_rewording_set_text (self->game, self->month, line->key, line->original, text,
                                        &error)
           : muster_edition_set_editorial (self->game, self->month, text, &error))
    gtk_text_buffer_set_modified (self->buffer, FALSE);
  else
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
commit_cb (MusterWordingPane *self)
{
  g_autofree char *text = NULL;

  if (self->gazette == NULL || !gtk_text_buffer_get_modified (self->buffer))
    return;

  g_object_get (self->buffer, "text", &text, NULL);
  store (self, text);
}

static void
modified_changed_cb (MusterWordingPane *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "wording.apply",
                                 gtk_text_buffer_get_modified (self->buffer));
}

static void
row_selected_cb (MusterWordingPane *self, GtkListBoxRow *row)
{
  if (self->is_showing || row == NULL)
    return;

  commit_cb (self);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  self->chosen = gtk_list_box_row_get_index (row);
  self->is_showing = TRUE;
  show_editor (self);
  self->is_showing = FALSE;
}

static void
hide_toggled_cb (MusterWordingPane *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->is_showing &&
      !muster_rewording_set_hidden (self->game, self->month, get_line (self, self->chosen)->key,
                                    get_line (self, self->chosen)->original,
                                    gtk_toggle_button_get_active (self->hide_button), &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
apply_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  commit_cb (MUSTER_WORDING_PANE (widget));
}

static void
restore_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  store (MUSTER_WORDING_PANE (widget), NULL);
}

static void
muster_wording_pane_dispose (GObject *object)
{
  MusterWordingPane *self = MUSTER_WORDING_PANE (object);

  /* The list loses its selection as it is taken apart. */
  self->is_showing = TRUE;
  g_clear_pointer (&self->gazette, muster_document_unref);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (muster_wording_pane_parent_class)->dispose (object);
}

static void
muster_wording_pane_class_init (MusterWordingPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_wording_pane_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-wording-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWordingPane, line_list);
  gtk_widget_class_bind_template_child (widget_class, MusterWordingPane, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MusterWordingPane, text_view);
  gtk_widget_class_bind_template_child (widget_class, MusterWordingPane, buffer);
  gtk_widget_class_bind_template_child (widget_class, MusterWordingPane, hide_button);
  gtk_widget_class_bind_template_callback (widget_class, modified_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, hide_toggled_cb);

  gtk_widget_class_install_action (widget_class, "wording.apply", NULL, apply_cb);
  gtk_widget_class_install_action (widget_class, "wording.restore", NULL, restore_cb);
}

static void
muster_wording_pane_init (MusterWordingPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_on_focus_left (self->text_view, G_CALLBACK (commit_cb), self);
  modified_changed_cb (self);

  /* It can be opened before the first gazette is set. */
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
}

/* The row of @gazette that has the line now chosen, or -1. */
static int
follow_choice (MusterWordingPane *self, MusterDocument *gazette)
{
  if (self->chosen == 0)
    return 0;

  for (guint i = 0; i < gazette->lines->len; i++)
    if (g_str_equal (((MusterGazetteLine *) gazette->lines->pdata[i])->key,
                     get_line (self, self->chosen)->key))
      return (int) i + 1;

  return -1;
}

void
muster_wording_pane_update (MusterWordingPane *self,
                            MusterGame *game,
                            MusterMonth month,
                            MusterDocument *gazette)
{
  int row = month == self->month ? follow_choice (self, gazette) : -1;

  if (row < 0)
    gtk_text_buffer_set_modified (self->buffer, FALSE);

  muster_document_ref (gazette);
  g_clear_pointer (&self->gazette, muster_document_unref);
  g_set_object (&self->game, game);
  self->gazette = gazette;
  self->month = month;
  self->chosen = MAX (row, 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);

  self->is_showing = TRUE;
  show_rows (self);
  show_editor (self);
  self->is_showing = FALSE;
}
