/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-lack.h"
#include "muster-roster-reader.h"

/* A spreadsheet on its way into a game, with what the GM has settled about it: see docs/roster.md.
 */
typedef struct {
  MusterRosterTable *table;
  MusterLacks *lacks;
} MusterImport;

typedef struct {
  char *name;
  char *text; /* what is new of him or her */
  gboolean is_added;
} MusterImportLine;

/* What an import did, or would do. */
typedef struct {
  MusterImportKind kind;
  int n_added;
  int n_updated;
  int n_unchanged;
  GPtrArray *lines;    /* of MusterImportLine */
  GPtrArray *problems; /* of GError, each naming its cell; those of the lacks are not among them */
  GStrv notes;         /* sentences for the GM, such as on columns that were ignored or missing */
} MusterImportResult;

/* @name stands for the file in messages. */
MusterImport *muster_import_new (GBytes *bytes, const char *name, GError **error);
MusterImport *muster_import_load (GFile *file, GCancellable *cancellable, GError **error);
void muster_import_free (MusterImport *self);

/* Changes nothing in @game, and brings the lacks up to date. */
MusterImportResult *muster_import_preview (MusterImport *self, MusterGame *game);

/* One transaction. With any problem or unsettled lack it changes nothing, and fails naming each. */
MusterImportResult *muster_import_apply (MusterImport *self, MusterGame *game, GError **error);

/* "The column Notes was ignored.", or NULL. */
char *muster_import_dup_ignored (const MusterImport *self);

/* "Added 3 characters. Updated 1 character." */
char *muster_import_result_dup_summary (const MusterImportResult *self);
void muster_import_result_free (MusterImportResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterImport, muster_import_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterImportResult, muster_import_result_free)
