/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-columns.h"

/* A roster's cells, sorted into their columns and not yet judged. */

typedef struct {
  int number;
  char *cells[MUSTER_N_COLUMNS]; /* NULL for a column that the file lacks */
} MusterRosterRow;

typedef struct {
  char *name;
  char *headings[MUSTER_N_COLUMNS]; /* as the file has them, or NULL */
  GPtrArray *ignored;               /* the headings that name no column */
  GPtrArray *rows;
} MusterRosterTable;

/* @text is tidy. */
MusterRosterTable *muster_roster_table_read (const char *text, const char *name, GError **error);
void muster_roster_table_free (MusterRosterTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRosterTable, muster_roster_table_free)

/* Puts the place of a cell before the message of @error, and returns FALSE. */
gboolean muster_roster_table_blame (const MusterRosterTable *self,
                                    const MusterRosterRow *row,
                                    MusterColumn column,
                                    GError **error);
