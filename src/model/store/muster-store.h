/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-record-types.h"

/* The records of one game, by type and id. Only transactions and the loader change a store.
 *
 * Each record has a live struct, whose address never changes, and a kept version, which never
 * changes at all. Undo and snapshots hold kept versions. */
typedef struct _MusterStore MusterStore;

typedef struct {
  MusterRecord *live;
  const MusterRecord *kept; /* NULL until the record's first transaction ends, or once removed */
  gboolean exists;          /* a blank extension does not, though it has a kept version */
  gboolean touched;         /* the live struct may differ from the kept version */
  gboolean is_current;
} MusterSlot;

MusterStore *muster_store_new (MusterPool *pool);
void muster_store_free (MusterStore *self);

/* The live record, if it exists or is an extension. @id may be NULL. */
gconstpointer muster_store_lookup (MusterStore *self, const MusterRecordType *type, const char *id);

MusterSlot *
muster_store_ensure_slot (MusterStore *self, const MusterRecordType *type, const char *id);
void muster_store_set_exists (MusterStore *self, MusterSlot *slot, gboolean exists);

/* Makes @version both kept and live. NULL removes the record. */
void muster_store_restore (MusterStore *self, MusterSlot *slot, const MusterRecord *version);

/* The live records whose ids start with @prefix, which may be NULL, in order of id. The order
 * does not depend on the game's past, so a month runs the same before and after reopening. */
GPtrArray *muster_store_list (MusterStore *self, const MusterRecordType *type, const char *prefix);

/* The same for those that their type calls current, at a cost that the others do not add to. */
GPtrArray *muster_store_list_current (MusterStore *self, const MusterRecordType *type);

/* Notes that the slot's live record is about to change. */
void muster_store_touch (MusterStore *self, MusterSlot *slot);

/* A number that is different whenever a record of @type may have changed. */
guint muster_store_get_generation (MusterStore *self, const MusterRecordType *type);

/* The sum of muster_record_weigh() over the kept versions. */
gint64 muster_store_get_weight (MusterStore *self);

/* Appends the kept version of every record to @versions, in the order of the saved game. */
void muster_store_collect (MusterStore *self, GPtrArray *versions);
