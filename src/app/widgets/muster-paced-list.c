/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paced-list.h"

#define MOST_ROWS_BUILT 210
#define ALL_ROWS G_MAXINT

struct _MusterPacedList {
  GObject parent_instance;

  GtkWidget *view;
  GtkSelectionModel *whole;
  guint limit;
  guint n_let_in;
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
  return MUSTER_PACED_LIST (model)->n_let_in;
}

static gpointer
get_item (GListModel *model, guint position)
{
  MusterPacedList *self = MUSTER_PACED_LIST (model);

  return position < self->n_let_in ? g_list_model_get_item (G_LIST_MODEL (self->whole), position)
                                   : NULL;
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

static guint
count_whole (MusterPacedList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->whole));
}

/* Replaces every row from @position on. */
static void
renew_from (MusterPacedList *self, guint position)
{
  guint n_before = self->n_let_in;

  self->n_let_in = MIN (self->limit, count_whole (self));
  position = MIN (position, MIN (n_before, self->n_let_in));
  if (position < MAX (n_before, self->n_let_in))
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_before - position,
                                self->n_let_in - position);
}

static void
set_limit (MusterPacedList *self, guint limit)
{
  self->limit = limit;
  renew_from (self, ALL_ROWS);
}

/* A GtkSliceListModel would have the view bind every later row again. */
static void
items_changed_cb (MusterPacedList *self, guint position, guint n_removed, guint n_added)
{
  guint n_now = count_whole (self);

  if (MAX (n_now, n_now + n_removed - n_added) > self->limit) {
    renew_from (self, position);
  } else {
    self->n_let_in = n_now;
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
  }
}

static void
selection_changed_cb (MusterPacedList *self, guint position, guint n_items)
{
  if (position < self->n_let_in)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), position,
                                           MIN (n_items, self->n_let_in - position));
}

static gboolean
tick_cb (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  MusterPacedList *self = user_data;
  guint size = self->limit + self->rows_a_frame;

  if (self->is_fresh) {
    self->is_fresh = FALSE;
    return G_SOURCE_CONTINUE;
  }

  self->is_ticking = size < MIN (count_whole (self), MOST_ROWS_BUILT);
  set_limit (self, self->is_ticking ? size : ALL_ROWS);

  return self->is_ticking ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

/* End and Ctrl+A mean the whole list. */
static gboolean
key_pressed_cb (MusterPacedList *self)
{
  set_limit (self, ALL_ROWS);

  return GDK_EVENT_PROPAGATE;
}

static void
muster_paced_list_finalize (GObject *object)
{
  MusterPacedList *self = MUSTER_PACED_LIST (object);

  g_ptr_array_unref (self->rows);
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
  self->limit = ALL_ROWS;
  self->n_let_in = count_whole (self);
  self->rows_a_frame = rows_a_frame;
  g_signal_connect_object (whole, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED);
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
  muster_paced_list_restart_with (self, self->rows_a_frame);
}

void
muster_paced_list_restart_with (MusterPacedList *self, guint n_rows)
{
  if (!self->is_ticking)
    gtk_widget_add_tick_callback (self->view, tick_cb, g_object_ref (self), g_object_unref);

  self->is_ticking = self->is_fresh = TRUE;
  set_limit (self, n_rows);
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

/* GTK restyles every widget of every row below a new one, unless the new one is hidden when its own
 * style is first worked out. */
void
muster_paced_list_admit_item (MusterPacedList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));
  GdkRGBA unused;

  if (row == NULL || gtk_widget_get_next_sibling (row) == NULL || gtk_widget_get_realized (row) ||
      !gtk_widget_get_mapped (self->view))
    return;

  gtk_widget_set_visible (row, FALSE);
  gtk_style_context_get_color (gtk_widget_get_style_context (row), &unused);
  gtk_widget_set_visible (row, TRUE);
}

void
muster_paced_list_scroll_to (MusterPacedList *self, guint position)
{
  /* A column view has no function for this before GTK 4.12, but the list inside it has an action.
   */
  GtkWidget *list =
    GTK_IS_COLUMN_VIEW (self->view) ? gtk_widget_get_last_child (self->view) : self->view;

  if (position >= count_whole (self))
    return;

  if (position >= self->limit)
    set_limit (self, position + 1);
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);
}
