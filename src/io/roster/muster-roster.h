/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* The players' characters as a spreadsheet: see docs/roster.md. */

/* What an import did. */
typedef struct {
  int n_added;
  int n_updated;
  int n_unchanged;
  GStrv notes; /* sentences for the GM, on columns that were ignored or missing */
} MusterRosterImport;

void muster_roster_import_free (MusterRosterImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRosterImport, muster_roster_import_free)

/* "Added 3 characters. Updated 1 character." */
char *muster_roster_import_dup_summary (const MusterRosterImport *self);

/* Adds characters, or updates them by id, in one transaction. A bad row changes nothing, and
 * fails naming row, column and value. @name stands for the file in messages. */
MusterRosterImport *
muster_roster_import (MusterGame *game, GBytes *bytes, const char *name, GError **error);
MusterRosterImport *muster_roster_import_file (MusterGame *game,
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
