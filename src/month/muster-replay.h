/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Making a logged change in a game that may since have gone another way. */

/* Makes @change to @field, or for NULL to the whole record, within a transaction. Returns whether
 * it fitted: a count stayed in range, and anything else held its old value or its new. If it did
 * not, it is made all the same where that can be. */
gboolean
muster_change_apply (MusterGame *game, const MusterChange *change, const MusterField *field);

/* Applies again as much of @edit as still fits. The journal names the rest. */
void muster_replay_edit (MusterGame *game, const MusterChangeSet *edit);

static inline gboolean
muster_event_tells_of_dropped_edit (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_EDIT_DROPPED ||
         event->kind == MUSTER_EVENT_EDIT_PARTLY_DROPPED ||
         event->kind == MUSTER_EVENT_NEWCOMER_DROPPED ||
         event->kind == MUSTER_EVENT_SHEET_EDIT_DROPPED ||
         event->kind == MUSTER_EVENT_UNIT_EDIT_DROPPED;
}

/* What the GM knows @edit by. */
char *muster_replay_dup_edit_label (MusterGame *game, const MusterChangeSet *edit);
