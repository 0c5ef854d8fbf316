/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-growing-list.h"

#include "muster-list-view.h"

/* Beyond this, a longer list costs GTK no more. */
#define MOST_ROWS_BUILT 200
#define ALL_ROWS G_MAXINT

struct _MusterGrowingList {
  GObject parent_instance;

  GtkListView *view;
  const MusterRowKind *kind;
  gpointer owner;

  GListStore *slots; /* a blank object for each row that the view knows of */
  GPtrArray *bound_items;
  guint n_rows;
  guint limit;
  guint grow_id;
};

G_DEFINE_FINAL_TYPE (MusterGrowingList, muster_growing_list, G_TYPE_OBJECT)

static guint
count_slots (MusterGrowingList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->slots));
}

static GtkAdjustment *
get_scroll (MusterGrowingList *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
}

/* Adds slots at @position, or takes them away if @change is negative. */
static void
change_slots (MusterGrowingList *self, guint position, int change)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < change; i++)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  if (change != 0)
    g_list_store_splice (self->slots, position, MAX (-change, 0), added->pdata, added->len);
}

static void
set_limit (MusterGrowingList *self, guint limit)
{
  guint n_slots = count_slots (self), n_wanted;

  self->limit = limit < MOST_ROWS_BUILT ? limit : ALL_ROWS;
  n_wanted = MIN (self->n_rows, self->limit);
  change_slots (self, MIN (n_slots, n_wanted), (int) n_wanted - (int) n_slots);
}

static void
fill_item (GtkListItem *item, MusterGrowingList *self)
{
  guint position = gtk_list_item_get_position (item);

  if (position < self->n_rows)
    self->kind->fill_row (self->owner, gtk_list_item_get_child (item), position);
}

static void
setup_cb (MusterGrowingList *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, self->kind->is_activatable);
  gtk_list_item_set_child (item, self->kind->create_row (self->owner));
}

static void
bind_cb (MusterGrowingList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  fill_item (item, self);
}

static void
unbind_cb (MusterGrowingList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
grow_cb (gpointer data)
{
  MusterGrowingList *self = data;
  GtkAdjustment *scroll = get_scroll (self);
  double page = gtk_adjustment_get_page_size (scroll);
  double below = gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_value (scroll) - page;

  self->grow_id = 0;
  if (page > 0 && below < page / 8 && self->limit < self->n_rows)
    set_limit (self, self->limit + self->kind->screenful);
}

/* Rows cannot be added in the middle of a layout. */
static void
scrolled_cb (MusterGrowingList *self)
{
  if (self->grow_id == 0)
    self->grow_id = g_idle_add_once (grow_cb, self);
}

static gboolean
key_pressed_cb (MusterGrowingList *self, guint key)
{
  if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    set_limit (self, ALL_ROWS);

  return GDK_EVENT_PROPAGATE;
}

static void
muster_growing_list_finalize (GObject *object)
{
  MusterGrowingList *self = MUSTER_GROWING_LIST (object);

  g_clear_handle_id (&self->grow_id, g_source_remove);
  g_ptr_array_unref (self->bound_items);
  g_object_unref (self->slots);

  G_OBJECT_CLASS (muster_growing_list_parent_class)->finalize (object);
}

static void
muster_growing_list_class_init (MusterGrowingListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_growing_list_finalize;
}

static void
muster_growing_list_init (MusterGrowingList *self)
{
  self->slots = g_list_store_new (G_TYPE_OBJECT);
  self->bound_items = g_ptr_array_new ();
}

static void
follow (MusterGrowingList *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

MusterGrowingList *
muster_growing_list_attach (GtkListView *view, const MusterRowKind *kind, gpointer owner)
{
  MusterGrowingList *self = g_object_new (MUSTER_TYPE_GROWING_LIST, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model =
    gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->slots)));
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view = view;
  self->kind = kind;
  self->owner = owner;
  self->limit = kind->screenful;

  follow (self, factory, "setup", G_CALLBACK (setup_cb));
  follow (self, factory, "bind", G_CALLBACK (bind_cb));
  follow (self, factory, "unbind", G_CALLBACK (unbind_cb));
  follow (self, get_scroll (self), "changed", G_CALLBACK (scrolled_cb));
  follow (self, get_scroll (self), "value-changed", G_CALLBACK (scrolled_cb));
  follow (self, keys, "key-pressed", G_CALLBACK (key_pressed_cb));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
  g_object_set (view, "factory", factory, "model", model, NULL);
  g_object_set_data_full (G_OBJECT (view), "muster-growing-list", self, g_object_unref);

  return self;
}

void
muster_growing_list_reset (MusterGrowingList *self)
{
  /* No row may be filled meanwhile from contents that are on their way out. */
  self->n_rows = 0;
  self->limit = self->kind->screenful;
  if (count_slots (self) > self->limit)
    change_slots (self, self->limit, (int) self->limit - (int) count_slots (self));
  muster_list_view_scroll_to (self->view, 0);
}

void
muster_growing_list_update (MusterGrowingList *self, guint n_rows, guint changed_at)
{
  int change = (int) n_rows - (int) self->n_rows;
  gboolean is_scrolled = self->n_rows > 0 && gtk_adjustment_get_value (get_scroll (self)) > 0;
  guint limit = self->limit;

  self->n_rows = n_rows;

  /* The rows in sight keep their slots, and so their place on screen. */
  if (is_scrolled && changed_at < count_slots (self)) {
    change_slots (self, changed_at, MAX (change, (int) changed_at - (int) count_slots (self)));
    limit = MAX (limit, count_slots (self));
  }

  g_ptr_array_foreach (self->bound_items, (GFunc) fill_item, self);
  set_limit (self, limit);
  /* A list that has kept its height says nothing, though there may now be more below. */
  scrolled_cb (self);
}

GtkWidget *
muster_growing_list_reveal (MusterGrowingList *self, guint position)
{
  if (position >= self->n_rows)
    return NULL;

  set_limit (self, MAX (self->limit, position + 1));
  muster_list_view_scroll_to (self->view, position);
  for (guint i = 0; i < self->bound_items->len; i++)
    if (gtk_list_item_get_position (self->bound_items->pdata[i]) == position)
      return gtk_list_item_get_child (self->bound_items->pdata[i]);

  return NULL;
}
