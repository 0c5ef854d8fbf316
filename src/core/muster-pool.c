/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pool.h"

#include <sys/mman.h>

#define BLOCK_SIZE ((gsize) 256 * 1024)
#define PAGE_ALIGNMENT 4096

/* Many a pool holds only one reading of orders, and never fills its first blocks. */
#define N_SPARSE_BLOCKS 2

#define FIRST_N_PLACES 128

/* Where the next bytes come from. */
typedef struct {
  guint8 *next;
  gsize room;
} Space;

/* A place in the table of strings. With the hash and the length at hand, a search reads no string
 * but the one that it finds. */
typedef struct {
  const char *text;
  guint32 hash;
  guint32 length;
} Place;

struct _MusterPool {
  MusterPool *parent;
  GPtrArray *blocks;
  Space for_records;
  Space for_strings; /* apart, so that the few that are read most share the processor's cache */

  Place *places;
  gsize n_places; /* a power of two */
  gsize n_strings;
  guint64 salt; /* so that no file can be made of strings that all want one place */
};

MusterPool *
muster_pool_new (MusterPool *parent)
{
  MusterPool *self = g_atomic_rc_box_new0 (MusterPool);

  self->parent = parent ? muster_pool_ref (parent) : NULL;
  self->blocks = g_ptr_array_new_with_free_func (g_aligned_free);
  self->n_places = FIRST_N_PLACES;
  self->places = g_new0 (Place, self->n_places);
  self->salt = GPOINTER_TO_SIZE (self) ^ (guint64) g_get_monotonic_time () << 32;

  return self;
}

MusterPool *
muster_pool_ref (MusterPool *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_pool (gpointer data)
{
  MusterPool *self = data;

  g_clear_pointer (&self->parent, muster_pool_unref);
  g_ptr_array_unref (self->blocks);
  g_free (self->places);
}

void
muster_pool_unref (MusterPool *self)
{
  g_atomic_rc_box_release_full (self, clear_pool);
}

static void
add_block (MusterPool *self, Space *space, gsize needed)
{
  space->room = (needed / BLOCK_SIZE + 1) * BLOCK_SIZE;
  space->next = g_aligned_alloc (1, space->room, PAGE_ALIGNMENT);
  g_ptr_array_add (self->blocks, space->next);

  /* One request for all its pages is quicker than a fault for each, and no harm if it fails. */
#ifdef MADV_POPULATE_WRITE
  if (self->blocks->len > N_SPARSE_BLOCKS)
    madvise (space->next, space->room, MADV_POPULATE_WRITE);
#endif
}

static gpointer
take (MusterPool *self, Space *space, gsize size)
{
  if (size > space->room)
    add_block (self, space, size);

  space->next += size;
  space->room -= size;

  return space->next - size;
}

gpointer
muster_pool_copy (MusterPool *self, gconstpointer data, gsize size)
{
  gsize aligned = (size + sizeof (gpointer) - 1) / sizeof (gpointer) * sizeof (gpointer);

  return memcpy (take (self, &self->for_records, aligned), data, size);
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return hash ^ hash >> 32;
}

/* Takes eight bytes at a time. The last eight may overlap those before. */
static guint32
hash_text (guint64 salt, const char *text, gsize length)
{
  guint64 hash = salt + length, word = 0;

  if (length < sizeof word) {
    for (gsize i = 0; i < length; i++)
      word = word << 8 | (guchar) text[i];
  } else {
    for (gsize i = 0; i + sizeof word < length; i += sizeof word) {
      memcpy (&word, text + i, sizeof word);
      hash = mix (hash, word);
    }
    memcpy (&word, text + length - sizeof word, sizeof word);
  }

  return (guint32) mix (mix (hash, word), 0);
}

/* The place that has the string of @wanted, or else the empty one where it belongs. */
static inline Place *
find_place (MusterPool *self, const Place *wanted)
{
  for (gsize i = wanted->hash;; i++) {
    Place *place = &self->places[i & (self->n_places - 1)];

    if (place->text == NULL || (place->hash == wanted->hash && place->length == wanted->length &&
                                memcmp (place->text, wanted->text, wanted->length) == 0))
      return place;
  }
}

static void
double_places (MusterPool *self)
{
  g_autofree Place *old = self->places;
  gsize n_old = self->n_places;

  self->n_places *= 2;
  self->places = g_new0 (Place, self->n_places);
  for (gsize i = 0; i < n_old; i++)
    if (old[i].text != NULL)
      *find_place (self, &old[i]) = old[i];
}

const char *
muster_pool_intern (MusterPool *self, const char *text)
{
  gsize length = text != NULL ? strlen (text) : 0;
  Place wanted, *place;

  if (length == 0)
    return NULL;

  wanted = (Place){ text, hash_text (self->salt, text, length), (guint32) length };
  place = find_place (self, &wanted);
  if (place->text != NULL)
    return place->text;

  wanted.text = memcpy (take (self, &self->for_strings, length + 1), text, length + 1);
  *place = wanted;
  if (++self->n_strings > self->n_places / 4 * 3)
    double_places (self);

  return wanted.text;
}
