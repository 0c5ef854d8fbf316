/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-line.h"

#include "muster-paced-list.h"

#define LINES_A_FRAME 10

/* A long career has thousands of lines, so each becomes an object only when a view asks for it. */
#define MUSTER_TYPE_EVENT_LINES (muster_event_lines_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventLines, muster_event_lines, MUSTER, EVENT_LINES, GObject)

typedef struct {
  MusterEventLineData data;
  MusterEventLine *object;
} Slot;

struct _MusterEventLines {
  GObject parent_instance;

  GArray *slots;
};

static GType
get_item_type (GListModel *model)
{
  return MUSTER_TYPE_EVENT_LINE;
}

static guint
get_n_items (GListModel *model)
{
  return MUSTER_EVENT_LINES (model)->slots->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  Slot *slot;

  if (position >= get_n_items (model))
    return NULL;

  slot = &g_array_index (MUSTER_EVENT_LINES (model)->slots, Slot, position);
  if (slot->object == NULL) {
    slot->object = g_object_new (MUSTER_TYPE_EVENT_LINE, NULL);
    slot->object->data = slot->data;
  }

  return g_object_ref (slot->object);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterEventLines,
                               muster_event_lines,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))
G_DEFINE_FINAL_TYPE (MusterEventLine, muster_event_line, G_TYPE_OBJECT)

static void
muster_event_line_class_init (MusterEventLineClass *klass)
{
}

static void
muster_event_line_init (MusterEventLine *self)
{
}

static void
muster_event_lines_finalize (GObject *object)
{
  g_array_unref (MUSTER_EVENT_LINES (object)->slots);

  G_OBJECT_CLASS (muster_event_lines_parent_class)->finalize (object);
}

static void
muster_event_lines_class_init (MusterEventLinesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_event_lines_finalize;
}

static void
clear_slot (gpointer slot)
{
  g_clear_object (&((Slot *) slot)->object);
}

static void
muster_event_lines_init (MusterEventLines *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->slots, clear_slot);
}

void
muster_event_lines_attach (GtkListView *view, GCallback setup, GCallback bind, gpointer owner)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model =
    gtk_no_selection_new (g_object_new (MUSTER_TYPE_EVENT_LINES, NULL));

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
is_shown_at (MusterEventLines *self, guint position, const MusterEventLineData *data)
{
  const MusterEventLineData *shown = &g_array_index (self->slots, Slot, position).data;

  return shown->event == data->event && shown->heads_month == data->heads_month &&
         shown->balance == data->balance;
}

void
muster_event_lines_show (GtkListView *view, GArray *lines, gboolean afresh)
{
  MusterPacedList *paced = MUSTER_PACED_LIST (gtk_list_view_get_model (view));
  MusterEventLines *self = MUSTER_EVENT_LINES (
    gtk_no_selection_get_model (GTK_NO_SELECTION (muster_paced_list_get_whole (paced))));
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  g_autoptr (GArray) added = g_array_new (FALSE, FALSE, sizeof (Slot));
  gboolean to_top = afresh || gtk_adjustment_get_value (scroll) == 0;
  guint start = 0, old_end = self->slots->len, new_end = lines->len;

  for (guint i = 0; i < lines->len; i++)
    get_data (lines, i)->heads_month =
      i == 0 || get_data (lines, i)->event->month != get_data (lines, i - 1)->event->month;

  while (!afresh && start < MIN (old_end, new_end) &&
         is_shown_at (self, start, get_data (lines, start)))
    start++;
  while (!afresh && start < MIN (old_end, new_end) &&
         is_shown_at (self, old_end - 1, get_data (lines, new_end - 1))) {
    old_end--;
    new_end--;
  }

  for (guint i = start; i < new_end; i++)
    g_array_append_vals (added, &(Slot){ *get_data (lines, i) }, 1);

  if (afresh)
    muster_paced_list_restart (paced);
  g_array_remove_range (self->slots, start, old_end - start);
  g_array_insert_vals (self->slots, start, added->data, added->len);
  if (old_end > start || new_end > start)
    g_list_model_items_changed (G_LIST_MODEL (self), start, old_end - start, added->len);

  if (to_top)
    muster_paced_list_scroll_to (paced, 0);
}
