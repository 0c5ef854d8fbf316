/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-import-run.h"
#include "muster-roster.h"
#include "muster-user-text.h"

#define MAX_PROBLEMS 50

static MusterImport *
import_new (const char *text, const char *name, GError **error)
{
  MusterRosterTable *table = text ? muster_roster_table_read (text, name, error) : NULL;

  return table ? g_memdup2 (&(MusterImport){ table, muster_lacks_new () }, sizeof (MusterImport))
               : NULL;
}

MusterImport *
muster_import_new (GBytes *bytes, const char *name, GError **error)
{
  g_autofree char *text = muster_user_text_decode (bytes, name, MUSTER_USER_TEXT_ROSTER, error);

  return import_new (text, name, error);
}

MusterImport *
muster_import_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *text = muster_user_text_load (file, MUSTER_USER_TEXT_ROSTER, cancellable, error);
  g_autofree char *name = muster_user_text_dup_name (file);

  return import_new (text, name, error);
}

void
muster_import_free (MusterImport *self)
{
  muster_roster_table_free (self->table);
  muster_lacks_free (self->lacks);
  g_free (self);
}

gboolean
muster_import_run_blame (MusterImportRun *self,
                         const MusterRosterRow *row,
                         MusterColumn column,
                         GError **error)
{
  muster_roster_table_blame (self->table, row, column, error);
  g_ptr_array_add (self->result->problems, g_steal_pointer (error));

  return FALSE;
}

gboolean
muster_import_run_is_hopeless (const MusterImportRun *self)
{
  return self->result->problems->len + muster_lacks_count_unsettled (self->lacks) >= MAX_PROBLEMS;
}

void
muster_import_run_count (MusterImportRun *self,
                         const char *name,
                         const char *text,
                         gboolean is_added)
{
  MusterImportResult *result = self->result;

  if (!is_added && *text == '\0') {
    result->n_unchanged++;
    return;
  }

  *(is_added ? &result->n_added : &result->n_updated) += 1;
  g_ptr_array_add (result->lines,
                   g_memdup2 (&(MusterImportLine){ g_strdup (name), g_strdup (text), is_added },
                              sizeof (MusterImportLine)));
}

gboolean
muster_import_run_resolve (MusterImportRun *self,
                           const MusterRosterRow *row,
                           MusterColumn column,
                           const MusterMention *mention,
                           const char **id)
{
  MusterLack *lack = muster_lacks_resolve (self->lacks, mention, id);

  if (lack != NULL && lack->n_rows == 1)
    muster_roster_table_blame (self->table, row, column, &lack->problem);

  return lack == NULL;
}

static void
free_line (gpointer data)
{
  MusterImportLine *line = data;

  g_free (line->name);
  g_free (line->text);
  g_free (line);
}

char *
muster_import_dup_ignored (const MusterImport *self)
{
  g_autoptr (GPtrArray) ignored = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; self->table->header[i] != NULL; i++)
    if (self->table->columns[i] == MUSTER_NO_COLUMN && *self->table->header[i] != '\0')
      g_ptr_array_add (ignored, self->table->header[i]);
  if (ignored->len == 0)
    return NULL;

  list = muster_text_join ((const char *const *) ignored->pdata);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The column %s was ignored.",
                                       "The columns %s were ignored.", ignored->len),
                          list);
}

