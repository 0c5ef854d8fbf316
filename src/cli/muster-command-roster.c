/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-event-text.h"
#include "muster-output.h"
#include "muster-roster.h"

/* An old spreadsheet takes men back to what they were, so every change to one is told. */
static void
tell_changes (MusterGame *game, guint first_event)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  g_autoptr (GHashTable) newcomers = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = first_event; i < events->len; i++) {
    const MusterEvent *event = events->pdata[i];
    g_autofree char *text = muster_event_dup_text (game, event);

    if (event->kind == MUSTER_EVENT_ARRIVED)
      g_hash_table_add (newcomers, (gpointer) event->who);
    else if (event->who != NULL && !g_hash_table_contains (newcomers, event->who))
      muster_say ("%s", text);
  }
}

static gboolean
run_import (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GFile) roster = NULL;
  g_autoptr (MusterRosterImport) import = NULL;
  g_autofree char *summary = NULL;
  guint n_events;

  if (!muster_call_parse (call, NULL, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  n_events = muster_journal_get_events (muster_game_get_journal (game))->len;
  roster = muster_file_new_for_argument (call->arguments[1]);
  import = muster_roster_import_file (game, roster, NULL, error);
  if (import == NULL || !muster_call_save (call, game, error))
    return FALSE;

  tell_changes (game, n_events);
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
