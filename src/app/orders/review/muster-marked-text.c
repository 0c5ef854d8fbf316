/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marked-text.h"

#include <glib/gi18n.h>

#include "muster-list-box.h"
#include "muster-marked-view.h"
#include "muster-wrapping.h"

#define MAX_REMARKS_LISTED 50
#define MAX_REMARKS_SHOWN 9
#define REMARK_HEIGHT 24

struct _MusterMarkedText {
  GtkBox parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *remarks_scroller;
  GtkListBox *remarks_list;

  gboolean resetting;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterMarkedText, muster_marked_text, GTK_TYPE_BOX)

static void
get_line (MusterMarkedText *self, int line, GtkTextIter *start, GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_line (self->buffer, start, MAX (line, 1) - 1);
  *end = *start;
  if (!gtk_text_iter_ends_line (end))
    gtk_text_iter_forward_to_line_end (end);
}

static void
remark_activated_cb (MusterMarkedText *self, GObject *row)
{
  GtkTextIter start, end;

  get_line (self, GPOINTER_TO_INT (g_object_get_data (row, "line")), &start, &end);
  gtk_text_buffer_select_range (self->buffer, &start, &end);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
changed_cb (MusterMarkedText *self)
{
  if (!self->resetting)
    g_signal_emit (self, changed_signal, 0);
}

/* An edit says so itself, and is not to be read twice. */
static void
modified_changed_cb (MusterMarkedText *self)
{
  if (!muster_marked_text_is_edited (self))
    changed_cb (self);
}

static gboolean
muster_marked_text_mnemonic_activate (GtkWidget *widget, gboolean group_cycling)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_MARKED_TEXT (widget)->view));
}

static void
muster_marked_text_class_init (MusterMarkedTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->mnemonic_activate = muster_marked_text_mnemonic_activate;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_MARKED_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-marked-text.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMarkedText, view);
  gtk_widget_class_bind_template_child (widget_class, MusterMarkedText, remarks_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterMarkedText, remarks_list);
  gtk_widget_class_bind_template_callback (widget_class, remark_activated_cb);
}

static void
muster_marked_text_init (MusterMarkedText *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->buffer = gtk_text_view_get_buffer (self->view);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->buffer, "modified-changed", G_CALLBACK (modified_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), muster_marked_view_create_legend ());
}

void
muster_marked_text_reset (MusterMarkedText *self, const char *text, gboolean editable)
{
  g_autofree char *shown = muster_marked_text_dup_text (self);

  self->resetting = TRUE;

  /* Outside the text's own undo list, so that Ctrl+Z never brings back another man's orders. */
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  if (!muster_same (shown, text))
    gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  gtk_text_view_set_editable (self->view, editable);

  self->resetting = FALSE;
  changed_cb (self);
}

char *
muster_marked_text_dup_text (MusterMarkedText *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);

  return text;
}

gboolean
muster_marked_text_is_edited (MusterMarkedText *self)
{
  return gtk_text_buffer_get_modified (self->buffer);
}

static void
add_remark (MusterRefill *refill, const MusterRemark *remark)
{
  gboolean is_problem = remark->kind == MUSTER_REMARK_PROBLEM;
  g_autofree char *text = remark->line > 0
                            ? g_strdup_printf (_ ("Line %1$d: %2$s"), remark->line, remark->message)
                            : g_strdup (remark->message);
  GtkWidget *icon, *label;
  GtkGrid *grid;

  if (refill->n_rows == MAX_REMARKS_LISTED || muster_refill_keep (refill, text) != NULL)
    return;

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  icon =
    gtk_image_new_from_icon_name (is_problem ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  label = muster_wrapping_label_new (text);

  gtk_widget_add_css_class (icon, is_problem ? "error" : "warning");
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (grid, icon, 0, 0, 1, 1);
  gtk_grid_attach (grid, label, 1, 0, 1, 1);
  g_object_set_data (G_OBJECT (muster_refill_add (refill, text, GTK_WIDGET (grid))), "line",
                     GINT_TO_POINTER (remark->line));
}

static void
finish_remarks (MusterMarkedText *self, MusterRefill *refill)
{
  muster_refill_finish (refill);

  /* Left to itself, it asks for the height that its rows would have at their narrowest. */
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (self->remarks_scroller),
                                              (MIN (refill->n_rows, MAX_REMARKS_SHOWN) + 1) *
                                                REMARK_HEIGHT);
  gtk_widget_set_visible (self->remarks_scroller, refill->n_rows > 0);
}

void
muster_marked_text_mark (MusterMarkedText *self, const MusterReading *reading, gboolean is_whole)
{
  MusterRefill refill = { self->remarks_list };

  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (remark->line > 0 || is_whole)
      add_remark (&refill, remark);
  }
  finish_remarks (self, &refill);

  muster_marked_view_mark (MUSTER_MARKED_VIEW (self->view), reading);
}

void
muster_marked_text_mark_all (MusterMarkedText *self, const char *problem)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (MusterMark));
  MusterMark filled = problem != NULL ? MUSTER_MARK_UNREAD : MUSTER_MARK_PASSED;
  MusterRefill refill = { self->remarks_list };
  GtkTextIter line;

  gtk_text_buffer_get_start_iter (self->buffer, &line);
  do {
    MusterMark mark = gtk_text_iter_ends_line (&line) ? MUSTER_MARK_NONE : filled;

    g_array_append_val (marks, mark);
  } while (gtk_text_iter_forward_line (&line));
  muster_marked_view_set_marks (MUSTER_MARKED_VIEW (self->view), marks);

  if (problem != NULL)
    add_remark (&refill, &(MusterRemark){ MUSTER_REMARK_PROBLEM, 0, (char *) problem });
  finish_remarks (self, &refill);
}
