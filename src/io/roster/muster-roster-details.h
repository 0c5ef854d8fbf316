/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-entry.h"

/* The columns from Brevet on, each of which is one thing on his sheet. */

char *
muster_roster_details_dup_cell (MusterGame *game, const MusterSheet *man, MusterColumn column);

/* Whether he has anything there that a file without the column would lose. */
gboolean
muster_roster_details_is_needed (MusterGame *game, const MusterSheet *man, MusterColumn column);

void muster_roster_details_write (MusterImportRun *run, MusterRosterEntry *entry);
