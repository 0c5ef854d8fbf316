/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-entry.h"

/* The columns that place a man in the army: Regiment, Rank, and from Post to Frontier. */

char *muster_roster_service_dup_cell (MusterGameNames *names,
                                      const MusterSheet *man,
                                      MusterColumn column);

/* Every row's regiment is read before any post, which may be in a regiment that another creates. */
void
muster_roster_service_read (MusterImportRun *run, MusterGameNames *names, MusterRosterEntry *entry);
void muster_roster_service_read_posts (MusterImportRun *run, MusterRosterEntry *entry);

/* All at once, since one row may ask for the post that another gives up. */
void muster_roster_service_write (MusterImportRun *run, GPtrArray *entries);
