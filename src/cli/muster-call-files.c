/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-command.h"
#include "muster-game-file.h"
#include "muster-output.h"

static GFile *
dup_file (MusterCall *self)
{
  return muster_file_new_for_argument (self->arguments[0]);
}

MusterGame *
muster_call_load (MusterCall *self, GError **error)
{
  g_autoptr (GFile) file = dup_file (self);

  return muster_game_load (file, NULL, error);
}

static void
backup_failed_cb (MusterGame *game, const GError *error)
{
  muster_say (_ ("No backup was kept: %s"), error->message);
}

gboolean
muster_call_save (MusterCall *self, MusterGame *game, GError **error)
{
  g_autoptr (GFile) file = dup_file (self);

  g_signal_connect (game, "backup-failed", G_CALLBACK (backup_failed_cb), NULL);

  return !muster_game_get_modified (game) || muster_game_save (game, file, NULL, error);
}

gboolean
muster_call_check_new (MusterCall *self, GError **error)
{
  g_autoptr (GFile) file = dup_file (self);

  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
           G_FILE_TYPE_UNKNOWN ||
         muster_fail (error, MUSTER_ERROR_REFUSED,
                      _ ("%s already exists, and a new game never overwrites a file"),
                      self->arguments[0]);
}

gboolean
muster_call_save_new (MusterCall *self, MusterGame *game, GError **error)
{
  g_autoptr (GFile) file = dup_file (self);
  /* Claiming the name fails if another program has taken it while the game was being made. */
  g_autoptr (GFileOutputStream) claim = g_file_create (file, G_FILE_CREATE_PRIVATE, NULL, error);

  if (claim == NULL)
    return FALSE;
  if (g_output_stream_close (G_OUTPUT_STREAM (claim), NULL, error) &&
      muster_game_save (game, file, NULL, error))
    return TRUE;

  g_file_delete (file, NULL, NULL);

  return FALSE;
}
