/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-pool.h"
#include "muster-table.h"

/* Reads a file of rule tables into @pool, and appends them to @tables. */
gboolean muster_ruleset_read (GInputStream *stream,
                              const char *name,
                              MusterPool *pool,
                              GPtrArray *tables,
                              GError **error);
