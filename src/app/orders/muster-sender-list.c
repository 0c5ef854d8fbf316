/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sender-list.h"

#include <glib/gi18n.h>

#include "muster-entity-private.h"
#include "muster-forecast-mark.h"
#include "muster-list-view.h"
#include "muster-orders-status.h"
#include "muster-query.h"

struct _MusterSenderList {
  GtkBox parent_instance;

  GtkEditable *search_entry;
  GtkCheckButton *missing_check;
  GtkLabel *count_label;
  GtkListView *view;
  GtkSingleSelection *selection;

  MusterGame *game;
  const MusterSheet *selected;
  GPtrArray *bound_items;
  gboolean updating;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MusterSenderList, muster_sender_list, GTK_TYPE_BOX)

/* The selected man stays among the missing while his orders are being entered. */
static gboolean
is_listed_cb (gpointer item, gpointer user_data)
{
  MusterSenderList *self = user_data;
  const MusterSheet *man = muster_entity_get_record (item);
  g_autofree char *search = muster_text_fold (gtk_editable_get_text (self->search_entry));
  g_autofree char *names = g_strjoin (" ", man->id, man->name, man->player, NULL);
  g_autofree char *folded = muster_text_fold (names);

  return strstr (folded, search) != NULL &&
         (man == self->selected || !gtk_check_button_get_active (self->missing_check) ||
          !muster_orders_are_in (self->game, man));
}

static GPtrArray *
list_players (MusterGame *game, gconstpointer data)
{
  return muster_sheet_list_players (game);
}

static void
fill_item (MusterSenderList *self, GtkListItem *item)
{
  const MusterSheet *man = muster_entity_get_record (gtk_list_item_get_item (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  MusterRowStatus status;
  g_autofree char *state = muster_orders_dup_status (self->game, man, &status);
  g_autofree char *detail = g_strjoin (" · ", man->id, state, NULL);

  muster_status_row_set (row, status, man->name, detail);
  muster_forecast_mark_show (MUSTER_FORECAST_MARK (gtk_widget_get_last_child (row)), self->game,
                             man);
}

static void
setup_cb (MusterSenderList *self, GtkListItem *item)
{
  GtkWidget *row = muster_status_row_new ();

  muster_status_row_add_suffix (row, g_object_new (MUSTER_TYPE_FORECAST_MARK, NULL));
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (MusterSenderList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  fill_item (self, item);
}

static void
unbind_cb (MusterSenderList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
refilter (MusterSenderList *self)
{
  GListModel *model = gtk_single_selection_get_model (self->selection);
  guint position = GTK_INVALID_LIST_POSITION;

  if (model == NULL)
    return;

  self->updating = TRUE;
  gtk_filter_changed (gtk_filter_list_model_get_filter (GTK_FILTER_LIST_MODEL (model)),
                      GTK_FILTER_CHANGE_DIFFERENT);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (MusterEntity) entity = g_list_model_get_item (model, i);

    if (muster_entity_get_record (entity) == self->selected)
      position = i;
  }

  gtk_single_selection_set_selected (self->selection, position);
  muster_list_view_scroll_to (self->view, position);
  self->updating = FALSE;
}

static void
selected_cb (MusterSenderList *self)
{
  MusterEntity *entity = gtk_single_selection_get_selected_item (self->selection);

  if (!self->updating && entity != NULL)
    g_signal_emit (self, chosen_signal, 0, muster_entity_get_record (entity));
}

static void
search_activated_cb (MusterSenderList *self)
{
  refilter (self);
  gtk_single_selection_set_selected (self->selection, 0);
}

static void
update_count (MusterSenderList *self)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->game);
  g_autofree char *text = NULL;
  guint n_sent = 0;

  MUSTER_FOR_EACH (MusterSheet, man, players)
    n_sent += muster_orders_are_in (self->game, man);

  /* Translators: how many players have sent their orders. */
  text =
    g_strdup_printf (ngettext ("%1$u of %2$u in", "%1$u of %2$u in", n_sent), n_sent, players->len);
  gtk_label_set_text (self->count_label, text);
}

static void
muster_sender_list_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_SENDER_LIST (object)->bound_items);

  G_OBJECT_CLASS (muster_sender_list_parent_class)->finalize (object);
}

static void
muster_sender_list_class_init (MusterSenderListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_sender_list_finalize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-sender-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSenderList, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterSenderList, missing_check);
  gtk_widget_class_bind_template_child (widget_class, MusterSenderList, count_label);
  gtk_widget_class_bind_template_child (widget_class, MusterSenderList, view);
  gtk_widget_class_bind_template_child (widget_class, MusterSenderList, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
}

static void
muster_sender_list_init (MusterSenderList *self)
{
  self->bound_items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
}

void
muster_sender_list_update (MusterSenderList *self, MusterGame *game, const MusterSheet *selected)
{
  self->selected = selected;

  if (self->game == NULL) {
    g_autoptr (GtkFilterListModel) model = NULL;

    self->game = game;
    model =
      gtk_filter_list_model_new (muster_query_new (game, MUSTER_TYPE_CHARACTER, list_players, NULL),
                                 GTK_FILTER (gtk_custom_filter_new (is_listed_cb, self, NULL)));
    gtk_single_selection_set_model (self->selection, G_LIST_MODEL (model));
  }

  refilter (self);
  update_count (self);
  for (guint i = 0; i < self->bound_items->len; i++)
    fill_item (self, self->bound_items->pdata[i]);
}
