/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-history.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"

typedef struct {
  const char *name;
  MusterChangeSet logged;
  gboolean is_group;
  guint first_change;
  MusterLog log_before;
  gint64 weight_before;
  GError *error;
} Frame;

/* One entry in the undo list. */
typedef struct {
  const char *name;
  guint revision;
  GArray *changes;
  MusterLog log_before;
  MusterLog log_after;
} Action;

struct _MusterHistory {
  MusterPool *pool;
  MusterStore *store;
  MusterJournal *journal;
  MusterLog log;

  GArray *frames;
  GPtrArray *touched;
  GArray *changes;

  GArray *actions;
  guint n_done;
  guint first_revision;
  guint last_revision;
};

static void
clear_action (gpointer data)
{
  g_array_unref (((Action *) data)->changes);
}

static void
clear_frame (gpointer data)
{
  g_clear_error (&((Frame *) data)->error);
}

MusterHistory *
muster_history_new (MusterPool *pool, MusterStore *store, MusterJournal *journal)
{
  MusterHistory *self = g_new0 (MusterHistory, 1);

  self->pool = pool;
  self->store = store;
  self->journal = journal;
  self->frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  self->touched = g_ptr_array_new ();
  self->changes = g_array_new (FALSE, FALSE, sizeof (MusterChange));
  self->actions = g_array_new (FALSE, FALSE, sizeof (Action));
  g_array_set_clear_func (self->frames, clear_frame);
  g_array_set_clear_func (self->actions, clear_action);

  return self;
}

void
muster_history_free (MusterHistory *self)
{
  g_array_unref (self->frames);
  g_ptr_array_unref (self->touched);
  g_array_unref (self->changes);
  g_array_unref (self->actions);
  g_free (self);
}

static Frame *
get_frame (const MusterHistory *self)
{
  return &g_array_index (self->frames, Frame, self->frames->len - 1);
}

/* The outermost open transaction that is not a group. */
static Frame *
find_logged_frame (const MusterHistory *self)
{
  for (guint i = 0; i < self->frames->len; i++)
    if (!g_array_index (self->frames, Frame, i).is_group)
      return &g_array_index (self->frames, Frame, i);

  return NULL;
}

static void
add_change (MusterHistory *self, gconstpointer before, gconstpointer after)
{
  MusterChange change = { before, after };

  g_array_append_val (self->changes, change);
}

static gboolean
settle (MusterHistory *self, gpointer record, gconstpointer previous)
{
  Frame *frame = get_frame (self);

  return muster_record_settle (record, previous, self->pool, frame->error ? NULL : &frame->error);
}

/* Turns whatever was done to live records into changes between kept versions. */
static void
seal (MusterHistory *self)
{
  for (guint i = 0; i < self->touched->len; i++) {
    MusterSlot *slot = self->touched->pdata[i];
    const MusterRecord *version = slot->kept;

    if (!slot->exists && slot->live->type->extends == NULL)
      version = NULL;
    else if (settle (self, slot->live, slot->kept) &&
             (slot->kept == NULL || !muster_record_equal (slot->kept, slot->live)))
      version = muster_pool_copy (self->pool, slot->live, slot->live->type->size);

    if (version != slot->kept)
      add_change (self, slot->kept, version);
    muster_store_restore (self->store, slot, version);
  }

  g_ptr_array_set_size (self->touched, 0);
}

static void
put_version (MusterHistory *self, const MusterChange *change, const MusterRecord *version)
{
  const MusterRecord *record = muster_change_get_record (change);

  if (!muster_change_is_event (change))
    muster_store_restore (
      self->store, muster_store_ensure_slot (self->store, record->type, record->id), version);
  else if (version != NULL)
    muster_journal_push (self->journal, (const MusterEvent *) version);
  else
    muster_journal_pop (self->journal);
}

static void
revert (MusterHistory *self, GArray *changes, guint first)
{
  for (guint i = changes->len; i > first; i--) {
    const MusterChange *change = &g_array_index (changes, MusterChange, i - 1);

    put_version (self, change, change->before);
  }
}

void
muster_history_begin (MusterHistory *self, const char *name, const MusterChangeSet *logged)
{
  Frame frame = { muster_pool_intern (self->pool, name), .is_group = logged == NULL,
                  .log_before = self->log };

  if (muster_history_is_open (self))
    seal (self);

  if (logged != NULL) {
    frame.logged = *logged;
    frame.logged.name = logged->name ? frame.name : NULL;
  }
  frame.first_change = self->changes->len;
  frame.weight_before = muster_history_get_weight (self);
  g_array_append_val (self->frames, frame);
}

static void
log_frame (MusterHistory *self, const Frame *frame)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (MusterChange));
  MusterChangeSet set = frame->logged;

  /* No rewind goes further back than the first step in the log. */
  if (!set.is_step && self->log.done == NULL)
    return;

  for (guint i = frame->first_change; i < self->changes->len; i++) {
    const MusterChange *change = &g_array_index (self->changes, MusterChange, i);

    if (!muster_change_get_record (change)->type->is_input)
      g_array_append_vals (changes, change, 1);
  }

  if (changes->len == 0)
    return;

  set.n_changes = changes->len;
  set.changes = muster_pool_copy (self->pool, changes->data, changes->len * sizeof (MusterChange));
  set.weight = muster_change_set_weigh (&set);
  self->log.done = muster_log_prepend (self->pool, self->log.done,
                                       muster_pool_copy (self->pool, &set, sizeof set));
}

