/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-message-view.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-focus.h"
#include "muster-marked-text.h"
#include "muster-message-words.h"
#include "muster-notices.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-tooltip.h"
#include "muster-user-text.h"

struct _MusterMessageView {
  GtkBox parent_instance;

  GtkLabel *subject_label;
  GtkLabel *origin_label;
  GtkWidget *open_button;
  GtkWidget *dossier_button;
  GtkWidget *verdict;
  GtkImage *state_icon;
  GtkLabel *state_label;
  GtkLabel *notices_label;
  GtkWidget *decision_box;
  GtkMenuButton *who_button;
  GtkLabel *who_label;
  GtkButton *store_button;
  GtkWidget *aside_button;
  GtkWidget *address_button;
  GtkLabel *address_label;
  GtkLabel *text_label;
  GtkWidget *quotation_button;
  GtkWidget *restore_button;
  MusterMarkedText *text;
  GtkLabel *cover_label;
  GtkWidget *cover_scroller;

  MusterGame *game;
  char *id;                  /* of the message, which an undo may take away */
  const MusterSheet *named;  /* by a line of its text, or NULL */
  const MusterSheet *picked; /* by the GM since then, or NULL */
  const MusterSheet *man;    /* whom storing it would give it to, or NULL */
};

G_DEFINE_FINAL_TYPE (MusterMessageView, muster_message_view, GTK_TYPE_BOX)

static const MusterMessage *
lookup_message (MusterMessageView *self)
{
  return self->id != NULL ? muster_message_lookup (self->game, self->id) : NULL;
}

static gboolean
can_give_orders (MusterGame *game, const MusterSheet *man, gpointer data)
{
  return man != NULL && !man->is_npc && muster_sheet_is_active (man);
}

static gboolean
can_be_stored (MusterGame *game, const MusterMessage *message)
{
  return muster_message_get_state (game, message) != MUSTER_MESSAGE_COUNTS &&
         message->ignored != MUSTER_IGNORED_BOUNCE;
}

/* Reading */

/* Whichever the GM did last holds: picking a man, or naming one in the text. */
static void
propose_man (MusterMessageView *self, const MusterMessage *message, const MusterReading *reading)
{
  const MusterSheet *named =
    reading->who_line > 0 ? muster_sheet_lookup (self->game, reading->who) : NULL;

  if (named != self->named && named != NULL)
    self->picked = NULL;
  self->named = named;

  self->man = self->picked != NULL ? self->picked : named;
  if (self->man == NULL)
    self->man = muster_sheet_lookup (self->game, message->who);
  if (!can_give_orders (self->game, self->man, NULL))
    self->man = NULL;
}

/* The first of its months that is not over, or else this one. */
static MusterMonth
get_month_to_store (MusterGame *game, const MusterReading *reading)
{
  MusterMonth now = muster_game_get_month (game);

  for (; reading != NULL; reading = reading->next)
    if (reading->month >= now)
      return reading->month;

  return now;
}

static void
show_offer (MusterMessageView *self, const MusterMessage *message, const MusterReading *reading)
{
  g_autofree char *month = muster_month_dup_label (get_month_to_store (self->game, reading));
  /* Translators: %s is a month and a year. */
  g_autofree char *store = g_strdup_printf (_ ("Store for %s"), month);
  /* Orders that are merely empty would keep his fallback orders from holding. */
  gboolean is_ready = self->man != NULL && (muster_reading_has_substance (reading) ||
                                            muster_reading_touches_month (reading));
  gboolean adds = can_be_stored (self->game, message) && message->ignored != MUSTER_IGNORED_SENT &&
                  muster_message_has_new_address (self->game, message, self->man);
  /* Translators: %s is an email address. */
  g_autofree char *add =
    adds ? g_strdup_printf (_ ("Store, and Add %s to His Sheet"), message->from) : NULL;

  muster_label_update (self->who_label, self->man ? self->man->name : _ ("Choose a Character"));
  gtk_button_set_label (self->store_button, store);
  gtk_widget_set_sensitive (GTK_WIDGET (self->store_button), is_ready);
  gtk_widget_set_sensitive (self->address_button, is_ready);
  muster_label_update (self->address_label, add);
  muster_widget_set_spoken_name (self->address_button, gtk_label_get_text (self->address_label));
  gtk_widget_set_visible (self->address_button, adds);
}