/* Leaves its transaction open. @first_note, which it takes, may be NULL. */
static MusterImportResult *
run (MusterImport *self, MusterGame *game, char *first_note)
{
  static const struct {
    const char *name;
    void (*run) (MusterImportRun *self);
  } kinds[] = {
    { N_ ("Import Roster"), muster_import_run_roster },
    { N_ ("Import Ladies"), muster_import_run_ladies },
    { N_ ("Import History"), muster_import_run_history },
  };
  MusterImportResult *result = g_new0 (MusterImportResult, 1);
  MusterImportRun pass = { game, self->table, self->lacks, result, g_ptr_array_new () };
  GError *error = NULL;

  result->kind = self->table->kind;
  result->lines = g_ptr_array_new_with_free_func (free_line);
  result->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  if (first_note != NULL)
    g_ptr_array_add (pass.notes, first_note);

  muster_game_begin_edit (game, _ (kinds[result->kind].name));
  muster_lacks_begin (self->lacks, game);
  if (muster_roster_table_check (self->table, &error))
    kinds[result->kind].run (&pass);
  else
    g_ptr_array_add (result->problems, error);
  muster_lacks_end (self->lacks, pass.notes);

  g_ptr_array_add (pass.notes, NULL);
  result->notes = (GStrv) g_ptr_array_free (pass.notes, FALSE);

  return result;
}

MusterImportResult *
muster_import_preview (MusterImport *self, MusterGame *game)
{
  MusterImportResult *result = run (self, game, NULL);

  muster_game_rollback (game);

  return result;
}

static void
add_problem (const GError *problem, GError **all)
{
  g_autofree char *before = *all ? (*all)->message : NULL;

  if (before == NULL)
    *all = g_error_copy (problem);
  else
    (*all)->message = g_strjoin ("\n", before, problem->message, NULL);
}

MusterImportResult *
muster_import_apply (MusterImport *self, MusterGame *game, GError **error)
{
  g_autoptr (MusterImportResult) result = run (self, game, muster_import_dup_ignored (self));
  GError *all = NULL;

  MUSTER_FOR_EACH (MusterLack, lack, muster_lacks_get_list (self->lacks)) {
    if (lack->problem != NULL)
      add_problem (lack->problem, &all);
  }
  MUSTER_FOR_EACH (GError, problem, result->problems)
    add_problem (problem, &all);

  if (all != NULL)
    g_propagate_error (error, all);

  return muster_game_finish (game, all == NULL, error) ? g_steal_pointer (&result) : NULL;
}

MusterImportResult *
muster_roster_import (MusterGame *game, GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (MusterImport) self = muster_import_new (bytes, name, error);

  return self ? muster_import_apply (self, game, error) : NULL;
}

MusterImportResult *
muster_roster_import_file (MusterGame *game, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (MusterImport) self = muster_import_load (file, cancellable, error);

  return self ? muster_import_apply (self, game, error) : NULL;
}

static char *
dup_count (MusterImportKind kind, gboolean is_added, int n)
{
  if (kind == MUSTER_IMPORT_ROSTER)
    return g_strdup_printf (
      is_added
        ? g_dngettext (GETTEXT_PACKAGE, "Added %d character.", "Added %d characters.", n)
        : g_dngettext (GETTEXT_PACKAGE, "Updated %d character.", "Updated %d characters.", n),
      n);
  if (kind == MUSTER_IMPORT_LADIES)
    return g_strdup_printf (
      is_added ? g_dngettext (GETTEXT_PACKAGE, "Added %d lady.", "Added %d ladies.", n)
               : g_dngettext (GETTEXT_PACKAGE, "Updated %d lady.", "Updated %d ladies.", n),
      n);

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Added %d line of history.", "Added %d lines of history.", n), n);
}

char *
muster_import_result_dup_summary (const MusterImportResult *self)
{
  g_autofree char *added = dup_count (self->kind, TRUE, self->n_added);
  g_autofree char *updated = dup_count (self->kind, FALSE, self->n_updated);

  if (self->n_added == 0 && self->n_updated == 0)
    return g_strdup (self->kind == MUSTER_IMPORT_ROSTER ? _ ("The roster changed nothing.")
                                                        : _ ("The file changed nothing."));
  if (self->n_added > 0 && self->n_updated > 0)
    return g_strjoin (" ", added, updated, NULL);

  return g_strdup (self->n_added > 0 ? added : updated);
}

void
muster_import_result_free (MusterImportResult *self)
{
  g_ptr_array_unref (self->lines);
  g_ptr_array_unref (self->problems);
  g_strfreev (self->notes);
  g_free (self);
}
