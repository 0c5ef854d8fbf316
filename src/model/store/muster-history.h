/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-change.h"
#include "muster-journal.h"
#include "muster-store.h"

/* Transactions, undo and redo over a store and a journal. MusterGame is its only user. */
typedef struct _MusterHistory MusterHistory;

MusterHistory *muster_history_new (MusterPool *pool, MusterStore *store, MusterJournal *journal);
void muster_history_free (MusterHistory *self);

/* Transactions nest. The outermost is one entry in the undo list, under @name.
 *
 * @logged describes the step or edit for the log, less its changes. It is NULL for a transaction
 * that only groups others; within one that is logged, nothing is logged again. */
void muster_history_begin (MusterHistory *self, const char *name, const MusterChangeSet *logged);

/* Fails, and rolls back, if a record is not fit to keep. */
gboolean muster_history_commit (MusterHistory *self, GError **error);
void muster_history_rollback (MusterHistory *self);

gboolean muster_history_is_open (const MusterHistory *self);

/* The step being run, or NULL. */
const char *muster_history_get_step (const MusterHistory *self);

/* Call before changing the slot's live record, or whether it exists. */
void muster_history_touch (MusterHistory *self, MusterSlot *slot);

const MusterEvent *muster_history_push_event (MusterHistory *self, const MusterEvent *event);
void muster_history_pop_event (MusterHistory *self);

MusterLog *muster_history_get_log (MusterHistory *self);

gboolean muster_history_undo (MusterHistory *self);
gboolean muster_history_redo (MusterHistory *self);
const char *muster_history_get_undo_name (const MusterHistory *self);
const char *muster_history_get_redo_name (const MusterHistory *self);

/* Empties the undo list, keeping the revision. */
void muster_history_forget (MusterHistory *self);

/* Names the state that the game is in: undo and redo come back to the same number. */
guint muster_history_get_revision (const MusterHistory *self);

/* The bytes that the game takes up when it is saved, or a little more. */
gint64 muster_history_get_weight (const MusterHistory *self);

/* For an upgrade that has altered events in place, before anything else could see them. */
void muster_history_reindex (MusterHistory *self);
