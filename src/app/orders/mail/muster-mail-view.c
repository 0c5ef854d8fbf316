/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-view.h"

#include <glib/gi18n.h>

#include "muster-message-view.h"
#include "muster-message-words.h"
#include "muster-shell.h"

typedef struct {
  const MusterMessage *message;
  MusterRowStatus status;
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
  guint position; /* of that one */
  GPtrArray *bound_items;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MusterMailView, muster_mail_view, ADW_TYPE_BIN)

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
fill_item (MusterMailView *self, GtkListItem *item)
{
  const Entry *entry = &g_array_index (self->entries, Entry, gtk_list_item_get_position (item));
  MusterRowStatus status;
  g_autofree char *state = muster_message_dup_status (self->game, entry->message, &status);

  muster_status_row_set (gtk_list_item_get_child (item), status,
                         muster_message_get_title (self->game, entry->message), state);
}

static void
bind_cb (MusterMailView *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  fill_item (self, item);
}

static void
unbind_cb (MusterMailView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
selected_cb (MusterMailView *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);
  const MusterMessage *chosen;

  if (self->updating || position >= self->entries->len)
    return;

  chosen = g_array_index (self->entries, Entry, position).message;
  muster_mail_view_update (self, self->game, muster_mail_view_finish (self) ? chosen : NULL);
}

static void
aside_clicked_cb (MusterMailView *self)
{
  g_autoptr (GPtrArray) held = muster_message_list_held (self->game);
  g_autoptr (GError) error = NULL;

  if (muster_mail_view_finish (self) && !muster_messages_set_aside (self->game, held, &error))
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Set the Mail Aside"), error);
}

static void
muster_mail_view_finalize (GObject *object)
{
  MusterMailView *self = MUSTER_MAIL_VIEW (object);

  g_array_unref (self->entries);
  g_ptr_array_unref (self->bound_items);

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
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
}

static void
muster_mail_view_init (MusterMailView *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->bound_items = g_ptr_array_new ();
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

static void
list_entries (MusterMailView *self)
{
  g_autoptr (GPtrArray) messages = muster_message_list_current (self->game);

  g_array_set_size (self->entries, 0);
  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    Entry entry = { message };

    g_free (muster_message_dup_status (self->game, message, &entry.status));
    g_array_append_val (self->entries, entry);
  }
  g_array_sort (self->entries, compare_entries);
}

/* The model only counts the rows. They stay if they can, since a correction is stored as the focus
 * leaves it, in the middle of a click on one of them. */
static void
update_rows (MusterMailView *self)
{
  g_autoptr (GtkStringList) rows = NULL;

  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == self->entries->len) {
    for (guint i = 0; i < self->bound_items->len; i++)
      fill_item (self, self->bound_items->pdata[i]);
    return;
  }

  rows = gtk_string_list_new (NULL);
  for (guint i = 0; i < self->entries->len; i++)
    gtk_string_list_append (rows, "");
  gtk_single_selection_set_model (self->selection, NULL);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
}

void
muster_mail_view_update (MusterMailView *self, MusterGame *game, const MusterMessage *wanted)
{
  g_autoptr (GPtrArray) held = muster_message_list_held (game);
  guint position;

  self->game = game;
  self->updating = TRUE;
  list_entries (self);
  update_rows (self);
  position = choose_position (self, wanted);
  gtk_single_selection_set_selected (self->selection, position);
  self->updating = FALSE;

  gtk_stack_set_visible_child_name (self->stack, self->entries->len > 0 ? "mail" : "empty");
  gtk_widget_set_visible (self->aside_button, held->len > 1);
  if (self->entries->len == 0)
    return;

  if (self->selected.message != g_array_index (self->entries, Entry, position).message ||
      self->position != position)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  self->selected = g_array_index (self->entries, Entry, position);
  self->position = position;
  muster_message_view_show (self->message_view, game, self->selected.message);
}

gboolean
muster_mail_view_finish (MusterMailView *self)
{
  return muster_message_view_finish (self->message_view);
}
