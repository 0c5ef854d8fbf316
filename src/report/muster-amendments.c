/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-amendments.h"

/* What an event makes of one matter on a sheet. */
typedef struct {
  const char *matter;
  const char *before;
  const char *after;
} Amendment;

/* Those of one matter so far. */
typedef struct {
  const char *before;
  gint64 crowns;
  guint last;
} Run;

/* Its matter is NULL if @event is none. */
static Amendment
read_amendment (const MusterEvent *event)
{
  Amendment texts = { NULL, event->other_text, event->text };

  if (event->kind == MUSTER_EVENT_FATE_SET && event->text != NULL)
    texts.matter = "fate";
  if (event->occasion != MUSTER_OCCASION_AMENDMENT)
    return texts;

  switch (event->kind) {
  case MUSTER_EVENT_SHEET_EDITED:
    texts.matter = event->what;
    return texts;
  case MUSTER_EVENT_DEBT_SET:
    texts.matter = event->record;
    return texts;
  case MUSTER_EVENT_ENLISTED:
  case MUSTER_EVENT_RANK_SET:
  case MUSTER_EVENT_LEFT_ARMY:
    texts.matter = "rank";
    return texts;
  case MUSTER_EVENT_PURSE_CORRECTED:
    return (Amendment){ "cash" };
  case MUSTER_EVENT_POSTED:
    return (Amendment){ "post", NULL, event->post };
  case MUSTER_EVENT_UNPOSTED:
    return (Amendment){ "post", event->post, NULL };
  case MUSTER_EVENT_LADY_WON:
    return (Amendment){ "lady", NULL, event->record };
  case MUSTER_EVENT_LADY_LEFT:
    return (Amendment){ "lady", event->record, NULL };
  default:
    return texts;
  }
}

/* The one line that stands for @run, of which @event is the last; or NULL. */
static MusterEvent *
sum_up (MusterGame *game, const Run *run, const MusterEvent *event)
{
  MusterEvent sum = *event;

  if (run->crowns == 0 && muster_same (run->before, read_amendment (event).after))
    return NULL;
  if (run->crowns == event->crowns)
    return (MusterEvent *) event;

  sum.crowns = (int) CLAMP (run->crowns, -G_MAXINT, G_MAXINT);

  return muster_pool_copy (muster_game_get_pool (game), &sum, sizeof sum);
}

void
muster_amendments_fold (MusterGame *game, GPtrArray *events)
{
  g_autoptr (GHashTable) runs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  int n_kept = 0;

  for (guint i = 0; i < events->len; i++) {
    const MusterEvent *event = events->pdata[i];
    Amendment amendment = read_amendment (event);
    g_autofree char *key = NULL;
    Run *run;

    /* What a step has done since is no part of an amendment. */
    if (event->step != NULL)
      g_hash_table_remove_all (runs);
    if (event->step != NULL || amendment.matter == NULL)
      continue;

    key = g_strdup_printf ("%d|%s|%s", event->month, event->who, amendment.matter);
    run = g_hash_table_lookup (runs, key);
    if (run == NULL) {
      run = g_memdup2 (&(Run){ amendment.before }, sizeof (Run));
      g_hash_table_insert (runs, g_steal_pointer (&key), run);
    } else {
      events->pdata[run->last] = NULL;
    }

    run->crowns += event->crowns;
    run->last = i;
    events->pdata[i] = sum_up (game, run, event);
  }

  for (guint i = 0; i < events->len; i++)
    if (events->pdata[i] != NULL)
      events->pdata[n_kept++] = events->pdata[i];
  g_ptr_array_set_size (events, n_kept);
}
