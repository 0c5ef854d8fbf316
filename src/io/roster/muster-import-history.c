/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-earlier.h"
#include "muster-import-run.h"
#include "muster-roster-month.h"

static gboolean
read_month (MusterGame *game, const char *cell, MusterMonth *month, GError **error)
{
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  g_autofree char *label = NULL;

  /* A month without a year is the last of that name before the game. */
  if (!muster_cell_read_month (cell, MAX (first - MUSTER_MONTHS_IN_YEAR, 1), month, error))
    return FALSE;
  if (*month <= first)
    return TRUE;

  label = muster_month_dup_label (first);

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("earlier history ends where this game’s own begins, in %s"), label);
}

static gboolean
import_row (MusterImportRun *run, const MusterRosterRow *row)
{
  MusterColumn who =
    muster_cell_is_blank (row->cells[MUSTER_COLUMN_ID]) && row->cells[MUSTER_COLUMN_NAME]
      ? MUSTER_COLUMN_NAME
      : MUSTER_COLUMN_ID;
  g_autofree char *text = muster_cell_dup_tidy (row->cells[MUSTER_COLUMN_EVENT]);
  g_autofree char *line = NULL, *label = NULL;
  gboolean is_public = FALSE, is_added;
  const MusterSheet *man;
  MusterMonth month;
  GError *error = NULL;
  const char *id;

  if (*row->cells[who] == '\0' || *text == '\0') {
    muster_fail (&error, MUSTER_ERROR_INVALID, _ ("the cell is empty"));
    return muster_import_run_blame (run, row, *text ? who : MUSTER_COLUMN_EVENT, &error);
  }

  if (!read_month (run->game, row->cells[MUSTER_COLUMN_MONTH], &month, &error))
    return muster_import_run_blame (run, row, MUSTER_COLUMN_MONTH, &error);
  if (row->cells[MUSTER_COLUMN_PUBLIC] != NULL &&
      !muster_cell_read_flag (row->cells[MUSTER_COLUMN_PUBLIC], &is_public, &error))
    return muster_import_run_blame (run, row, MUSTER_COLUMN_PUBLIC, &error);
  if (!muster_import_run_resolve (run, row, who,
                                  &(MusterMention){ MUSTER_LACK_MAN, row->cells[who] }, &id) ||
      id == NULL)
    return FALSE;

  man = muster_sheet_lookup (run->game, id);
  is_added = muster_earlier_add (run->game, man, month, text, is_public);
  label = muster_month_dup_label (month);
  line = g_strjoin (" · ", label, text, NULL);
  muster_import_run_count (run, man->name, is_added ? line : "", is_added);

  return TRUE;
}

void
muster_import_run_history (MusterImportRun *run)
{
  MUSTER_FOR_EACH (MusterRosterRow, row, run->table->rows) {
    if (!muster_import_run_is_hopeless (run))
      import_row (run, row);
  }
}
