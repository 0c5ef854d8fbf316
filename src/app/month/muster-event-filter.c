/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-filter.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"
#include "muster-sheet.h"
#include "muster-terms.h"

static gboolean
is_player (MusterGame *game, const char *id)
{
  const MusterSheet *man = muster_sheet_lookup (game, id);

  return man != NULL && !man->is_npc;
}

gboolean
muster_event_concerns_player (MusterGame *game, const MusterEvent *event)
{
  return is_player (game, event->who) || is_player (game, event->other);
}

GPtrArray *
muster_events_list_in_step (const GPtrArray *events, const char *step)
{
  GPtrArray *kept = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_same (event->step, step))
      g_ptr_array_add (kept, (gpointer) event);
  }

  return kept;
}

GPtrArray *
muster_events_list_edits_last (const GPtrArray *events)
{
  GPtrArray *sorted = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->step != NULL)
      g_ptr_array_add (sorted, (gpointer) event);
  }
  g_ptr_array_extend_and_steal (sorted, muster_events_list_in_step (events, NULL));

  return sorted;
}

static gboolean
matches (MusterGame *game, const MusterEvent *event, GStrv words)
{
  g_autofree char *sentence = muster_event_dup_text (game, event);
  g_autofree char *text = g_strjoin (
    " ", sentence, event->outcome ? muster_term_get_label_or_word (event->outcome) : "",
    event->overruled ? _ ("Overruled") : "", muster_event_get_subject (event), event->unit, NULL);
  g_autofree char *folded = muster_text_fold (text);

  for (int i = 0; words[i] != NULL; i++)
    if (strstr (folded, words[i]) == NULL)
      return FALSE;

  return TRUE;
}

GPtrArray *
muster_events_list_matching (MusterGame *game, const GPtrArray *events, const char *search)
{
  g_autofree char *folded = muster_text_fold (search);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GPtrArray *kept = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (matches (game, event, words))
      g_ptr_array_add (kept, (gpointer) event);
  }

  return kept;
}

/* A roll and the news that follows from it share a man, a step and a topic. */
static guint
hash_matter (gconstpointer event)
{
  return g_str_hash (muster_event_get_subject (event)) + muster_event_get_topic (event);
}

static gboolean
is_same_matter (gconstpointer a, gconstpointer b)
{
  return muster_same (muster_event_get_subject (a), muster_event_get_subject (b)) &&
         muster_same (((const MusterEvent *) a)->step, ((const MusterEvent *) b)->step) &&
         muster_event_get_topic (a) == muster_event_get_topic (b);
}

GPtrArray *
muster_events_list_notable (MusterGame *game, const GPtrArray *events)
{
  g_autoptr (GHashTable) notable = g_hash_table_new (hash_matter, is_same_matter);
  GPtrArray *kept = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!muster_event_is_roll (event) || event->overruled || event->who == NULL ||
        muster_event_concerns_player (game, event))
      g_hash_table_add (notable, (gpointer) event);
  }

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (g_hash_table_contains (notable, event))
      g_ptr_array_add (kept, (gpointer) event);
  }

  return kept;
}

GPtrArray *
muster_events_list_decisions_with_facts (const GPtrArray *events)
{
  g_autoptr (GHashTable) subjects = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = events->len; i > 0; i--) {
    const MusterEvent *event = events->pdata[i - 1];
    const char *subject = muster_event_get_subject (event);

    if (muster_event_is_decision (event))
      g_hash_table_add (subjects, (gpointer) subject);
    if (g_hash_table_contains (subjects, subject))
      g_ptr_array_insert (kept, 0, (gpointer) event);
  }

  return kept;
}
