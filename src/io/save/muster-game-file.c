/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-file.h"

#include <glib/gi18n-lib.h>

#include "muster-backups.h"
#include "muster-game-format.h"
#include "muster-gzip.h"
#include "muster-month-starts.h"
#include "muster-origin.h"
#include "muster-safe-write.h"

/**
 * muster_game_load:
 * @file: a saved game
 * @cancellable: (nullable): a way to stop early
 * @error: return location for an error
 *
 * Opens a saved game, or a compressed backup of one.
 *
 * A damaged file is refused with its line and the cause.
 *
 * Returns: (transfer full): the game
 */
MusterGame *
muster_game_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autofree char *stamp = NULL;
  const char *name;
  MusterGame *game;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  info = g_file_query_info (
    file, G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
    G_FILE_QUERY_INFO_NONE, cancellable, error);
  if (info == NULL)
    return NULL;

  name = g_file_info_get_display_name (info);
  if (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) >
      MUSTER_MAX_GAME_BYTES) {
    muster_fail (error, MUSTER_ERROR_LIMIT, _ ("%s is larger than the limit of 1 GB"), name);
    return NULL;
  }

  /* Taken first, so that a change made during the reading counts as a change. */
  stamp = muster_file_dup_stamp (file);
  stream = muster_gzip_open (file, cancellable, error);
  game = stream ? muster_game_read (stream, name, cancellable, error) : NULL;
  if (game != NULL)
    muster_origin_set (game, file, stamp);

  return game;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  MusterGame *game = muster_game_load (file, cancellable, &error);

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

/**
 * muster_game_load_async:
 * @file: a saved game
 * @cancellable: (nullable): a way to stop early
 * @callback: (scope async): called when the game is open, or cannot be
 * @user_data: data for @callback
 *
 * Opens a saved game in another thread.
 */
void
muster_game_load_async (GFile *file,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (G_IS_FILE (file));

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, muster_game_load_async);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

/**
 * muster_game_load_finish:
 * @result: what the callback was given
 * @error: return location for an error
 *
 * Finishes [func@Muster.Game.load_async].
 *
 * Returns: (transfer full): the game
 */
MusterGame *
muster_game_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

typedef struct {
  MusterSnapshot *snapshot;
  GFile *file;
  char *stamp; /* of the file as the game knows it, and afterwards as it was written */
  GError *no_backup;
} Save;

static Save *
save_new (MusterGame *game, GFile *file, GError **error)
{
  Save *self;

  if (!muster_game_check_closed (game, error))
    return NULL;
  if (muster_file_is_backup (file)) {
    muster_fail (error, MUSTER_ERROR_REFUSED,
                 _ ("A backup is never changed. Save or copy the game to another folder"));
    return NULL;
  }

  self = g_new (Save, 1);
  *self = (Save){ muster_game_snapshot (game), g_object_ref (file),
                  g_strdup (muster_origin_get_stamp (game, file)) };
  muster_month_starts_keep (game, file, &self->no_backup);

  return self;
}

static void
save_free (gpointer data)
{
  Save *self = data;

  muster_snapshot_free (self->snapshot);
  g_object_unref (self->file);
  g_free (self->stamp);
  g_clear_error (&self->no_backup);
  g_free (self);
}

static GBytes *
dup_contents (Save *self)
{
  g_autoptr (GBytes) text = muster_game_write (self->snapshot);
  g_autofree char *uri = g_file_get_uri (self->file);

  return g_str_has_suffix (uri, MUSTER_GZIP_SUFFIX) ? muster_gzip_pack (text)
                                                    : g_steal_pointer (&text);
}

static gboolean
save_write (Save *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = dup_contents (self);
  g_autofree char *stamp = muster_bytes_dup_stamp (contents);
  g_autoptr (MusterReplacement) replacement =
    muster_replacement_begin (self->file, MUSTER_WRITE_GAME, cancellable, error);

  if (replacement == NULL || !muster_file_check_stamp (self->file, self->stamp, error))
    return FALSE;

  /* A save is safe without a backup, so a state folder that is full does not stop the work. */
  if (!muster_same (stamp, self->stamp))
    muster_backups_keep_file (self->snapshot, self->file,
                              self->stamp ? MUSTER_BACKUP_CHANGE : MUSTER_BACKUP_REPLACED,
                              self->no_backup ? NULL : &self->no_backup);

  g_free (self->stamp);
  self->stamp = g_steal_pointer (&stamp);

  return muster_replacement_commit (replacement, contents, error);
}

static void
save_conclude (Save *self, MusterGame *game)
{
  muster_origin_set (game, self->file, self->stamp);
  muster_game_mark_saved (game, self->snapshot);
  if (self->no_backup != NULL)
    muster_game_tell_backup_failed (game, self->no_backup);
}

/**
 * muster_game_save:
 * @self: a game with no open transaction
 * @file: where to save it
 * @cancellable: (nullable): a way to stop early
 * @error: return location for an error
 *
 * Saves the game, and marks it as no longer modified. What @file held, and the start of each month
 * that has been run since the last save, are kept as backups.
 *
 * If that fails or is cancelled, @file stays as it was. It fails with `G_IO_ERROR_WRONG_ETAG` if
 * the game came from @file and something else has written there since.
 *
 * Returns: whether the game was saved
 */
gboolean
muster_game_save (MusterGame *self, GFile *file, GCancellable *cancellable, GError **error)
{
  gboolean saved;
  Save *save;

  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  save = save_new (self, file, error);
  if (save == NULL)
    return FALSE;

  saved = save_write (save, cancellable, error);
  if (saved)
    save_conclude (save, self);
  save_free (save);

  return saved;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (save_write (save, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Save *save = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error)) {
    g_task_return_error (task, error);
    return;
  }

  save_conclude (save, g_task_get_source_object (task));
  g_task_return_boolean (task, TRUE);
}

/**
 * muster_game_save_async:
 * @self: a game with no open transaction
 * @file: where to save it
 * @cancellable: (nullable): a way to stop early
 * @callback: (scope async): called when the game is saved, or cannot be
 * @user_data: data for @callback
 *
 * Saves the game as it is now, in another thread.
 *
 * The game may be changed meanwhile, and then stays modified. Let one save finish before starting
 * another.
 */
void
muster_game_save_async (MusterGame *self,
                        GFile *file,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) writing = NULL;
  GError *error = NULL;
  GTask *task;
  Save *save;

  g_return_if_fail (MUSTER_IS_GAME (self));
  g_return_if_fail (G_IS_FILE (file));

  save = save_new (self, file, &error);
  if (save == NULL) {
    g_task_report_error (self, callback, user_data, muster_game_save_async, error);
    return;
  }

  /* The game stays out of the task that a worker holds, so it is never finalized there. */
  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, muster_game_save_async);
  writing = g_task_new (NULL, cancellable, written_cb, task);
  g_task_set_task_data (writing, save, save_free);

  /* A file that was written before the cancellation came is saved, and must be reported so. */
  g_task_set_check_cancellable (writing, FALSE);
  g_task_run_in_thread (writing, save_in_thread);
}

/**
 * muster_game_save_finish:
 * @self: a game
 * @result: what the callback was given
 * @error: return location for an error
 *
 * Finishes [method@Muster.Game.save_async].
 *
 * Returns: whether the game was saved
 */
gboolean
muster_game_save_finish (MusterGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
