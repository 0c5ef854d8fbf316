/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-text-view.h"

#include <glib/gi18n.h>

#include "muster-shell.h"

#define MAX_REMARKS_LISTED 50

struct _MusterOrdersTextView {
  GtkBox parent_instance;

  GtkWidget *buttons_box;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *remarks_scroller;
  GtkListBox *remarks_list;

  MusterGame *game;
  const MusterSheet *man;
  guint leave_id;
};

static guint stored_signal;

G_DEFINE_FINAL_TYPE (MusterOrdersTextView, muster_orders_text_view, GTK_TYPE_BOX)

static MusterReading *
read_buffer (MusterOrdersTextView *self, GError **error)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);

  return muster_reading_parse (self->game, text, self->man->id, error);
}

static void
get_line (MusterOrdersTextView *self, int line, GtkTextIter *start, GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_line (self->buffer, start, MAX (line, 1) - 1);
  *end = *start;
  if (!gtk_text_iter_ends_line (end))
    gtk_text_iter_forward_to_line_end (end);
}

static void
add_remark (MusterOrdersTextView *self, const MusterRemark *remark)
{
  gboolean is_problem = remark->kind == MUSTER_REMARK_PROBLEM;
  g_autofree char *text =
    remark->line > 0 ? g_strdup_printf (_("Line %1$d: %2$s"), remark->line, remark->message)
                     : g_strdup (remark->message);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icon =
    gtk_image_new_from_icon_name (is_problem ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  GtkTextIter start, end;

  gtk_widget_add_css_class (icon, is_problem ? "error" : "warning");
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap",
                                               TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_list_box_append (self->remarks_list, box);
  g_object_set_data (G_OBJECT (gtk_widget_get_parent (box)), "line",
                     GINT_TO_POINTER (remark->line));

  if (is_problem && remark->line > 0) {
    get_line (self, remark->line, &start, &end);
    gtk_text_buffer_apply_tag_by_name (self->buffer, "problem", &start, &end);
  }
}

static void
update_remarks (MusterOrdersTextView *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = read_buffer (self, &error);
  GtkListBoxRow *row;
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (self->buffer, &start, &end);
  while ((row = gtk_list_box_get_row_at_index (self->remarks_list, 0)) != NULL)
    gtk_list_box_remove (self->remarks_list, GTK_WIDGET (row));

  if (reading == NULL)
    add_remark (self, &(MusterRemark){ MUSTER_REMARK_PROBLEM, 0, error->message });
  for (guint i = 0; reading != NULL && i < MIN (reading->remarks->len, MAX_REMARKS_LISTED); i++) {
    const MusterRemark *remark = reading->remarks->pdata[i];

    /* A warning about the whole text says what storing it would do. */
    if (remark->line > 0 || remark->kind == MUSTER_REMARK_PROBLEM ||
        gtk_text_buffer_get_modified (self->buffer))
      add_remark (self, remark);
  }

  gtk_widget_set_visible (self->remarks_scroller,
                          gtk_list_box_get_row_at_index (self->remarks_list, 0) != NULL);
}

static void
remark_activated_cb (MusterOrdersTextView *self, GObject *row)
{
  GtkTextIter start, end;

  get_line (self, GPOINTER_TO_INT (g_object_get_data (row, "line")), &start, &end);
  gtk_text_buffer_select_range (self->buffer, &start, &end);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* A text stays as it was sent until all of it is understood. */
static char *
dup_stored_text (MusterOrdersTextView *self)
{
  g_autoptr (MusterReading) stored = muster_reading_new_stored (self->game, self->man);
  g_autoptr (MusterReading) sent =
    stored->text ? muster_reading_parse (self->game, stored->text, self->man->id, NULL) : NULL;

  if (sent != NULL && muster_reading_count_remarks (sent, MUSTER_REMARK_PROBLEM) > 0)
    return g_strdup (stored->text);

  return muster_reading_print (stored, self->game);
}

static void
revert (MusterOrdersTextView *self)
{
  g_autofree char *text = dup_stored_text (self);

  /* Outside the text's own undo list, so that Ctrl+Z never brings back another man's orders. */
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
}

static void
modified_changed_cb (MusterOrdersTextView *self)
{
  gtk_widget_set_sensitive (self->buttons_box, gtk_text_buffer_get_modified (self->buffer));
  update_remarks (self);
}

static void
apply_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_orders_text_view_apply (MUSTER_ORDERS_TEXT_VIEW (widget));
}

static gboolean
left_cb (gpointer user_data)
{
  MusterOrdersTextView *self = user_data;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  self->leave_id = 0;

  /* Going to another window, perhaps to copy more, is not leaving. */
  if (root != NULL && (focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    muster_orders_text_view_apply (self);

  return G_SOURCE_REMOVE;
}

/* Storing rebuilds the form, which must wait until the focus has arrived there. */
static void
leave_cb (MusterOrdersTextView *self)
{
  if (self->leave_id == 0 && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->leave_id = g_idle_add_full (G_PRIORITY_HIGH, left_cb, self, NULL);
}

static void
muster_orders_text_view_finalize (GObject *object)
{
  g_clear_handle_id (&MUSTER_ORDERS_TEXT_VIEW (object)->leave_id, g_source_remove);

  G_OBJECT_CLASS (muster_orders_text_view_parent_class)->finalize (object);
}

static void
muster_orders_text_view_class_init (MusterOrdersTextViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_orders_text_view_finalize;

  stored_signal = g_signal_new ("stored", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "orders.apply", NULL, apply_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-orders-text-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, buttons_box);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, view);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, buffer);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, remarks_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, remarks_list);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, modified_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, remark_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, revert);
  gtk_widget_class_bind_template_callback (widget_class, update_remarks);
}

static void
muster_orders_text_view_init (MusterOrdersTextView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_create_tag (self->buffer, "problem", "underline", PANGO_UNDERLINE_ERROR, NULL);
}

void
muster_orders_text_view_show (MusterOrdersTextView *self, MusterGame *game, const MusterSheet *man)
{
  if (man == self->man && gtk_text_buffer_get_modified (self->buffer))
    return;

  self->game = game;
  self->man = man;
  revert (self);
}

gboolean
muster_orders_text_view_apply (MusterOrdersTextView *self)
{
  g_autoptr (MusterReading) reading = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_text_buffer_get_modified (self->buffer))
    return TRUE;

  reading = read_buffer (self, &error);
  if (reading == NULL || !muster_reading_store (reading, self->game, &error)) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return FALSE;
  }

  if (reading->month != muster_game_get_month (self->game)) {
    g_autofree char *month = muster_month_dup_label (reading->month);
    /* Translators: %s is a month and a year. */
    g_autofree char *news = g_strdup_printf (_("These orders are kept for %s"), month);

    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  }

  revert (self);
  g_signal_emit (self, stored_signal, 0, muster_sheet_lookup (self->game, reading->who));

  return TRUE;
}
