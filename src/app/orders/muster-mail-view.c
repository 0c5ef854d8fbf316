/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-view.h"

#include <glib/gi18n.h>

#include "muster-message-view.h"
#include "muster-shell.h"
#include "muster-status-row.h"

typedef struct {
  const MusterMessage *message;
  MusterRowStatus status;
  const char *state;
} Entry;

struct _MusterMailView {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkWidget *aside_button;
  MusterMessageView *message_view;

  MusterGame *game;
  GArray *entries; /* of Entry, in the order of the list's model */
  Entry selected;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MusterMailView, muster_mail_view, ADW_TYPE_BIN)

static Entry
describe (MusterGame *game, const MusterMessage *message)
{
  static const char *const holds[] = {
    [MUSTER_HOLD_UNREADABLE] = N_ ("Could not be read"),
    [MUSTER_HOLD_NO_ORDERS] = N_ ("No orders found"),
    [MUSTER_HOLD_NOBODY] = N_ ("Unknown character"),
    [MUSTER_HOLD_OUT_OF_PLAY] = N_ ("No longer in play"),
    [MUSTER_HOLD_OTHER_MONTH] = N_ ("For another month"),
    [MUSTER_HOLD_STRANGER] = N_ ("Unknown address"),
  };
  const MusterDispatch *sent = muster_message_get_dispatch (game, message);

  if (message->hold != MUSTER_HOLD_NONE)
    return (Entry){ message, MUSTER_ROW_WAITING, _ (holds[message->hold]) };
  if (sent == NULL)
    return (Entry){ message, MUSTER_ROW_IDLE, _ ("Does not count") };
  if (muster_dispatch_count_problems (game, sent, message->who) > 0)
    return (Entry){ message, MUSTER_ROW_PROBLEM, _ ("Stored, with problems") };
  if (muster_message_is_foreign (game, message))
    return (Entry){ message, MUSTER_ROW_FLAGGED, _ ("Stored, from another address") };
  if (message->month > muster_game_get_month (game))
    return (Entry){ message, MUSTER_ROW_FLAGGED, _ ("Kept for a later month") };
  if (message->replaces)
    return (Entry){ message, MUSTER_ROW_FLAGGED, _ ("Replaces earlier orders") };

  return (Entry){ message, MUSTER_ROW_DONE, _ ("Stored") };
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  if (first->status != second->status)
    return (int) first->status - (int) second->status;

  return g_strcmp0 (first->message->date, second->message->date);
}

static void
setup_cb (MusterMailView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, muster_status_row_new ());
}

static void
bind_cb (MusterMailView *self, GtkListItem *item)
{
  const Entry *entry = &g_array_index (self->entries, Entry, gtk_list_item_get_position (item));

  muster_status_row_set (gtk_list_item_get_child (item), entry->status,
                         muster_message_get_title (self->game, entry->message), entry->state);
}

static void
selected_cb (MusterMailView *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (self->updating || position >= self->entries->len)
    return;

  self->selected = g_array_index (self->entries, Entry, position);
  muster_message_view_show (self->message_view, self->game, self->selected.message);
}

static void
aside_clicked_cb (MusterMailView *self)
{
  g_autoptr (GPtrArray) held = muster_message_list_held (self->game);
  g_autoptr (GError) error = NULL;

  if (!muster_messages_set_aside (self->game, held, &error))
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Set the Mail Aside"), error);
}

static void
muster_mail_view_finalize (GObject *object)
{
  g_array_unref (MUSTER_MAIL_VIEW (object)->entries);

  G_OBJECT_CLASS (muster_mail_view_parent_class)->finalize (object);
}

static void
muster_mail_view_class_init (MusterMailViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_mail_view_finalize;

  g_type_ensure (MUSTER_TYPE_MESSAGE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-mail-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMailView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterMailView, view);
  gtk_widget_class_bind_template_child (widget_class, MusterMailView, selection);
  gtk_widget_class_bind_template_child (widget_class, MusterMailView, aside_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMailView, message_view);
  gtk_widget_class_bind_template_callback (widget_class, aside_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
}

static void
muster_mail_view_init (MusterMailView *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gtk_widget_init_template (GTK_WIDGET (self));
}

static guint
choose_position (MusterMailView *self, const MusterMessage *wanted)
{
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = &g_array_index (self->entries, Entry, i);

    if (wanted != NULL
          ? entry->message == wanted
          : entry->message == self->selected.message && entry->status == self->selected.status)
      return i;
  }

  return 0;
}

void
muster_mail_view_update (MusterMailView *self, MusterGame *game, const MusterMessage *wanted)
{
  g_autoptr (GPtrArray) messages = muster_message_list_current (game);
  g_autoptr (GPtrArray) held = muster_message_list_held (game);
  g_autoptr (GtkStringList) ids = gtk_string_list_new (NULL);
  guint position;

  self->game = game;
  self->updating = TRUE;
  gtk_single_selection_set_model (self->selection, NULL);

  g_array_set_size (self->entries, 0);
  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    Entry entry = describe (game, message);

    g_array_append_val (self->entries, entry);
  }
  g_array_sort (self->entries, compare_entries);
  for (guint i = 0; i < self->entries->len; i++)
    gtk_string_list_append (ids, g_array_index (self->entries, Entry, i).message->id);

  position = choose_position (self, wanted);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (ids));
  gtk_single_selection_set_selected (self->selection, position);
  self->updating = FALSE;

  gtk_stack_set_visible_child_name (self->stack, messages->len > 0 ? "mail" : "empty");
  gtk_widget_set_visible (self->aside_button, held->len > 1);
  if (messages->len > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  selected_cb (self);
}