static void
read_text (MusterMessageView *self)
{
  const MusterMessage *message = lookup_message (self);
  g_autofree char *text = muster_marked_text_dup_text (self->text);
  g_autoptr (MusterReading) reading = NULL;
  MusterMessage proposed;

  if (message == NULL)
    return;

  proposed = *message;
  if (self->picked != NULL)
    proposed.who = self->picked->id;
  reading = muster_message_read (self->game, &proposed, text);

  if (message->ignored == MUSTER_IGNORED_BOUNCE)
    muster_marked_text_mark_all (self->text, NULL);
  else if (reading->text == NULL && *text != '\0')
    muster_marked_text_mark_all (self->text, _ ("This text cannot be read as orders."));
  else
    muster_marked_text_mark (self->text, reading, FALSE);

  propose_man (self, message, reading);
  show_offer (self, message, reading);
}

static void
picked_cb (MusterMessageView *self, const MusterSheet *man)
{
  self->picked = man;
  read_text (self);
}

/* Correcting */

static gboolean
correct (MusterMessageView *self, const char *text)
{
  g_autofree char *tidy = muster_user_text_tidy (text);
  const MusterMessage *message = lookup_message (self);
  g_autoptr (GError) error = NULL;

  /* The game takes an empty text for no correction. */
  if (!muster_user_text_check_size (strlen (tidy), MUSTER_USER_TEXT_ORDERS, &error) ||
      !muster_message_correct (self->game, message, *tidy != '\0' ? tidy : "\n", &error)) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return FALSE;
  }

  muster_marked_text_reset (self->text, muster_message_get_text (message),
                            can_be_stored (self->game, message));

  return TRUE;
}

static void
left_cb (MusterMessageView *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    muster_message_view_finish (self);
}

static void
quotation_clicked_cb (MusterMessageView *self)
{
  g_autofree char *quotation = NULL;

  if (muster_message_view_finish (self))
    quotation = muster_message_dup_quotation (lookup_message (self));
  if (quotation != NULL)
    correct (self, quotation);
}

static void
restore_clicked_cb (MusterMessageView *self)
{
  const MusterMessage *message = lookup_message (self);
  g_autoptr (GError) error = NULL;

  muster_marked_text_reset (self->text, message->text, TRUE);
  if (!muster_message_correct (self->game, message, message->text, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

/* Deciding */

static void
store_clicked_cb (MusterMessageView *self, GtkWidget *button)
{
  const MusterSheet *man = self->man;
  g_autofree char *news = g_strdup_printf (_ ("The orders of %s are stored"), man->name);
  g_autoptr (GError) error = NULL;
  gboolean ok;

  if (!muster_message_view_finish (self))
    return;

  if (button == self->address_button)
    ok = muster_message_accept_address (self->game, lookup_message (self), man, &error);
  else
    ok = muster_message_accept (self->game, lookup_message (self), man, &error);

  if (ok)
    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  else
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Store the Orders"), error);
}

static void
aside_clicked_cb (MusterMessageView *self)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (messages, (gpointer) lookup_message (self));
  if (muster_message_view_finish (self) &&
      !muster_messages_set_aside (self->game, messages, &error))
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Set the Mail Aside"), error);
}

static void
open_clicked_cb (MusterMessageView *self)
{
  muster_shell_show_page (GTK_WIDGET (self), "orders", lookup_message (self)->who);
}

static void
dossier_clicked_cb (MusterMessageView *self)
{
  muster_shell_show_character (GTK_WIDGET (self), lookup_message (self)->who);
}

static void
muster_message_view_finalize (GObject *object)
{
  g_free (MUSTER_MESSAGE_VIEW (object)->id);

  G_OBJECT_CLASS (muster_message_view_parent_class)->finalize (object);
}

static void
muster_message_view_class_init (MusterMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_message_view_finalize;

  g_type_ensure (MUSTER_TYPE_MARKED_TEXT);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, subject_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, origin_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, open_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, dossier_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, verdict);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, state_icon);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, state_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, notices_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, decision_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, who_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, who_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, store_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, aside_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, address_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, address_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, text_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, quotation_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, restore_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, text);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, cover_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMessageView, cover_scroller);
  gtk_widget_class_bind_template_callback (widget_class, aside_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, dossier_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, quotation_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_text);
  gtk_widget_class_bind_template_callback (widget_class, restore_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, store_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
}

