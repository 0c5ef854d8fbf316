/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reading-cache.h"

struct _MusterReadingCache {
  MusterGameNames *names;
  GHashTable *unread;    /* Failure, by dup_key() */
  GHashTable *explained; /* the same, with a reason */
};

typedef struct {
  int reach;
  char *reason;
  GPtrArray *guesses;
} Failure;

static void
failure_free (gpointer data)
{
  Failure *self = data;

  g_free (self->reason);
  g_clear_pointer (&self->guesses, g_ptr_array_unref);
  g_free (self);
}

MusterReadingCache *
muster_reading_cache_new (MusterGame *game)
{
  MusterReadingCache *self = g_new (MusterReadingCache, 1);

  self->names = muster_game_names_new (game);
  self->unread = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, failure_free);
  self->explained = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, failure_free);

  return self;
}

void
muster_reading_cache_free (MusterReadingCache *self)
{
  muster_game_names_free (self->names);
  g_hash_table_unref (self->unread);
  g_hash_table_unref (self->explained);
  g_free (self);
}

MusterGameNames *
muster_reading_cache_get_names (MusterReadingCache *self)
{
  return self->names;
}

/* All that the outcome depends on, or NULL if that includes other lines' orders. */
static char *
dup_key (const MusterMatcher *matcher, const MusterLineContext *context, int start)
{
  const MusterSheet *writer = matcher->grammar->writer;

  if (context->previous != NULL || (context->block != NULL && context->block->n_conditions > 0))
    return NULL;

  return g_strdup_printf ("%d %d %d %d %d %d %d %d %s\n%s", start, matcher->reach, matcher->section,
                          context->section, context->in_week, context->is_among_orders,
                          context->own_week, context->is_lasting, writer != NULL ? writer->id : "",
                          matcher->line->line);
}

static const Failure *
recall (GHashTable *failures, const char *key, MusterMatcher *matcher)
{
  const Failure *failure = key != NULL ? g_hash_table_lookup (failures, key) : NULL;

  if (failure != NULL)
    matcher->reach = failure->reach;

  return failure;
}

static Failure *
remember (GHashTable *failures, const char *key, const MusterMatcher *matcher)
{
  Failure *failure = g_new0 (Failure, 1);

  failure->reach = matcher->reach;
  g_hash_table_insert (failures, g_strdup (key), failure);

  return failure;
}

GArray *
muster_reading_cache_read_line (MusterReadingCache *self,
                                MusterMatcher *matcher,
                                const MusterLineContext *context,
                                int start)
{
  g_autofree char *key = dup_key (matcher, context, start);
  GArray *orders;

  if (recall (self->unread, key, matcher) != NULL)
    return NULL;

  orders = muster_order_line_read (matcher, context, start);
  if (orders == NULL && key != NULL)
    remember (self->unread, key, matcher);

  return orders;
}

char *
muster_reading_cache_explain_line (MusterReadingCache *self,
                                   MusterMatcher *matcher,
                                   const MusterLineContext *context,
                                   int start,
                                   GPtrArray *guesses)
{
  g_autofree char *key = dup_key (matcher, context, start);
  const Failure *failure = recall (self->explained, key, matcher);

  if (key == NULL)
    return muster_order_line_explain (matcher, context, start, guesses);

  if (failure == NULL) {
    GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
    char *reason = muster_order_line_explain (matcher, context, start, found);
    Failure *added = remember (self->explained, key, matcher);

    added->reason = reason;
    added->guesses = found;
    failure = added;
  }

  for (guint i = 0; i < failure->guesses->len; i++)
    if (!g_ptr_array_find_with_equal_func (guesses, failure->guesses->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (guesses, g_strdup (failure->guesses->pdata[i]));

  return g_strdup (failure->reason);
}
