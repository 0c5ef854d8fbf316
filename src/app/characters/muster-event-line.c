/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-line.h"

#include "muster-paced-list.h"

#define LINES_A_FRAME 10

G_DEFINE_FINAL_TYPE (MusterEventLine, muster_event_line, G_TYPE_OBJECT)

static void
muster_event_line_class_init (MusterEventLineClass *klass)
{
}

static void
muster_event_line_init (MusterEventLine *self)
{
}

void
muster_event_lines_attach (GtkListView *view, GCallback setup, GCallback bind, gpointer owner)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GListModel *store = G_LIST_MODEL (g_list_store_new (MUSTER_TYPE_EVENT_LINE));
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (store);

  g_signal_connect_swapped (factory, "setup", setup, owner);
  g_signal_connect_swapped (factory, "bind", bind, owner);
  gtk_list_view_set_factory (view, factory);
  muster_paced_list_attach (GTK_WIDGET (view), GTK_SELECTION_MODEL (model), LINES_A_FRAME);
}

static MusterEventLineData *
get_data (GArray *lines, guint index)
{
  return &g_array_index (lines, MusterEventLineData, index);
}

static gboolean
is_shown_at (GListModel *store, guint position, const MusterEventLineData *data)
{
  g_autoptr (MusterEventLine) line = g_list_model_get_item (store, position);

  return line->data.event == data->event && line->data.heads_month == data->heads_month &&
         line->data.balance == data->balance;
}

void
muster_event_lines_show (GtkListView *view, GArray *lines, gboolean afresh)
{
  MusterPacedList *paced = MUSTER_PACED_LIST (gtk_list_view_get_model (view));
  GListModel *store =
    gtk_no_selection_get_model (GTK_NO_SELECTION (muster_paced_list_get_whole (paced)));
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean to_top = afresh || gtk_adjustment_get_value (scroll) == 0;
  guint start = 0, old_end = g_list_model_get_n_items (store), new_end = lines->len;

  for (guint i = 0; i < lines->len; i++)
    get_data (lines, i)->heads_month =
      i == 0 || get_data (lines, i)->event->month != get_data (lines, i - 1)->event->month;

  while (!afresh && start < MIN (old_end, new_end) &&
         is_shown_at (store, start, get_data (lines, start)))
    start++;
  while (!afresh && start < MIN (old_end, new_end) &&
         is_shown_at (store, old_end - 1, get_data (lines, new_end - 1))) {
    old_end--;
    new_end--;
  }

  for (guint i = start; i < new_end; i++) {
    MusterEventLine *line = g_object_new (MUSTER_TYPE_EVENT_LINE, NULL);

    line->data = *get_data (lines, i);
    g_ptr_array_add (added, line);
  }

  if (afresh)
    muster_paced_list_restart (paced);
  g_list_store_splice (G_LIST_STORE (store), start, old_end - start, added->pdata, added->len);

  if (to_top)
    muster_paced_list_scroll_to (paced, 0);
}
