/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pool.h"

#define BLOCK_SIZE ((gsize) 128 * 1024)

struct _MusterPool {
  MusterPool *parent;
  GStringChunk *strings;
  GPtrArray *blocks;
  guint8 *next;
  gsize room;
};

MusterPool *
muster_pool_new (MusterPool *parent)
{
  MusterPool *self = g_atomic_rc_box_new0 (MusterPool);

  self->parent = parent ? muster_pool_ref (parent) : NULL;
  self->strings = g_string_chunk_new (BLOCK_SIZE);
  self->blocks = g_ptr_array_new_with_free_func (g_free);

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
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->blocks);
}

void
muster_pool_unref (MusterPool *self)
{
  g_atomic_rc_box_release_full (self, clear_pool);
}

gpointer
muster_pool_copy (MusterPool *self, gconstpointer data, gsize size)
{
  gsize aligned = (size + sizeof (gpointer) - 1) / sizeof (gpointer) * sizeof (gpointer);
  gpointer copy;

  if (aligned > self->room) {
    self->room = MAX (aligned, BLOCK_SIZE);
    self->next = g_malloc (self->room);
    g_ptr_array_add (self->blocks, self->next);
  }

  copy = self->next;
  self->next += aligned;
  self->room -= aligned;

  return memcpy (copy, data, size);
}

const char *
muster_pool_intern (MusterPool *self, const char *text)
{
  if (text == NULL || *text == '\0')
    return NULL;

  return g_string_chunk_insert_const (self->strings, text);
}
