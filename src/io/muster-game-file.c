/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-file.h"

#include <glib/gi18n-lib.h>

#include "muster-game-format.h"
#include "muster-history.h"
#include "muster-origin.h"

/**
 * muster_game_load:
 * @file: a saved game
 * @cancellable: (nullable): a way to stop early
 * @error: return location for an error
 *
 * Opens a saved game.
 *
 * A damaged file is refused with its line and the cause.
 *
 * Returns: (transfer full): the game
 */
MusterGame *
muster_game_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autofree char *stamp = NULL;
  const char *name;
  MusterGame *game;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  /* Taken first, so that a change made during the reading counts as a change. */
  stamp = muster_file_dup_stamp (file);
  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;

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

  game = muster_game_read (G_INPUT_STREAM (stream), name, cancellable, error);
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
} Save;

static Save *
save_new (MusterGame *game, GFile *file)
{
  Save *self = g_new (Save, 1);

  *self = (Save){ muster_game_snapshot (game), g_object_ref (file),
                  g_strdup (muster_origin_get_stamp (game, file)) };

  return self;
}

static void
save_free (gpointer data)
{
  Save *self = data;

  muster_snapshot_free (self->snapshot);
  g_object_unref (self->file);
  g_free (self->stamp);
  g_free (self);
}

static gboolean
save_write (Save *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = muster_game_write (self->snapshot);
  g_autofree char *known = self->stamp;

  self->stamp = muster_file_replace_stamped (self->file, known, contents, cancellable, error);

  return self->stamp != NULL;
}

static void
save_conclude (Save *self, MusterGame *game)
{
  muster_origin_set (game, self->file, self->stamp);
  muster_game_mark_saved (game, self->snapshot);
}

/**
 * muster_game_save:
 * @self: a game with no open transaction
 * @file: where to save it
 * @cancellable: (nullable): a way to stop early
 * @error: return location for an error
 *
 * Saves the game, and marks it as no longer modified.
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
  g_return_val_if_fail (!muster_history_is_open (muster_game_get_history (self)), FALSE);

  save = save_new (self, file);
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
  GTask *task;
  Save *save;

  g_return_if_fail (MUSTER_IS_GAME (self));
  g_return_if_fail (G_IS_FILE (file));
  g_return_if_fail (!muster_history_is_open (muster_game_get_history (self)));

  save = save_new (self, file);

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
