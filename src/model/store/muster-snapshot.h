/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-change.h"
#include "muster-ruleset.h"
#include "muster-state.h"

/* A game at one moment. It shares the game's memory, never changes, and any thread may read it. */
typedef struct {
  MusterPool *pool;
  MusterRuleset *built_in_rules;
  GPtrArray *records; /* in the order of the saved game */
  GPtrArray *events;
  MusterLog log;
  guint revision;
} MusterSnapshot;

static inline const MusterState *
muster_snapshot_get_state (const MusterSnapshot *self)
{
  return self->records->pdata[0];
}

void muster_snapshot_free (MusterSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSnapshot, muster_snapshot_free)
