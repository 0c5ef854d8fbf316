/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-card.h"

#include <glib/gi18n.h>

#include "muster-choice-row.h"
#include "muster-intake.h"
#include "muster-mend-memory.h"
#include "muster-mend-picker.h"
#include "muster-message-words.h"
#include "muster-notices.h"
#include "muster-press.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-wrapping.h"

/* No key means two things, so one pressed a moment too late does nothing. */
enum {
  KEY_TYPE = 'T',
  KEY_OTHER = 'O',
  KEY_NOTE = 'N',
  KEY_STRIKE = 'X',
  KEY_STORE = 'S',
  KEY_ADDRESS = 'A',
  KEY_ASIDE = 'I',
  KEY_OPEN = 'M',
  KEY_PRINT = 'P',
  KEY_KEEP_OUT = 'K',
};

struct _MusterMendCard {
  GtkBox parent_instance;

  GtkWidget *subject;
  GtkImage *icon;
  GtkLabel *caption_label;
  GtkLabel *words_label;
  GtkLabel *reason_label;
  GtkListBox *list;
  MusterMendPicker *picker;

  MusterGame *game;
  MusterAttention *thing;
  MusterMend *mend;
};

static guint settled_signal;

G_DEFINE_FINAL_TYPE (MusterMendCard, muster_mend_card, GTK_TYPE_BOX)

/* Settling. A change to the game shows the next thing at once, so nothing of this one is used
 * after it. */

static void
tell (MusterMendCard *self, const MusterSettlement *settlement, const GError *error)
{
  if (error != NULL)
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Store the Orders"), error);
  else
    g_signal_emit (self, settled_signal, 0, settlement);
}

static void
apply (MusterMendCard *self, const MusterRemedy *remedy, char key)
{
  g_autofree char *words = muster_text_excerpt (self->mend->words);
  g_autofree char *news = NULL;
  g_autofree char *wording = NULL;
  g_autofree char *meaning = NULL;
  g_autoptr (GError) error = NULL;
  const MusterSheet *man = self->thing->man;

  if (remedy->line != NULL)
    news = g_strdup_printf (_ ("“%1$s” is read as “%2$s”"), words,
                            remedy->words != NULL ? remedy->words : remedy->line);
  else
    news =
      g_strdup_printf (key == KEY_NOTE ? _ ("“%s” is a note") : _ ("“%s” is struck out"), words);

  muster_mend_find_wording (self->mend, remedy, &wording, &meaning);
  muster_mend_apply (self->mend, remedy, &error);
  tell (self, &(MusterSettlement){ man, news, wording, meaning }, error);
}

static void
store (MusterMendCard *self, gboolean adds_address)
{
  const MusterSheet *man = self->thing->man;
  g_autofree char *news = g_strdup_printf (_ ("The orders of %s are stored"), man->name);
  g_autoptr (GError) error = NULL;

  (adds_address ? muster_message_accept_address
                : muster_message_accept) (self->game, self->thing->message, man, &error);
  tell (self, &(MusterSettlement){ NULL, news }, error);
}

static void
set_aside (MusterMendCard *self)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  const MusterSheet *man = self->thing->man;

  g_ptr_array_add (messages, (gpointer) self->thing->message);
  muster_messages_set_aside (self->game, messages, &error);
  tell (self, &(MusterSettlement){ man, _ ("The message is set aside") }, error);
}

static void
decide (MusterMendCard *self, gboolean prints)
{
  const MusterSheet *man = self->thing->man;
  g_auto (GStrv) held =
    muster_press_list_held (muster_dispatch_lookup (self->game, man, MUSTER_SCOPE_MONTH));
  g_autoptr (GError) error = NULL;

  muster_press_decide (self->game, man, muster_game_get_month (self->game),
                       muster_choice_lookup ((const char *const *) held, self->thing->text),
                       prints ? MUSTER_PRESS_ADMIT : MUSTER_PRESS_KEEP_OUT, &error);
  tell (self,
        &(MusterSettlement){ man, prints ? _ ("The paragraph will be printed")
                                         : _ ("The paragraph is moved to the notes for the GM") },
        error);
}

static void
show_picker (MusterMendCard *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->picker), shown);
  muster_mend_picker_start (self->picker, shown ? self->mend : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), !shown);
}

static void
picked_cb (MusterMendCard *self, const MusterRemedy *remedy)
{
  gtk_widget_grab_focus (self->subject);
  show_picker (self, FALSE);
  if (remedy != NULL)
    apply (self, remedy, KEY_TYPE);
}

