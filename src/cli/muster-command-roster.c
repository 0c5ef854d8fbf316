/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-output.h"
#include "muster-roster.h"

static gboolean
run_import (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GFile) roster = NULL;
  g_autoptr (MusterRosterImport) import = NULL;
  g_autofree char *summary = NULL;

  if (!muster_call_parse (call, NULL, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  roster = g_file_new_for_commandline_arg (call->arguments[1]);
  import = muster_roster_import_file (game, roster, NULL, error);
  if (import == NULL || !muster_call_save (call, game, error))
    return FALSE;

  for (int i = 0; import->notes[i] != NULL; i++)
    muster_say ("%s", import->notes[i]);
  summary = muster_roster_import_dup_summary (import);
  muster_say ("%s", summary);

  return TRUE;
}

const MusterCommand muster_command_import = {
  .name = "import",
  .synopsis = N_ ("FILE ROSTER.csv"),
  .summary = N_ ("Add the characters of a roster, or update them by id"),
  .run = run_import,
  .min_arguments = 2,
  .max_arguments = 2,
};

static gboolean
run_export (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *roster = NULL;

  if (!muster_call_parse (call, NULL, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  roster = muster_roster_export (game);
  g_print ("%s", roster);

  return TRUE;
}

const MusterCommand muster_command_export = {
  .name = "export",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Print the roster as CSV"),
  .run = run_export,
  .min_arguments = 1,
  .max_arguments = 1,
};
