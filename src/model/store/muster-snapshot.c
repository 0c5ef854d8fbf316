/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-snapshot.h"

void
muster_snapshot_free (MusterSnapshot *self)
{
  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->events);
  muster_ruleset_unref (self->built_in_rules);
  muster_pool_unref (self->pool);
  g_free (self);
}