static void
row_activated_cb (MusterMendCard *self, GtkListBoxRow *activated)
{
  g_autoptr (GtkListBoxRow) row = g_object_ref (activated);
  const MusterRemedy *remedy = g_object_get_data (G_OBJECT (row), "remedy");
  char key = muster_choice_row_get_key (row);

  /* The row is about to go. */
  gtk_widget_grab_focus (self->subject);

  if (remedy != NULL)
    apply (self, remedy, key);
  else if (key == KEY_TYPE)
    show_picker (self, TRUE);
  else if (key == KEY_STORE || key == KEY_ADDRESS)
    store (self, key == KEY_ADDRESS);
  else if (key == KEY_ASIDE)
    set_aside (self);
  else if (key == KEY_OPEN)
    muster_shell_show_page (GTK_WIDGET (self), "orders", self->thing->message->id);
  else
    decide (self, key == KEY_PRINT);
}

/* Offering */

static void
offer (MusterMendCard *self, char key, const char *title, const char *detail)
{
  gtk_list_box_append (self->list, muster_choice_row_new (key, title, detail, FALSE));
}

/* Takes @remedy, without which the row cannot be taken. */
static void
offer_remedy (MusterMendCard *self,
              char key,
              const char *title,
              const char *detail,
              MusterRemedy *remedy)
{
  int n_freed = remedy != NULL ? remedy->n_freed : 0;
  g_autofree char *freed = g_strdup_printf (
    ngettext ("%d more line is then read", "%d more lines are then read", n_freed), n_freed);
  g_autofree char *both = detail && n_freed > 0 ? g_strjoin (" · ", detail, freed, NULL) : NULL;
  GtkWidget *row;

  if (n_freed > 0)
    detail = both != NULL ? both : freed;

  row = muster_choice_row_new (key, title, detail, g_ascii_isdigit (key));
  gtk_widget_set_sensitive (row, remedy != NULL);
  if (remedy != NULL)
    g_object_set_data_full (G_OBJECT (row), "remedy", remedy, (GDestroyNotify) muster_remedy_free);
  gtk_list_box_append (self->list, row);
}

static void
show_subject (MusterMendCard *self,
              const char *style,
              const char *icon,
              const char *caption,
              const char *words,
              const char *reason)
{
  g_autofree char *spoken = g_strjoin ("\n", caption, words, reason, NULL);

  gtk_widget_set_css_classes (self->subject, (const char *[]){ "subject", style, NULL });
  gtk_image_set_from_icon_name (self->icon, icon);
  muster_label_update (self->caption_label, caption);
  muster_label_update (self->words_label, words);
  muster_label_show (self->reason_label, reason != NULL && *reason != '\0' ? reason : NULL);
  muster_widget_set_spoken_name (self->subject, spoken);
}

static void
show_line (MusterMendCard *self)
{
  const MusterMend *mend = self->mend;
  g_autoptr (GPtrArray) guesses = muster_mend_list_guesses (mend);
  g_autofree char *caption = g_strdup_printf (_ ("Line %d is unread"), mend->first + 1);
  g_autofree char *words = g_strstrip (g_strjoin (" ", mend->label, mend->words, NULL));
  MusterRemedy *other = muster_mend_try_other (mend);

  show_subject (self, "unread", "dialog-error-symbolic", caption, words,
                muster_mend_get_reason (mend));

  for (char key = '1'; guesses->len > 0; key++) {
    MusterRemedy *guess = g_ptr_array_steal_index (guesses, 0);
    g_autofree char *detail = muster_remedy_dup_detail (self->game, guess);

    offer_remedy (self, key, guess->line, detail, guess);
  }

  offer (self, KEY_TYPE, _ ("Type the Order…"), NULL);
  offer_remedy (self, KEY_OTHER, _ ("Leave It to Me"),
                other != NULL ? other->line : _ ("It takes a week, and he has none free"), other);
  offer_remedy (self, KEY_NOTE, _ ("Keep as a Note"), NULL, muster_mend_try_note (mend));
  offer_remedy (self, KEY_STRIKE, _ ("Not an Order"), NULL, muster_mend_try_striking (mend));
  if (self->thing->message != NULL)
    offer (self, KEY_ASIDE, _ ("Ignore the Whole Message"), NULL);
}

