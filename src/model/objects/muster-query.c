/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-query.h"

#include "muster-entity-private.h"

#define MUSTER_TYPE_QUERY (muster_query_get_type ())

G_DECLARE_FINAL_TYPE (MusterQuery, muster_query, MUSTER, QUERY, GObject)

struct _MusterQuery {
  GObject parent_instance;

  MusterGame *game;
  GType item_type;
  MusterQueryFunc func;
  gconstpointer data;
  GPtrArray *records;
};

static GType
muster_query_get_item_type (GListModel *model)
{
  return MUSTER_QUERY (model)->item_type;
}

static guint
muster_query_get_n_items (GListModel *model)
{
  return MUSTER_QUERY (model)->records->len;
}

static gpointer
muster_query_get_item (GListModel *model, guint position)
{
  MusterQuery *self = MUSTER_QUERY (model);

  if (position >= self->records->len)
    return NULL;

  return g_object_ref (muster_game_wrap (self->game, self->records->pdata[position]));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = muster_query_get_item_type;
  iface->get_n_items = muster_query_get_n_items;
  iface->get_item = muster_query_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterQuery,
                               muster_query,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
muster_query_finalize (GObject *object)
{
  MusterQuery *self = MUSTER_QUERY (object);

  g_ptr_array_unref (self->records);
  g_object_unref (self->game);

  G_OBJECT_CLASS (muster_query_parent_class)->finalize (object);
}

static void
muster_query_class_init (MusterQueryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_query_finalize;
}

static void
muster_query_init (MusterQuery *self)
{
}

static void
splice (MusterQuery *self, guint position, guint n_removed, gpointer *added, guint n_added)
{
  if (n_removed == 0 && n_added == 0)
    return;

  g_ptr_array_remove_range (self->records, position, n_removed);
  for (guint i = 0; i < n_added; i++)
    g_ptr_array_insert (self->records, (int) (position + i), added[i]);
  g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

static GHashTable *
collect (GPtrArray *records)
{
  GHashTable *set = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < records->len; i++)
    g_hash_table_add (set, records->pdata[i]);

  return set;
}

/* Rows that stay are left alone, so that they keep their selection and stay expanded. */
static void
become (MusterQuery *self, GPtrArray *wanted)
{
  g_autoptr (GHashTable) had = collect (self->records);
  g_autoptr (GHashTable) staying = collect (wanted);
  GPtrArray *records = self->records;

  for (guint at = 0; at < wanted->len || at < records->len;) {
    guint n_gone = 0, n_new = 0;

    while (at + n_gone < records->len &&
           !g_hash_table_contains (staying, records->pdata[at + n_gone]))
      n_gone++;
    while (at + n_new < wanted->len && !g_hash_table_contains (had, wanted->pdata[at + n_new]))
      n_new++;

    if (n_gone > 0 || n_new > 0) {
      splice (self, at, n_gone, n_new > 0 ? wanted->pdata + at : NULL, n_new);
      at += n_new;
    } else if (records->pdata[at] == wanted->pdata[at]) {
      at++;
    } else {
      /* It has moved down the list, and comes back as a new row. */
      g_hash_table_remove (had, records->pdata[at]);
      splice (self, at, 1, NULL, 0);
    }
  }
}

void
muster_query_refresh (GListModel *query)
{
  MusterQuery *self = g_object_ref (MUSTER_QUERY (query));
  g_autoptr (GPtrArray) wanted = self->func (self->game, self->data);

  if (wanted->len != self->records->len ||
      (wanted->len > 0 &&
       memcmp (wanted->pdata, self->records->pdata, wanted->len * sizeof (gpointer)) != 0))
    become (self, wanted);
  g_object_unref (self);
}

GListModel *
muster_query_new (MusterGame *game, GType item_type, MusterQueryFunc func, gconstpointer data)
{
  MusterQuery *self = g_object_new (MUSTER_TYPE_QUERY, NULL);

  self->game = g_object_ref (game);
  self->item_type = item_type;
  self->func = func;
  self->data = data;
  self->records = func (game, data);
  g_signal_connect_object (game, "changed", G_CALLBACK (muster_query_refresh), self,
                           G_CONNECT_SWAPPED);

  return G_LIST_MODEL (self);
}
