/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-entry.h"

#include "muster-society.h"

gboolean
muster_roster_entry_speaks (const MusterRosterEntry *self, MusterGame *game, MusterColumn column)
{
  g_autofree char *before = NULL;

  if (self->row->cells[column] == NULL ||
      (muster_column_needs_society (column) && !muster_society_is_on (game)))
    return FALSE;

  before = muster_cell_dup_tidy (self->before[column]);

  return !g_str_equal (self->row->cells[column], before);
}

gboolean
muster_roster_entry_resolve (MusterRosterEntry *self,
                             MusterImportRun *run,
                             MusterColumn column,
                             MusterLackKind kind,
                             const char *typed,
                             const char **id)
{
  MusterMention mention = { kind, typed, kind == MUSTER_LACK_POST ? &self->wanted : NULL };
  const char *found = NULL;
  gboolean is_settled = muster_import_run_resolve (run, self->row, column, &mention, &found);

  self->is_refused |= !is_settled;
  if (found != NULL)
    *id = found;

  return is_settled;
}
