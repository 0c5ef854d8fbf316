/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event.h"

/* One record before and after. NULL stands for not existing, so an event is added or removed.
 * Only the fields that differ mean anything: a saved game keeps no others. */
typedef struct {
  const MusterRecord *before;
  const MusterRecord *after;
} MusterChange;

static inline const MusterRecord *
muster_change_get_record (const MusterChange *self)
{
  return self->after ? self->after : self->before;
}

static inline gboolean
muster_change_is_event (const MusterChange *self)
{
  return muster_change_get_record (self)->type == &muster_event_type;
}

/* What one step, or one of the GM's edits, did to the game. Inputs are left out. */
typedef struct {
  gboolean is_step;
  const char *name; /* of an edit, if a script gave it one */
  MusterMonth month;
  const char *step; /* the step itself, or the last one finished before the edit */
  guint n_changes;
  const MusterChange *changes;
  gint64 weight; /* from muster_change_set_weigh() */
} MusterChangeSet;

/* The most that it can take up in a saved game, whichever list of the log it is in. */
static inline gint64
muster_change_set_weigh (const MusterChangeSet *self)
{
  const gint64 tags = 100, change_tags = 20;
  gint64 weight = tags + (self->name ? (gint64) (strlen (self->name) * strlen ("&quot;")) : 0);

  for (const MusterChange *change = self->changes; change < self->changes + self->n_changes;
       change++)
    weight += change_tags + muster_record_weigh (change->before, change->after) +
              muster_record_weigh (change->after, change->before);

  return weight;
}

/* What rewinding works from. The lists hold MusterChangeSet. They live in the game's pool and are
 * never altered, so a copy of this struct is a complete record of the log at that moment. */
typedef struct {
  /* The running month and the last finished one, newest first. */
  const GSList *done;
  /* Edits that a rewind took back, to be applied again at the same point; oldest first. */
  const GSList *waiting;
  /* The steps of a finished month that was rewound, oldest first, for the correction notice. */
  const GSList *replaced;
} MusterLog;

static inline const GSList *
muster_log_prepend (MusterPool *pool, const GSList *list, const MusterChangeSet *set)
{
  return muster_pool_copy (pool, &(GSList){ (gpointer) set, (GSList *) list }, sizeof (GSList));
}
