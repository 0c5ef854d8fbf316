/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reading-cache.h"

#include "muster-headings.h"

struct _MusterReadingCache {
  MusterPool *pool;
  MusterGameNames *names;
  MusterGrammar *grammar;
  MusterNameList *headings;
  GHashTable *outcomes; /* by the key that lookup_outcome() makes */
};

/* Of one line in one place. */
typedef struct {
  gboolean is_searched;
  GArray *orders;
  char *reason;
  GPtrArray *guesses;
  int reach; /* the matcher's, afterwards */
} Outcome;

static void
outcome_free (gpointer data)
{
  Outcome *self = data;

  g_clear_pointer (&self->orders, g_array_unref);
  g_clear_pointer (&self->guesses, g_ptr_array_unref);
  g_free (self->reason);
  g_free (self);
}

MusterReadingCache *
muster_reading_cache_new (MusterGame *game, const MusterOrderTable *table)
{
  MusterReadingCache *self = g_new (MusterReadingCache, 1);

  self->pool = muster_pool_new (NULL);
  self->names = muster_game_names_new (game);
  self->grammar = muster_grammar_new (table, self->names, self->pool);
  self->headings = muster_headings_new ();
  self->outcomes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, outcome_free);

  return self;
}

void
muster_reading_cache_free (MusterReadingCache *self)
{
  g_hash_table_unref (self->outcomes);
  muster_name_list_free (self->headings);
  muster_grammar_free (self->grammar);
  muster_game_names_free (self->names);
  muster_pool_unref (self->pool);
  g_free (self);
}

MusterGrammar *
muster_reading_cache_get_grammar (MusterReadingCache *self)
{
  return self->grammar;
}

MusterNameList *
muster_reading_cache_get_headings (MusterReadingCache *self)
{
  return self->headings;
}

/* A blank one the first time. NULL if the outcome depends on other lines' orders. */
static Outcome *
lookup_outcome (MusterReadingCache *self,
                const char *search,
                const MusterMatcher *matcher,
                const MusterLineContext *context,
                int start)
{
  const MusterSheet *writer = self->grammar->writer;
  g_autofree char *key = NULL;

  if (context->previous != NULL || (context->block != NULL && context->block->n_conditions > 0))
    return NULL;

  key = g_strdup_printf ("%s %d %d %d %d %d %d %d %d %s\n%s", search, start, matcher->reach,
                         matcher->section, context->section, context->in_week,
                         context->is_among_orders, context->own_week, context->is_lasting,
                         writer != NULL ? writer->id : "", matcher->line->line);
  if (!g_hash_table_contains (self->outcomes, key))
    g_hash_table_insert (self->outcomes, g_strdup (key), g_new0 (Outcome, 1));

  return g_hash_table_lookup (self->outcomes, key);
}

GArray *
muster_reading_cache_read_line (MusterReadingCache *self,
                                MusterMatcher *matcher,
                                const MusterLineContext *context,
                                int start)
{
  Outcome *outcome = lookup_outcome (self, "read", matcher, context, start);

  if (outcome == NULL)
    return muster_order_line_read (matcher, context, start);

  if (!outcome->is_searched) {
    outcome->orders = muster_order_line_read (matcher, context, start);
    outcome->reach = matcher->reach;
    outcome->is_searched = TRUE;
  }

  matcher->reach = outcome->reach;

  return outcome->orders != NULL ? g_array_ref (outcome->orders) : NULL;
}

char *
muster_reading_cache_explain_line (MusterReadingCache *self,
                                   MusterMatcher *matcher,
                                   const MusterLineContext *context,
                                   int start,
                                   GPtrArray *guesses)
{
  Outcome *outcome = lookup_outcome (self, "explain", matcher, context, start);

  if (outcome == NULL)
    return muster_order_line_explain (matcher, context, start, guesses);

  if (!outcome->is_searched) {
    outcome->guesses = g_ptr_array_new_with_free_func (g_free);
    outcome->reason = muster_order_line_explain (matcher, context, start, outcome->guesses);
    outcome->reach = matcher->reach;
    outcome->is_searched = TRUE;
  }

  matcher->reach = outcome->reach;
  for (guint i = 0; i < outcome->guesses->len; i++)
    if (!g_ptr_array_find_with_equal_func (guesses, outcome->guesses->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (guesses, g_strdup (outcome->guesses->pdata[i]));

  return g_strdup (outcome->reason);
}
