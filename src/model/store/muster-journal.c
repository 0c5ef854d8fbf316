/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-journal.h"

#include "muster-text.h"

#define N_SHORTCUTS 4096

typedef struct {
  const char *id;
  GPtrArray *events;
} Shortcut;

/* The events of each id. An event's ids are in a pool, where equal strings mostly have one address
 * and none is ever freed, so a history that has been found once is found again by that address. */
typedef struct {
  GHashTable *histories;
  Shortcut shortcuts[N_SHORTCUTS];
} Index;

/* Characters and units are indexed apart, because a player's initials may be a regiment's id. */
struct _MusterJournal {
  GPtrArray *events;
  Index by_character;
  Index by_unit;
  gint64 weight;
};

static GHashTable *
histories_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
}

MusterJournal *
muster_journal_new (void)
{
  MusterJournal *self = g_new0 (MusterJournal, 1);

  self->events = g_ptr_array_new ();
  self->by_character.histories = histories_new ();
  self->by_unit.histories = histories_new ();

  return self;
}

void
muster_journal_free (MusterJournal *self)
{
  g_ptr_array_unref (self->events);
  g_hash_table_unref (self->by_character.histories);
  g_hash_table_unref (self->by_unit.histories);
  g_free (self);
}

static void
clear_index (Index *index)
{
  g_hash_table_remove_all (index->histories);
  memset (index->shortcuts, 0, sizeof index->shortcuts);
}

static GPtrArray *
ensure_history (Index *index, const char *id)
{
  Shortcut *shortcut = &index->shortcuts[GPOINTER_TO_SIZE (id) % N_SHORTCUTS];

  if (shortcut->id != id)
    *shortcut = (Shortcut){ id, g_hash_table_lookup (index->histories, id) };

  if (shortcut->events == NULL) {
    shortcut->events = g_ptr_array_new ();
    g_hash_table_insert (index->histories, (gpointer) id, shortcut->events);
  }

  return shortcut->events;
}

/* Adds @event to the history of @id, or for NULL drops that history's last event. */
static void
update_index (Index *index, const char *id, const MusterEvent *event)
{
  GPtrArray *events;

  if (id == NULL)
    return;

  events = ensure_history (index, id);
  if (event != NULL)
    g_ptr_array_add (events, (gpointer) event);
  else
    g_ptr_array_remove_index (events, events->len - 1);
}

static void
update_indexes (MusterJournal *self, const MusterEvent *subjects, const MusterEvent *event)
{
  update_index (&self->by_character, subjects->who, event);
  if (!muster_same (subjects->other, subjects->who))
    update_index (&self->by_character, subjects->other, event);

  update_index (&self->by_unit, subjects->unit, event);
  if (!muster_same (subjects->other_unit, subjects->unit))
    update_index (&self->by_unit, subjects->other_unit, event);
}

/* What @event adds to a saved journal. A run of events has its month and step written once. */
static gint64
weigh_next (const MusterJournal *self, const MusterEvent *event)
{
  const MusterEvent *last =
    self->events->len > 0 ? self->events->pdata[self->events->len - 1] : NULL;
  MusterEvent dated = { &muster_event_type, .kind = MUSTER_N_EVENT_KINDS, .month = event->month,
                        .step = event->step };

  if (last != NULL && last->month == event->month && muster_same (last->step, event->step))
    return muster_record_weigh (event, &dated);

  return muster_record_weigh (event, NULL) + (gint64) strlen ("  <events>\n  </events>\n");
}

void
muster_journal_push (MusterJournal *self, const MusterEvent *event)
{
  self->weight += weigh_next (self, event);
  g_ptr_array_add (self->events, (gpointer) event);
  update_indexes (self, event, event);
}

const MusterEvent *
muster_journal_pop (MusterJournal *self)
{
  const MusterEvent *event;

  g_return_val_if_fail (self->events->len > 0, NULL);

  event = g_ptr_array_remove_index (self->events, self->events->len - 1);
  update_indexes (self, event, NULL);
  self->weight -= weigh_next (self, event);

  return event;
}

void
muster_journal_reindex (MusterJournal *self)
{
  g_autoptr (GPtrArray) events = self->events;

  self->events = g_ptr_array_sized_new (events->len);
  self->weight = 0;
  clear_index (&self->by_character);
  clear_index (&self->by_unit);
  MUSTER_FOR_EACH (MusterEvent, event, events)
    muster_journal_push (self, event);
}

const GPtrArray *
muster_journal_get_events (const MusterJournal *self)
{
  return self->events;
}

gint64
muster_journal_get_weight (const MusterJournal *self)
{
  return self->weight;
}

static const MusterEvent *
get_event (const MusterJournal *self, guint index)
{
  return self->events->pdata[index];
}

GPtrArray *
muster_journal_list_month (const MusterJournal *self, MusterMonth month)
{
  GPtrArray *events = g_ptr_array_new ();
  guint low = 0, high = self->events->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (get_event (self, middle)->month < month)
      low = middle + 1;
    else
      high = middle;
  }

  for (guint i = low; i < self->events->len && get_event (self, i)->month == month; i++)
    g_ptr_array_add (events, self->events->pdata[i]);

  return events;
}

static GPtrArray *
list_indexed (const Index *index, const char *id)
{
  GPtrArray *events = g_hash_table_lookup (index->histories, id);

  return events ? g_ptr_array_copy (events, NULL, NULL) : g_ptr_array_new ();
}

GPtrArray *
muster_journal_list_for_character (const MusterJournal *self, const char *id)
{
  return list_indexed (&self->by_character, id);
}

GPtrArray *
muster_journal_list_latest_for_character (const MusterJournal *self,
                                          const char *id,
                                          MusterMonth month)
{
  const GPtrArray *history = g_hash_table_lookup (self->by_character.histories, id);
  GPtrArray *events = g_ptr_array_new ();
  guint end = history ? history->len : 0, start = end;

  while (start > 0 && ((const MusterEvent *) history->pdata[start - 1])->month >= month)
    start--;
  for (guint i = start; i < end; i++)
    g_ptr_array_add (events, history->pdata[i]);

  return events;
}

GPtrArray *
muster_journal_list_for_unit (const MusterJournal *self, const char *id)
{
  return list_indexed (&self->by_unit, id);
}

MusterMonth
muster_journal_get_first_month (const MusterJournal *self)
{
  return self->events->len > 0 ? get_event (self, 0)->month : MUSTER_MONTH_NONE;
}

MusterMonth
muster_journal_get_last_month_run (const MusterJournal *self)
{
  for (guint i = self->events->len; i > 0; i--)
    if (get_event (self, i - 1)->step != NULL)
      return get_event (self, i - 1)->month;

  return MUSTER_MONTH_NONE;
}
