/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paced-list.h"

#define MOST_ROWS_BUILT 210
#define ALL_ROWS G_MAXINT

struct _MusterPacedList {
  GObject parent_instance;

  GtkWidget *view;
  GtkSelectionModel *whole;
  GtkSliceListModel *slice;
  GPtrArray *rows;
  guint rows_a_frame;
  gboolean is_ticking;
  gboolean is_fresh; /* its first rows have not had their frame yet */
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (MUSTER_PACED_LIST (model)->slice));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (MUSTER_PACED_LIST (model)->slice), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  return gtk_selection_model_is_selected (MUSTER_PACED_LIST (model)->whole, position);
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  return gtk_selection_model_select_item (MUSTER_PACED_LIST (model)->whole, position,
                                          unselect_rest);
}

static gboolean
unselect_item (GtkSelectionModel *model, guint position)
{
  return gtk_selection_model_unselect_item (MUSTER_PACED_LIST (model)->whole, position);
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  return gtk_selection_model_set_selection (MUSTER_PACED_LIST (model)->whole, selected, mask);
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->select_item = select_item;
  iface->unselect_item = unselect_item;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterPacedList,
                               muster_paced_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
selection_changed_cb (MusterPacedList *self, guint position, guint n_items)
{
  guint n_let_in = get_n_items (G_LIST_MODEL (self));

  if (position < n_let_in)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), position,
                                           MIN (n_items, n_let_in - position));
}

static gboolean
tick_cb (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  MusterPacedList *self = user_data;
  guint size = gtk_slice_list_model_get_size (self->slice) + self->rows_a_frame;

  if (self->is_fresh) {
    self->is_fresh = FALSE;
    return G_SOURCE_CONTINUE;
  }

  self->is_ticking =
    size < MIN (g_list_model_get_n_items (G_LIST_MODEL (self->whole)), MOST_ROWS_BUILT);
  gtk_slice_list_model_set_size (self->slice, self->is_ticking ? size : ALL_ROWS);

  return self->is_ticking ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

/* End and Ctrl+A mean the whole list. */
static gboolean
key_pressed_cb (MusterPacedList *self)
{
  gtk_slice_list_model_set_size (self->slice, ALL_ROWS);

  return GDK_EVENT_PROPAGATE;
}

static void
muster_paced_list_finalize (GObject *object)
{
  MusterPacedList *self = MUSTER_PACED_LIST (object);

  g_ptr_array_unref (self->rows);
  g_object_unref (self->slice);
  g_object_unref (self->whole);

  G_OBJECT_CLASS (muster_paced_list_parent_class)->finalize (object);
}

static void
muster_paced_list_class_init (MusterPacedListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_paced_list_finalize;
}

static void
muster_paced_list_init (MusterPacedList *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
}

MusterPacedList *
muster_paced_list_attach (GtkWidget *view, GtkSelectionModel *whole, guint rows_a_frame)
{
  MusterPacedList *self = g_object_new (MUSTER_TYPE_PACED_LIST, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view = view;
  self->whole = g_object_ref (whole);
  self->slice = gtk_slice_list_model_new (g_object_ref (G_LIST_MODEL (whole)), 0, ALL_ROWS);
  self->rows_a_frame = rows_a_frame;
  g_signal_connect_object (self->slice, "items-changed", G_CALLBACK (g_list_model_items_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (whole, "selection-changed", G_CALLBACK (selection_changed_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (view, keys);

  g_object_set (view, "model", self, NULL);
  g_object_unref (self);

  return self;
}

GtkSelectionModel *
muster_paced_list_get_whole (MusterPacedList *self)
{
  return self->whole;
}

void
muster_paced_list_restart (MusterPacedList *self)
{
  if (!self->is_ticking)
    gtk_widget_add_tick_callback (self->view, tick_cb, g_object_ref (self), g_object_unref);

  self->is_ticking = self->is_fresh = TRUE;
  gtk_slice_list_model_set_size (self->slice, self->rows_a_frame);
}

void
muster_paced_list_set_up_item (MusterPacedList *self, GtkListItem *item, GType row_type)
{
  guint index = 0;

  while (index < self->rows->len && gtk_widget_get_parent (self->rows->pdata[index]) != NULL)
    index++;
  if (index == self->rows->len)
    g_ptr_array_add (self->rows, g_object_ref_sink (g_object_new (row_type, NULL)));

  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, self->rows->pdata[index]);
}

void
muster_paced_list_scroll_to (MusterPacedList *self, guint position)
{
  /* A column view has no function for this before GTK 4.12, but the list inside it has an action.
   */
  GtkWidget *list =
    GTK_IS_COLUMN_VIEW (self->view) ? gtk_widget_get_last_child (self->view) : self->view;

  if (position >= g_list_model_get_n_items (G_LIST_MODEL (self->whole)))
    return;

  if (position >= gtk_slice_list_model_get_size (self->slice))
    gtk_slice_list_model_set_size (self->slice, position + 1);
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);
}
