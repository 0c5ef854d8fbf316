/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-columns.h"

/* A file's cells, sorted into their columns and not yet judged. */

typedef struct {
  int number;
  GStrv typed;                         /* in the file's order */
  const char *cells[MUSTER_N_COLUMNS]; /* NULL for a column that the file lacks */
} MusterRosterRow;

typedef struct {
  char *name;
  MusterImportKind kind;
  int header_number;
  GStrv header; /* short enough to quote */
  int *columns; /* for each heading, its MusterColumn or MUSTER_NO_COLUMN */
  const char *headings[MUSTER_N_COLUMNS]; /* as the file has them, or NULL */
  GPtrArray *rows;
} MusterRosterTable;

/* @text is tidy. Its headings say what kind of file it is. */
MusterRosterTable *muster_roster_table_read (const char *text, const char *name, GError **error);
void muster_roster_table_free (MusterRosterTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRosterTable, muster_roster_table_free)

/* Reads the headings afresh, as those of @kind. */
void muster_roster_table_set_kind (MusterRosterTable *self, MusterImportKind kind);

/* Has the file's column at @place stand for @column, in place of any other that did. */
void muster_roster_table_assign (MusterRosterTable *self, guint place, int column);

/* The first cell at @place that is not empty, or NULL. */
const char *muster_roster_table_get_sample (const MusterRosterTable *self, guint place);

/* Fails if two columns mean the same, or one that its kind needs is missing. */
gboolean muster_roster_table_check (const MusterRosterTable *self, GError **error);

/* Puts the place of a cell before the message of @error, and returns FALSE. */
gboolean muster_roster_table_blame (const MusterRosterTable *self,
                                    const MusterRosterRow *row,
                                    MusterColumn column,
                                    GError **error);
