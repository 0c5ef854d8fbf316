/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-line.h"

/* A list view builds some 200 rows however few can be seen, which takes many frames' time. So a
 * new list is let in a few lines a frame, until the view has all the rows that it will build. */
#define LINES_A_FRAME 12
#define MOST_ROWS_BUILT 240
#define ALL_LINES G_MAXINT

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
  g_autoptr (GtkNoSelection) model =
    gtk_no_selection_new (G_LIST_MODEL (gtk_slice_list_model_new (store, 0, ALL_LINES)));

  g_signal_connect_swapped (factory, "setup", setup, owner);
  g_signal_connect_swapped (factory, "bind", bind, owner);
  g_object_set (view, "factory", factory, "model", model, NULL);
}

static GtkSliceListModel *
get_slice (GtkListView *view)
{
  return GTK_SLICE_LIST_MODEL (
    gtk_no_selection_get_model (GTK_NO_SELECTION (gtk_list_view_get_model (view))));
}

static gboolean
let_more_in_cb (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  GtkSliceListModel *slice = get_slice (GTK_LIST_VIEW (view));
  guint size = gtk_slice_list_model_get_size (slice) + LINES_A_FRAME;
  guint n_lines = g_list_model_get_n_items (gtk_slice_list_model_get_model (slice));
  gboolean is_done = size >= MIN (n_lines, MOST_ROWS_BUILT);

  gtk_slice_list_model_set_size (slice, is_done ? ALL_LINES : size);

  return is_done ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

static void
start_letting_in (GtkListView *view)
{
  if (gtk_slice_list_model_get_size (get_slice (view)) == ALL_LINES)
    gtk_widget_add_tick_callback (GTK_WIDGET (view), let_more_in_cb, NULL, NULL);
  gtk_slice_list_model_set_size (get_slice (view), LINES_A_FRAME);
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
  GListModel *store = gtk_slice_list_model_get_model (get_slice (view));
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
    start_letting_in (view);
  g_list_store_splice (G_LIST_STORE (store), start, old_end - start, added->pdata, added->len);

  if (to_top && lines->len > 0)
    gtk_widget_activate_action (GTK_WIDGET (view), "list.scroll-to-item", "u", 0);
}
