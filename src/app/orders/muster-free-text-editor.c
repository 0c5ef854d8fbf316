/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-free-text-editor.h"

#include "muster-focus.h"
#include "muster-user-text.h"

#define MARGIN 9

struct _MusterFreeTextEditor {
  GtkTextView parent_instance;
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (MusterFreeTextEditor, muster_free_text_editor, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (MusterFreeTextEditor *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static void
leave_cb (MusterFreeTextEditor *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    muster_free_text_editor_finish (self);
}

static void
muster_free_text_editor_class_init (MusterFreeTextEditorClass *klass)
{
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_free_text_editor_init (MusterFreeTextEditor *self)
{
  g_object_set (self, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin", MARGIN,
                "bottom-margin", MARGIN, "left-margin", MARGIN, "right-margin", MARGIN, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "prose");

  muster_widget_on_focus_left (self, G_CALLBACK (leave_cb), self);
}

void
muster_free_text_editor_show (MusterFreeTextEditor *self, const char *text)
{
  GtkTextBuffer *buffer = get_buffer (self);

  if (gtk_text_buffer_get_modified (buffer))
    return;

  gtk_text_buffer_begin_irreversible_action (buffer);
  gtk_text_buffer_set_text (buffer, text != NULL ? text : "", -1);
  gtk_text_buffer_end_irreversible_action (buffer);
  gtk_text_buffer_set_modified (buffer, FALSE);
}

char *
muster_free_text_editor_dup_text (MusterFreeTextEditor *self)
{
  g_autofree char *text = NULL;

  g_object_get (get_buffer (self), "text", &text, NULL);

  return g_strstrip (muster_user_text_tidy (text));
}

void
muster_free_text_editor_finish (MusterFreeTextEditor *self)
{
  if (!gtk_text_buffer_get_modified (get_buffer (self)))
    return;

  gtk_text_buffer_set_modified (get_buffer (self), FALSE);
  g_signal_emit (self, finished_signal, 0);
}
