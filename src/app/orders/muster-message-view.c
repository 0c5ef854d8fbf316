/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-message-view.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-marked-text.h"
#include "muster-shell.h"
#include "muster-style.h"

struct _MusterMessageView {
  GtkBox parent_instance;

  GtkLabel *subject_label;
  GtkLabel *origin_label;
  GtkLabel *notices_label;
  GtkLabel *cover_label;
  GtkWidget *cover_scroller;
  MusterMarkedText *text;
  GtkWidget *decision_box;
  GtkMenuButton *who_button;
  GtkLabel *who_label;
  GtkWidget *aside_button;
  GtkButton *store_button;
  GtkWidget *open_button;

  MusterGame *game;
  const MusterMessage *message;
  const MusterSheet *man; /* whom storing it would give it to, or NULL */
};

G_DEFINE_FINAL_TYPE (MusterMessageView, muster_message_view, GTK_TYPE_BOX)

static gboolean
can_give_orders (MusterGame *game, const MusterSheet *man, gpointer data)
{
  return man != NULL && !man->is_npc && muster_sheet_is_active (man);
}

static void
update_remarks (MusterMessageView *self)
{
  const MusterDispatch *sent = muster_message_get_dispatch (self->game, self->message);
  g_autofree char *text = muster_marked_text_dup_text (self->text);
  g_autoptr (MusterReading) reading = NULL;

  muster_marked_text_clear_remarks (self->text);

  /* Its faults are history once the GM has corrected the orders. */
  if (sent == NULL || muster_same (sent->text, text))
    reading = muster_reading_parse (self->game, text, self->man ? self->man->id : NULL, NULL);
  if (reading == NULL)
    return;

  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (remark->line > 0)
      muster_marked_text_add_remark (self->text, remark);
  }
}

static void
set_man (MusterMessageView *self, const MusterSheet *man)
{
  self->man = can_give_orders (self->game, man, NULL) ? man : NULL;
  gtk_label_set_text (self->who_label, self->man ? man->name : _ ("Choose a Character"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->store_button), self->man != NULL);
  update_remarks (self);
}

static void
store_clicked_cb (MusterMessageView *self)
{
  g_autofree char *text = muster_marked_text_dup_text (self->text);
  g_autofree char *news = g_strdup_printf (_ ("The orders of %s are stored"), self->man->name);
  g_autoptr (GError) error = NULL;

  if (muster_message_accept (self->game, self->message, text, self->man, &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  else
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Store the Orders"), error);
}

static void
aside_clicked_cb (MusterMessageView *self)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (messages, (gpointer) self->message);
  if (!muster_messages_set_aside (self->game, messages, &error))
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Set the Mail Aside"), error);
}

static void
open_clicked_cb (MusterMessageView *self)
{
  muster_shell_show_page (GTK_WIDGET (self), "orders", self->message->who);
}

static void
muster_message_view_class_init (MusterMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_MARKED_TEXT);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, subject_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, origin_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, notices_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, cover_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, cover_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, text);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, decision_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, who_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, who_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, aside_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, store_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, open_button);
  gtk_widget_class_bind_template_callback (widget_class, aside_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, store_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_remarks);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
}

static void
muster_message_view_init (MusterMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_envelope (MusterMessageView *self)
{
  const MusterMessage *message = self->message;
  g_auto (GStrv) notices = muster_message_list_notices (self->game, message);
  g_autofree char *notice = g_strjoinv ("\n", notices);
  g_autofree char *origin = muster_message_dup_origin (message);

  gtk_label_set_text (self->subject_label, message->subject
                                             ? message->subject
                                             : muster_message_get_title (self->game, message));
  gtk_label_set_text (self->origin_label, origin);
  gtk_label_set_text (self->notices_label, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->notices_label), notices[0] != NULL);
  gtk_label_set_text (self->cover_label, message->cover ? message->cover : "");
  gtk_widget_set_visible (self->cover_scroller, message->cover != NULL);
}

void
muster_message_view_show (MusterMessageView *self, MusterGame *game, const MusterMessage *message)
{
  gboolean counts = muster_message_is_in_force (game, message);
  gboolean is_same = message == self->message && !counts;
  MusterMonth now = muster_game_get_month (game);
  g_autofree char *month = muster_month_dup_label (now);
  /* Translators: %s is a month and a year. */
  g_autofree char *store = g_strdup_printf (_ ("Store for %s"), month);

  if (self->game == NULL) {
    GtkWidget *chooser = muster_character_chooser_new (game, can_give_orders, NULL);

    g_signal_connect_object (chooser, "picked", G_CALLBACK (set_man), self, G_CONNECT_SWAPPED);
    gtk_menu_button_set_popover (self->who_button, chooser);
  }

  self->game = game;
  self->message = message;

  show_envelope (self);
  gtk_button_set_label (self->store_button, store);
  gtk_widget_set_visible (self->decision_box, !counts);
  gtk_widget_set_visible (self->aside_button, message->hold != MUSTER_HOLD_NONE);
  gtk_widget_set_visible (self->open_button, counts && message->month == now);

  if (!is_same || !muster_marked_text_is_edited (self->text))
    muster_marked_text_reset (self->text, message->text, !counts);
  set_man (self, is_same && self->man ? self->man : muster_sheet_lookup (game, message->who));
}

const char *
muster_message_get_title (MusterGame *game, const MusterMessage *message)
{
  const MusterSheet *man = muster_sheet_lookup (game, message->who);
  const char *titles[] = { man ? man->name : NULL, message->subject, message->from,
                           message->source };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    if (titles[i] != NULL)
      return titles[i];

  return _ ("Untitled");
}

char *
muster_message_dup_origin (const MusterMessage *message)
{
  g_autoptr (GDateTime) utc =
    message->date ? g_date_time_new_from_iso8601 (message->date, NULL) : NULL;
  g_autoptr (GDateTime) local = utc != NULL ? g_date_time_to_local (utc) : NULL;
  /* Translators: when a message was sent, as g_date_time_format() takes it. */
  g_autofree char *date = local != NULL ? g_date_time_format (local, _ ("%-d %b %Y, %R")) : NULL;
  const char *parts[] = { message->from, date, message->source };
  GString *origin = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (origin, "%s%s", origin->len > 0 ? " · " : "", parts[i]);

  return g_string_free (origin, FALSE);
}
