/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-note-card.h"

#include <glib/gi18n.h>

#include "muster-focus.h"
#include "muster-shell.h"

struct _MusterNoteCard {
  GtkBox parent_instance;

  GtkLabel *date_label;
  GtkWidget *add_button;
  GtkWidget *remove_button;
  GtkWidget *note_text;
  GtkTextBuffer *buffer;

  MusterGame *game;
  const MusterSheet *man;
  const MusterNote *note;
  gboolean is_adding;
};

G_DEFINE_FINAL_TYPE (MusterNoteCard, muster_note_card, GTK_TYPE_BOX)

static char *
dup_text (MusterNoteCard *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);

  return g_strstrip (text);
}

static void
show_note (MusterNoteCard *self)
{
  g_autofree char *date = muster_month_dup_label (self->note->month);
  g_autofree char *shown = dup_text (self);
  const char *text = self->note->text ? self->note->text : "";

  gtk_label_set_text (self->date_label, date);
  gtk_widget_set_visible (self->add_button, FALSE);
  gtk_widget_set_visible (self->remove_button, TRUE);
  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
}

static gboolean
store (MusterNoteCard *self, const char *text, GError **error)
{
  gboolean added;

  if (self->note != NULL)
    return muster_same (text, self->note->text) ||
           muster_note_set_text (self->game, self->note, text, error);

  self->is_adding = TRUE;
  added = muster_note_add (self->game, self->man, text, error);
  self->is_adding = FALSE;

  return added;
}

void
muster_note_card_commit (MusterNoteCard *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!gtk_text_buffer_get_modified (self->buffer))
    return;

  text = dup_text (self);
  gtk_text_buffer_set_modified (self->buffer, FALSE);

  /* Only the button removes a note. */
  if (*text == '\0') {
    if (self->note != NULL)
      show_note (self);
  } else if (!store (self, text, &error)) {
    gtk_text_buffer_set_modified (self->buffer, TRUE);
    muster_shell_toast (GTK_WIDGET (self), error->message);
  }
}

static void
add_cb (MusterNoteCard *self)
{
  muster_note_card_commit (self);
  if (self->note == NULL)
    gtk_widget_grab_focus (self->note_text);
}

static void
remove_cb (MusterNoteCard *self)
{
  /* The card goes with its note. */
  GtkWidget *list = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autoptr (GError) error = NULL;

  muster_note_card_commit (self);
  if (muster_note_set_text (self->game, self->note, NULL, &error))
    muster_shell_toast_with_undo (list, _ ("Note removed"));
  else
    muster_shell_toast (list, error->message);
}

static void
muster_note_card_class_init (MusterNoteCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-note-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterNoteCard, date_label);
  gtk_widget_class_bind_template_child (widget_class, MusterNoteCard, add_button);
  gtk_widget_class_bind_template_child (widget_class, MusterNoteCard, remove_button);
  gtk_widget_class_bind_template_child (widget_class, MusterNoteCard, note_text);
  gtk_widget_class_bind_template_child (widget_class, MusterNoteCard, buffer);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_note_card_commit);
}

static void
muster_note_card_init (MusterNoteCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_on_focus_left (self->note_text, G_CALLBACK (muster_note_card_commit), self);
}

GtkWidget *
muster_note_card_new (MusterGame *game, const MusterSheet *man)
{
  MusterNoteCard *self = g_object_new (MUSTER_TYPE_NOTE_CARD, NULL);

  self->game = game;
  self->man = man;

  return GTK_WIDGET (self);
}

void
muster_note_card_set_note (MusterNoteCard *self, const MusterNote *note)
{
  self->note = note;
  if (!gtk_text_buffer_get_modified (self->buffer))
    show_note (self);
}

gboolean
muster_note_card_is_adding (MusterNoteCard *self)
{
  return self->is_adding;
}
