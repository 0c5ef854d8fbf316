/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-import.h"

/* One pass over a file, within a transaction. It goes on past a bad cell, so that the GM hears of
 * them all at once. */
typedef struct {
  MusterGame *game;
  const MusterRosterTable *table;
  MusterLacks *lacks;
  MusterImportResult *result;
  GPtrArray *notes;
} MusterImportRun;

/* Takes @error as the problem of a cell, and returns FALSE. */
gboolean muster_import_run_blame (MusterImportRun *self,
                                  const MusterRosterRow *row,
                                  MusterColumn column,
                                  GError **error);

/* Whether there is so much wrong that the rest is not worth reading. */
gboolean muster_import_run_is_hopeless (const MusterImportRun *self);

/* Counts a row, as unchanged if @text is empty. */
void muster_import_run_count (MusterImportRun *self,
                              const char *name,
                              const char *text,
                              gboolean is_added);

/* The id of what @typed in a cell names, as muster_lacks_resolve() gives it. */
gboolean muster_import_run_resolve (MusterImportRun *self,
                                    const MusterRosterRow *row,
                                    MusterColumn column,
                                    const MusterMention *mention,
                                    const char **id);

void muster_import_run_roster (MusterImportRun *self);
void muster_import_run_ladies (MusterImportRun *self);
void muster_import_run_history (MusterImportRun *self);
