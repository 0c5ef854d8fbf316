/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-check.h"
#include "muster-commands.h"
#include "muster-game-format.h"
#include "muster-game-schema.h"
#include "muster-gzip.h"
#include "muster-output.h"
#include "muster-upgrades.h"
#include "muster-xml-reader.h"

/* The schema is the present format's, so an older game is checked as it would be saved. */
static GInputStream *
open_text (MusterGame *game, GFile *file, GError **error)
{
  g_autoptr (MusterSnapshot) snapshot = NULL;
  g_autoptr (GBytes) text = NULL;

  if (!muster_game_was_upgraded (game))
    return muster_gzip_open (file, NULL, error);

  snapshot = muster_game_snapshot (game);
  text = muster_game_write (snapshot);

  return g_memory_input_stream_new_from_bytes (text);
}

static gboolean
check_schema (MusterGame *game, const char *path, GError **error)
{
  g_autoptr (GFile) file = muster_file_new_for_argument (path);
  g_autoptr (GInputStream) stream = open_text (game, file, error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *schema = muster_game_schema_dup ();

  return stream != NULL && muster_xml_validate (stream, name, schema, error);
}

static gboolean
run_check (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;

  if (!muster_call_parse (call, NULL, error))
    return FALSE;

  /* Loading comes first: it checks more than the schema does, and explains itself better. */
  game = muster_call_load (call, error);
  if (game == NULL || !check_schema (game, call->arguments[0], error))
    return FALSE;

  if (!muster_game_check_journal (game, error)) {
    g_prefix_error (error, "%s: ", call->arguments[0]);
    return FALSE;
  }

  muster_say (_ ("%s is sound."), call->arguments[0]);

  return TRUE;
}

const MusterCommand muster_command_check = {
  .name = "check",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Check a game’s schema, references and invariants"),
  .run = run_check,
  .min_arguments = 1,
  .max_arguments = 1,
};