/* Returns whether it can be stored as it stands. */
static gboolean
offer_storing (MusterMendCard *self)
{
  const MusterMessage *message = self->thing->message;
  const MusterSheet *man = self->thing->man;
  g_autoptr (MusterReading) reading =
    muster_message_read (self->game, message, muster_message_get_text (message));
  g_autofree char *month = muster_month_dup_label (MAX (
    muster_reading_get_last_month (reading) < muster_game_get_month (self->game) ? MUSTER_MONTH_NONE
                                                                                 : reading->month,
    muster_game_get_month (self->game)));
  g_autofree char *title = g_strdup_printf (_ ("Store for %s"), month);
  g_autofree char *add = NULL;

  if (man == NULL || !muster_sheet_is_active (man) || message->hold == MUSTER_HOLD_NONE ||
      !(muster_reading_has_substance (reading) || muster_reading_touches_month (reading)))
    return FALSE;

  offer (self, KEY_STORE, title, man->name);
  if (muster_message_has_new_address (self->game, message, man)) {
    add = g_strdup_printf (_ ("Store, and Add %s to His Sheet"), message->from);
    offer (self, KEY_ADDRESS, add, NULL);
  }

  return TRUE;
}

static void
show_message (MusterMendCard *self)
{
  const MusterMessage *message = self->thing->message;
  g_auto (GStrv) notices = muster_message_list_notices (self->game, message);
  g_autofree char *notice = g_strjoinv ("\n", notices);
  MusterRowStatus status;
  g_autofree char *state = muster_message_dup_status (self->game, message, &status);
  gboolean is_mended =
    offer_storing (self) && message->correction != NULL && message->doubt == MUSTER_DOUBT_NONE &&
    (message->hold == MUSTER_HOLD_NO_ORDERS || message->hold == MUSTER_HOLD_CLASH);

  show_subject (
    self, "mail", "muster-orders-symbolic", is_mended ? _ ("Mended, and ready to store") : state,
    message->subject ? message->subject : muster_message_get_title (self->game, message),
    is_mended ? NULL : notice);
  offer (self, KEY_ASIDE, _ ("Ignore It"), _ ("It is set aside, and can still be stored"));
  offer (self, KEY_OPEN, _ ("Open Message"), _ ("To correct it, or to say whose it is"));
}

static void
show_held (MusterMendCard *self)
{
  show_subject (self, "held", "view-conceal-symbolic", _ ("Kept from print"), self->thing->text,
                NULL);
  offer (self, KEY_PRINT, C_ ("press", "Print"), _ ("Add this to his letter in the gazette"));
  offer (self, KEY_KEEP_OUT, _ ("Keep Out"), _ ("Move this to the notes for the GM"));
}

static gboolean
muster_mend_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MUSTER_MEND_CARD (widget)->subject);
}

static void
muster_mend_card_finalize (GObject *object)
{
  MusterMendCard *self = MUSTER_MEND_CARD (object);

  g_clear_pointer (&self->thing, muster_attention_free);
  g_clear_pointer (&self->mend, muster_mend_free);

  G_OBJECT_CLASS (muster_mend_card_parent_class)->finalize (object);
}

static void
muster_mend_card_class_init (MusterMendCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_mend_card_finalize;
  widget_class->grab_focus = muster_mend_card_grab_focus;

  settled_signal = g_signal_new ("settled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MUSTER_TYPE_MEND_PICKER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-mend-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, subject);
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, caption_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, words_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, reason_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, list);
  gtk_widget_class_bind_template_child (widget_class, MusterMendCard, picker);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
muster_mend_card_init (MusterMendCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->words_label);
  muster_label_fill_width (self->reason_label);
}

void
muster_mend_card_show (MusterMendCard *self, MusterGame *game, const MusterAttention *thing)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->subject);
  show_picker (self, FALSE);
  muster_choice_rows_clear (self->list);
  g_clear_pointer (&self->thing, muster_attention_free);
  g_clear_pointer (&self->mend, muster_mend_free);
  if (thing == NULL)
    return;

  self->game = game;
  self->thing = muster_attention_copy (thing);
  if (thing->kind == MUSTER_ATTENTION_LINE)
    self->mend = muster_mend_new (game, thing->man, thing->text);
  else if (thing->kind == MUSTER_ATTENTION_MESSAGE)
    self->mend = muster_mend_new_for_message (game, thing->message);

  if (self->mend != NULL) {
    muster_mend_go_to_cause (self->mend);
    show_line (self);
  } else if (thing->kind == MUSTER_ATTENTION_MESSAGE) {
    show_message (self);
  } else if (thing->kind == MUSTER_ATTENTION_HELD) {
    show_held (self);
  } else {
    show_subject (self, "unread", "dialog-error-symbolic", _ ("Unread"), thing->text, NULL);
  }
}

const MusterMend *
muster_mend_card_get_mend (MusterMendCard *self)
{
  return self->mend;
}

gboolean
muster_mend_card_press (MusterMendCard *self, gunichar key)
{
  GtkListBoxRow *row = gtk_widget_get_visible (GTK_WIDGET (self->list))
                         ? muster_choice_row_lookup (self->list, key)
                         : NULL;

  if (row != NULL)
    row_activated_cb (self, row);

  return row != NULL;
}
