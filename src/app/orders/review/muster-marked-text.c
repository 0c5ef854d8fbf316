/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marked-text.h"

#include <glib/gi18n.h>

#include "muster-marked-view.h"

#define MAX_REMARKS_LISTED 50

struct _MusterMarkedText {
  GtkBox parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *frame;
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
  gtk_widget_class_bind_template_child (widget_class, MusterMarkedText, frame);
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
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "modified-changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_insert_child_after (GTK_BOX (self), muster_marked_view_create_legend (), self->frame);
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
clear_remarks (MusterMarkedText *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->remarks_list, 0)) != NULL)
    gtk_list_box_remove (self->remarks_list, GTK_WIDGET (row));
  gtk_widget_set_visible (self->remarks_scroller, FALSE);
}

static void
add_remark (MusterMarkedText *self, const MusterRemark *remark)
{
  gboolean is_problem = remark->kind == MUSTER_REMARK_PROBLEM;
  g_autofree char *text = NULL;
  GtkWidget *box, *icon;

  if (gtk_list_box_get_row_at_index (self->remarks_list, MAX_REMARKS_LISTED - 1) != NULL)
    return;

  text = remark->line > 0 ? g_strdup_printf (_ ("Line %1$d: %2$s"), remark->line, remark->message)
                          : g_strdup (remark->message);
  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  icon =
    gtk_image_new_from_icon_name (is_problem ? "dialog-error-symbolic" : "dialog-warning-symbolic");

  gtk_widget_add_css_class (icon, is_problem ? "error" : "warning");
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap",
                                               TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_list_box_append (self->remarks_list, box);
  g_object_set_data (G_OBJECT (gtk_widget_get_parent (box)), "line",
                     GINT_TO_POINTER (remark->line));
  gtk_widget_set_visible (self->remarks_scroller, TRUE);
}

void
muster_marked_text_mark (MusterMarkedText *self, const MusterReading *reading, gboolean is_whole)
{
  static const MusterMark by_state[] = {
    [MUSTER_LINE_BLANK] = MUSTER_MARK_NONE,    [MUSTER_LINE_PASSED] = MUSTER_MARK_PASSED,
    [MUSTER_LINE_READ] = MUSTER_MARK_READ,     [MUSTER_LINE_HELD] = MUSTER_MARK_HELD,
    [MUSTER_LINE_UNREAD] = MUSTER_MARK_UNREAD,
  };
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (MusterMark));

  for (guint i = 0; i < reading->lines->len; i++)
    g_array_append_val (marks, by_state[g_array_index (reading->lines, MusterReadLine, i).state]);

  clear_remarks (self);
  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (remark->line > 0 || is_whole)
      add_remark (self, remark);
    if (remark->line > 0 && remark->line <= (int) marks->len) {
      MusterMark *mark = &g_array_index (marks, MusterMark, remark->line - 1);

      *mark = MAX (*mark, MUSTER_MARK_WARNED);
    }
  }

  muster_marked_view_set_marks (MUSTER_MARKED_VIEW (self->view), marks);
}

void
muster_marked_text_mark_all (MusterMarkedText *self, const char *problem)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (MusterMark));
  MusterMark filled = problem != NULL ? MUSTER_MARK_UNREAD : MUSTER_MARK_PASSED;
  GtkTextIter line;

  gtk_text_buffer_get_start_iter (self->buffer, &line);
  do {
    MusterMark mark = gtk_text_iter_ends_line (&line) ? MUSTER_MARK_NONE : filled;

    g_array_append_val (marks, mark);
  } while (gtk_text_iter_forward_line (&line));
  muster_marked_view_set_marks (MUSTER_MARKED_VIEW (self->view), marks);

  clear_remarks (self);
  if (problem != NULL)
    add_remark (self, &(MusterRemark){ MUSTER_REMARK_PROBLEM, 0, (char *) problem });
}
