/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-snapshot.h"

MusterSnapshot *
muster_snapshot_ref (MusterSnapshot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_snapshot (gpointer data)
{
  MusterSnapshot *self = data;

  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->events);
  muster_ruleset_unref (self->built_in_rules);
  muster_pool_unref (self->pool);
}

void
muster_snapshot_unref (MusterSnapshot *self)
{
  g_atomic_rc_box_release_full (self, clear_snapshot);
}
