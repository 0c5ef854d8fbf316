/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-import.h"

/* The players' characters as a spreadsheet: see docs/roster.md. */

/* Each is muster_import_apply(), with nothing settled beforehand. */
MusterImportResult *
muster_roster_import (MusterGame *game, GBytes *bytes, const char *name, GError **error);
MusterImportResult *muster_roster_import_file (MusterGame *game,
                                               GFile *file,
                                               GCancellable *cancellable,
                                               GError **error);

/* The players' characters who are still in play, as CSV with a byte-order mark. Importing it
 * changes nothing. */
char *muster_roster_export (MusterGame *game);

gboolean muster_roster_export_file (MusterGame *game,
                                    GFile *file,
                                    GCancellable *cancellable,
                                    GError **error);