static void
add_action (MusterHistory *self, const Frame *frame)
{
  Action action = { frame->name, ++self->last_revision, self->changes, frame->log_before,
                    self->log };

  g_array_set_size (self->actions, self->n_done++);
  g_array_append_val (self->actions, action);
  self->changes = g_array_new (FALSE, FALSE, sizeof (MusterChange));
}

gboolean
muster_history_commit (MusterHistory *self, GError **error)
{
  Frame *frame;

  g_return_val_if_fail (muster_history_is_open (self), FALSE);

  seal (self);
  frame = get_frame (self);

  if (frame->error == NULL && frame == find_logged_frame (self))
    log_frame (self, frame);

  /* A save is never refused and must open again, so it is the change that is refused. */
  if (frame->error == NULL &&
      muster_history_get_weight (self) > MAX (frame->weight_before, MUSTER_MAX_GAME_BYTES))
    muster_fail (&frame->error, MUSTER_ERROR_LIMIT,
                 _ ("The game is near the limit of 1 GB, and has no room for this"));

  if (frame->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&frame->error));
    muster_history_rollback (self);
    return FALSE;
  }

  if (self->frames->len == 1 &&
      (self->changes->len > 0 || self->log.waiting != frame->log_before.waiting))
    add_action (self, frame);
  g_array_set_size (self->frames, self->frames->len - 1);

  return TRUE;
}

void
muster_history_rollback (MusterHistory *self)
{
  g_return_if_fail (muster_history_is_open (self));

  for (guint i = 0; i < self->touched->len; i++) {
    MusterSlot *slot = self->touched->pdata[i];

    muster_store_restore (self->store, slot, slot->kept);
  }
  g_ptr_array_set_size (self->touched, 0);

  revert (self, self->changes, get_frame (self)->first_change);
  g_array_set_size (self->changes, get_frame (self)->first_change);
  self->log = get_frame (self)->log_before;
  g_array_set_size (self->frames, self->frames->len - 1);
}

gboolean
muster_history_is_open (const MusterHistory *self)
{
  return self->frames->len > 0;
}

const char *
muster_history_get_step (const MusterHistory *self)
{
  const Frame *frame = find_logged_frame (self);

  if (frame == NULL || !frame->logged.is_step)
    return NULL;

  /* A dry run leaves each step open, so the one that is running is the innermost. */
  frame = get_frame (self);
  while (!frame->logged.is_step)
    frame--;

  return frame->logged.step;
}

void
muster_history_touch (MusterHistory *self, MusterSlot *slot)
{
  g_assert (muster_history_is_open (self));

  if (!slot->touched)
    g_ptr_array_add (self->touched, slot);
  muster_store_touch (self->store, slot);
}

const MusterEvent *
muster_history_push_event (MusterHistory *self, const MusterEvent *event)
{
  MusterEvent *kept;

  g_assert (muster_history_is_open (self));

  kept = muster_pool_copy (self->pool, event, sizeof *event);
  kept->type = &muster_event_type;
  if (settle (self, kept, NULL)) {
    muster_journal_push (self->journal, kept);
    add_change (self, NULL, kept);
  }

  return kept;
}

void
muster_history_pop_event (MusterHistory *self)
{
  g_assert (muster_history_is_open (self));

  add_change (self, muster_journal_pop (self->journal), NULL);
}

MusterLog *
muster_history_get_log (MusterHistory *self)
{
  return &self->log;
}

static const Action *
get_action (const MusterHistory *self, guint index)
{
  return &g_array_index (self->actions, Action, index);
}

gboolean
muster_history_undo (MusterHistory *self)
{
  const Action *action;

  if (self->n_done == 0 || muster_history_is_open (self))
    return FALSE;

  action = get_action (self, --self->n_done);
  revert (self, action->changes, 0);
  self->log = action->log_before;

  return TRUE;
}

gboolean
muster_history_redo (MusterHistory *self)
{
  const Action *action;

  if (self->n_done == self->actions->len || muster_history_is_open (self))
    return FALSE;

  action = get_action (self, self->n_done++);
  for (guint i = 0; i < action->changes->len; i++) {
    const MusterChange *change = &g_array_index (action->changes, MusterChange, i);

    put_version (self, change, change->after);
  }
  self->log = action->log_after;

  return TRUE;
}

const char *
muster_history_get_undo_name (const MusterHistory *self)
{
  return self->n_done > 0 ? get_action (self, self->n_done - 1)->name : NULL;
}

const char *
muster_history_get_redo_name (const MusterHistory *self)
{
  return self->n_done < self->actions->len ? get_action (self, self->n_done)->name : NULL;
}

void
muster_history_forget (MusterHistory *self)
{
  self->first_revision = muster_history_get_revision (self);
  self->n_done = 0;
  g_array_set_size (self->actions, 0);
}

void
muster_history_reindex (MusterHistory *self)
{
  const GSList *lists[] = { self->log.done, self->log.waiting, self->log.replaced };

  muster_journal_reindex (self->journal);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const GSList *link = lists[i]; link != NULL; link = link->next)
      ((MusterChangeSet *) link->data)->weight = muster_change_set_weigh (link->data);
}

gint64
muster_history_get_weight (const MusterHistory *self)
{
  const GSList *lists[] = { self->log.done, self->log.waiting, self->log.replaced };
  gint64 weight = muster_store_get_weight (self->store) + muster_journal_get_weight (self->journal);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const GSList *link = lists[i]; link != NULL; link = link->next)
      weight += ((const MusterChangeSet *) link->data)->weight;

  return weight;
}

guint
muster_history_get_revision (const MusterHistory *self)
{
  return self->n_done > 0 ? get_action (self, self->n_done - 1)->revision : self->first_revision;
}
