/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-names.h"
#include "muster-import-run.h"
#include "muster-merit-records.h"
#include "muster-roster-debt.h"

/* A row of a roster, and what it asks for. */
typedef struct {
  const MusterRosterRow *row;
  const MusterSheet *man; /* NULL until a newcomer is added */
  gboolean is_new;
  gboolean is_refused;
  char *before[MUSTER_N_ROSTER_COLUMNS]; /* his cells as an export had them */

  MusterSheet wanted;
  MusterMerit merit;
  const char *title;
  const char *club;
  const char *frontier;
  MusterRosterDebt debt;
  gboolean needs_seat; /* he has given up a post, and takes up his rank's place again */
} MusterRosterEntry;

/* Whether its cell asks for anything. What an export would write never does, however odd a name the
 * GM has given, and though the rest of the row moves him. */
gboolean
muster_roster_entry_speaks (const MusterRosterEntry *self, MusterGame *game, MusterColumn column);

/* Takes @error as the problem of its cell, and returns FALSE. */
static inline gboolean
muster_roster_entry_refuse (MusterRosterEntry *self,
                            MusterImportRun *run,
                            MusterColumn column,
                            GError **error)
{
  self->is_refused = TRUE;

  return muster_import_run_blame (run, self->row, column, error);
}

/* Sets @id to what @typed names, unless the GM leaves that out. */
gboolean muster_roster_entry_resolve (MusterRosterEntry *self,
                                      MusterImportRun *run,
                                      MusterColumn column,
                                      MusterLackKind kind,
                                      const char *typed,
                                      const char **id);

/* A cell of an export, or NULL if it is empty. */
char *muster_roster_dup_cell (MusterGameNames *names, const MusterSheet *man, MusterColumn column);