static void
muster_message_view_init (MusterMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_on_focus_left (self->text, G_CALLBACK (left_cb), self);
}

static void
show_envelope (MusterMessageView *self, const MusterMessage *message)
{
  g_autofree char *origin = muster_message_dup_origin (message);

  muster_label_update (self->subject_label, message->subject
                                              ? message->subject
                                              : muster_message_get_title (self->game, message));
  muster_label_update (self->origin_label, origin);
  muster_widget_update_tooltip (GTK_WIDGET (self->origin_label), origin);
  muster_label_update (self->cover_label, message->cover);
  gtk_widget_set_visible (self->cover_scroller, message->cover != NULL);
}

static void
show_verdict (MusterMessageView *self, const MusterMessage *message)
{
  g_auto (GStrv) notices = muster_message_list_notices (self->game, message);
  g_autofree char *notice = g_strjoinv ("\n", notices);
  MusterRowStatus status;
  g_autofree char *state = muster_message_dup_status (self->game, message, &status);

  muster_row_status_show (status, self->state_icon);
  muster_label_update (self->state_label, state);
  muster_label_show (self->notices_label, notices[0] != NULL ? notice : NULL);
  muster_widget_set_style (self->verdict, "waits", status == MUSTER_ROW_WAITING);
  muster_widget_set_style (self->verdict, "amiss",
                           status == MUSTER_ROW_PROBLEM || status == MUSTER_ROW_FLAGGED);
}

static void
show_buttons (MusterMessageView *self, const MusterMessage *message)
{
  const MusterDispatch *sent = muster_message_get_dispatch (self->game, message);
  gboolean is_storable = can_be_stored (self->game, message);
  gboolean is_bounce = message->ignored == MUSTER_IGNORED_BOUNCE;
  gboolean is_corrected = message->correction != NULL;
  gboolean waits = message->hold != MUSTER_HOLD_NONE;
  gboolean is_quoted = message->hold == MUSTER_HOLD_QUOTED && !is_corrected;

  gtk_widget_set_visible (self->open_button,
                          sent != NULL && sent->month == muster_game_get_month (self->game));
  gtk_widget_set_visible (self->dossier_button, is_bounce && message->who != NULL);
  gtk_widget_set_visible (self->decision_box, is_storable || is_bounce);
  gtk_widget_set_visible (GTK_WIDGET (self->who_button), is_storable);
  gtk_widget_set_visible (GTK_WIDGET (self->store_button), is_storable);
  gtk_widget_set_visible (self->aside_button, waits || is_bounce);
  gtk_widget_set_visible (self->quotation_button, is_quoted);
  gtk_widget_set_visible (self->restore_button, is_storable && is_corrected);
  muster_widget_set_style (GTK_WIDGET (self->store_button), "suggested-action",
                           waits && !is_quoted);
  gtk_label_set_label (self->text_label, is_corrected ? _ ("As Correc_ted") : _ ("As Sen_t"));
}

void
muster_message_view_show (MusterMessageView *self, MusterGame *game, const MusterMessage *message)
{
  gboolean is_same = muster_same (message->id, self->id);

  if (self->game == NULL) {
    GtkWidget *chooser = muster_character_chooser_new (game, can_give_orders, NULL);

    g_signal_connect_object (chooser, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);
    gtk_menu_button_set_popover (self->who_button, chooser);
  }

  self->game = game;
  if (!is_same) {
    g_free (self->id);
    self->id = g_strdup (message->id);
    self->named = self->picked = NULL;
  }

  show_envelope (self, message);
  show_verdict (self, message);
  show_buttons (self, message);

  if (is_same && can_be_stored (game, message) && muster_marked_text_is_edited (self->text))
    read_text (self);
  else
    muster_marked_text_reset (self->text, muster_message_get_text (message),
                              can_be_stored (game, message));
}

gboolean
muster_message_view_finish (MusterMessageView *self)
{
  g_autofree char *text = NULL;

  if (!muster_marked_text_is_edited (self->text) || lookup_message (self) == NULL)
    return TRUE;

  text = muster_marked_text_dup_text (self->text);

  return correct (self, text);
}
