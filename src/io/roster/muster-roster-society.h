/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-entry.h"

/* The columns from Title to Debt due. A game without society has a use for Mistress alone. */

/* The names of the clubs or the titles. */
MusterNameList *muster_roster_society_learn (MusterGame *game, const MusterRecordType *type);

/* An empty cell is NULL. */
char *
muster_roster_society_dup_cell (MusterGame *game, const MusterSheet *man, MusterColumn column);

/* Importing: read every row, check that no lady would have two lovers, and then write each. */
void muster_roster_society_read (MusterImportRun *run, MusterRosterEntry *entry);
void muster_roster_society_check (MusterImportRun *run, GPtrArray *entries);
void muster_roster_society_write (MusterImportRun *run, MusterRosterEntry *entry);

/* Notes the columns that the game has no use for. */
void muster_roster_society_add_notes (MusterImportRun *run);
