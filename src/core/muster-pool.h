/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Memory that lives as long as a game: its strings and every version of its records.
 *
 * Nothing in a pool moves or is freed, so undo, the journal and snapshots share it by pointer.
 * One thread adds to a pool; any thread that holds a reference may read what is already there. */
typedef struct _MusterPool MusterPool;

/* A pool keeps its @parent alive, so a copy of a game can go on using the original's memory. */
MusterPool *muster_pool_new (MusterPool *parent);
MusterPool *muster_pool_ref (MusterPool *self);
void muster_pool_unref (MusterPool *self);

gpointer muster_pool_copy (MusterPool *self, gconstpointer data, gsize size);

/* Returns the pool's one copy of @text, or NULL for NULL or an empty string. */
const char *muster_pool_intern (MusterPool *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPool, muster_pool_unref)
