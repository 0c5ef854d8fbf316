/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-store.h"

#include "muster-text.h"

typedef struct {
  const MusterRecordType *type;
  GHashTable *slots;
  GPtrArray *existing; /* slots, in order of id */
  GPtrArray *current;  /* those of them that are current, or touched and so may be */
  guint generation;
} Shelf;

struct _MusterStore {
  MusterPool *pool;
  Shelf *shelves;
  gint64 weight;
};

MusterStore *
muster_store_new (MusterPool *pool)
{
  MusterStore *self = g_new0 (MusterStore, 1);
  GArray *shelves = g_array_new (TRUE, TRUE, sizeof (Shelf));

  for (int i = 0; muster_record_types[i] != NULL; i++) {
    Shelf shelf = { muster_record_types[i], g_hash_table_new (g_str_hash, g_str_equal),
                    g_ptr_array_new (), g_ptr_array_new () };

    g_array_append_val (shelves, shelf);
  }

  self->pool = pool;
  self->shelves = (Shelf *) g_array_free (shelves, FALSE);

  return self;
}

void
muster_store_free (MusterStore *self)
{
  for (Shelf *shelf = self->shelves; shelf->type != NULL; shelf++) {
    g_hash_table_unref (shelf->slots);
    g_ptr_array_unref (shelf->existing);
    g_ptr_array_unref (shelf->current);
  }

  g_free (self->shelves);
  g_free (self);
}

static Shelf *
get_shelf (MusterStore *self, const MusterRecordType *type)
{
  for (Shelf *shelf = self->shelves; shelf->type != NULL; shelf++)
    if (shelf->type == type)
      return shelf;

  g_error ("%s is not in muster_record_types", type->name);
}

static const char *
get_id_at (GPtrArray *slots, guint index)
{
  return ((MusterSlot *) slots->pdata[index])->live->id;
}

/* The place of the first record whose id is not before @id. */
static guint
find_place (GPtrArray *slots, const char *id)
{
  guint low = 0, high = slots->len;

  /* A file lists its records in order. */
  if (high == 0 || strcmp (get_id_at (slots, high - 1), id) < 0)
    return high;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (strcmp (get_id_at (slots, middle), id) < 0)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

static void
set_listed (GPtrArray *slots, MusterSlot *slot, gboolean *is_listed, gboolean listed)
{
  if (*is_listed == listed)
    return;

  *is_listed = listed;
  if (listed)
    g_ptr_array_insert (slots, (int) find_place (slots, slot->live->id), slot);
  else
    g_ptr_array_remove_index (slots, find_place (slots, slot->live->id));
}

gconstpointer
muster_store_lookup (MusterStore *self, const MusterRecordType *type, const char *id)
{
  MusterSlot *slot;

  if (id == NULL)
    return NULL;
  if (type->extends != NULL)
    return muster_store_ensure_slot (self, type, id)->live;

  slot = g_hash_table_lookup (get_shelf (self, type)->slots, id);

  return slot && slot->exists ? slot->live : NULL;
}

MusterSlot *
muster_store_ensure_slot (MusterStore *self, const MusterRecordType *type, const char *id)
{
  static const MusterRecordBuffer blank = { .bytes = { 0 } };
  Shelf *shelf = get_shelf (self, type);
  MusterSlot *slot = g_hash_table_lookup (shelf->slots, id);

  if (slot == NULL) {
    slot = muster_pool_copy (self->pool, &blank, sizeof *slot);
    slot->live = muster_pool_copy (self->pool, &blank, type->size);
    slot->live->type = type;
    slot->live->id = muster_pool_copy (self->pool, id, strlen (id) + 1);
    if (type->extends != NULL)
      slot->kept = muster_pool_copy (self->pool, slot->live, type->size);
    g_hash_table_insert (shelf->slots, (gpointer) slot->live->id, slot);
  }

  return slot;
}

void
muster_store_set_exists (MusterStore *self, MusterSlot *slot, gboolean exists)
{
  const MusterRecordType *type = slot->live->type;
  Shelf *shelf = get_shelf (self, type);

  shelf->generation++;
  set_listed (shelf->existing, slot, &slot->exists, exists);
  if (type->is_current != NULL)
    set_listed (shelf->current, slot, &slot->is_current,
                exists && (slot->touched || type->is_current (slot->live)));
}

void
muster_store_touch (MusterStore *self, MusterSlot *slot)
{
  slot->touched = TRUE;
  muster_store_set_exists (self, slot, slot->exists);
}

guint
muster_store_get_generation (MusterStore *self, const MusterRecordType *type)
{
  return get_shelf (self, type)->generation;
}

gint64
muster_store_get_weight (MusterStore *self)
{
  return self->weight;
}

GPtrArray *
muster_store_list_current (MusterStore *self, const MusterRecordType *type)
{
  GPtrArray *slots = get_shelf (self, type)->current;
  GPtrArray *records = g_ptr_array_sized_new (slots->len);

  MUSTER_FOR_EACH (MusterSlot, slot, slots) {
    if (!slot->touched || type->is_current (slot->live))
      g_ptr_array_add (records, slot->live);
  }

  return records;
}

/* NULL for a version that a saved game leaves out. */
static const MusterRecord *
get_saved (const MusterRecord *version)
{
  return version && version->type->extends && muster_record_is_blank (version) ? NULL : version;
}

void
muster_store_restore (MusterStore *self, MusterSlot *slot, const MusterRecord *version)
{
  if (version != NULL)
    memcpy (slot->live, version, version->type->size);

  if (version != slot->kept)
    self->weight += muster_record_weigh (get_saved (version), NULL) -
                    muster_record_weigh (get_saved (slot->kept), NULL);

  slot->kept = version;
  slot->touched = FALSE;
  muster_store_set_exists (self, slot, get_saved (version) != NULL);
}

GPtrArray *
muster_store_list (MusterStore *self, const MusterRecordType *type, const char *prefix)
{
  Shelf *shelf = get_shelf (self, type);
  GPtrArray *records = g_ptr_array_sized_new (prefix ? 0 : shelf->existing->len);

  for (guint i = prefix ? find_place (shelf->existing, prefix) : 0; i < shelf->existing->len; i++) {
    if (prefix != NULL && !g_str_has_prefix (get_id_at (shelf->existing, i), prefix))
      break;
    g_ptr_array_add (records, ((MusterSlot *) shelf->existing->pdata[i])->live);
  }

  return records;
}

void
muster_store_collect (MusterStore *self, GPtrArray *versions)
{
  for (Shelf *shelf = self->shelves; shelf->type != NULL; shelf++) {
    MUSTER_FOR_EACH (MusterSlot, slot, shelf->existing) {
      if (slot->kept != NULL)
        g_ptr_array_add (versions, (gpointer) slot->kept);
    }
  }
}
