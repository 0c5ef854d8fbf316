/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-autosave.h"

#include <glib/gi18n.h>

#include "muster-origin.h"
#include "muster-safe-write.h"
#include "muster-shell.h"

#define DRAFT_DELAY_MS 2000

struct _MusterAutosave {
  GObject parent_instance;

  GtkWidget *window;
  MusterGame *game;
  GFile *file;

  MusterDraft *draft;
  guint timeout;
  gboolean writing;
  gboolean is_behind;
  gboolean has_failed;

  GFileMonitor *monitor;
  gboolean saving;
  char *reported_stamp;
};

typedef struct {
  MusterDraft *draft;
  MusterSnapshot *snapshot;
  GFile *file;
  char *stamp;
} Writing;

G_DEFINE_FINAL_TYPE (MusterAutosave, muster_autosave, G_TYPE_OBJECT)

static guint file_changed_signal;

static void follow_game (MusterAutosave *self);

static void
free_writing (gpointer data)
{
  Writing *self = data;

  muster_draft_unref (self->draft);
  muster_snapshot_free (self->snapshot);
  g_clear_object (&self->file);
  g_free (self->stamp);
  g_free (self);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Writing *writing = data;
  GError *error = NULL;

  if (muster_draft_write (writing->draft, writing->snapshot, writing->file, writing->stamp, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterAutosave *self = MUSTER_AUTOSAVE (source);
  g_autoptr (GError) error = NULL;
  gboolean failed = !g_task_propagate_boolean (G_TASK (result), &error);

  self->writing = FALSE;
  if (self->game == NULL)
    return;

  /* Once is enough: a full disk would otherwise interrupt every edit. */
  if (failed && !self->has_failed)
    muster_shell_show_error (self->window, _ ("Could Not Keep a Draft"), error);
  self->has_failed = failed;

  if (self->is_behind)
    follow_game (self);
}

static void
write_draft (gpointer user_data)
{
  MusterAutosave *self = user_data;
  g_autoptr (GTask) task = g_task_new (self, NULL, written_cb, NULL);
  Writing *writing = g_new (Writing, 1);

  if (self->draft == NULL)
    self->draft = muster_draft_new ();

  *writing = (Writing){ muster_draft_ref (self->draft), muster_game_snapshot (self->game),
                        self->file ? g_object_ref (self->file) : NULL,
                        g_strdup (muster_origin_get_stamp (self->game, self->file)) };
  self->timeout = 0;
  self->is_behind = FALSE;
  self->writing = TRUE;
  g_task_set_task_data (task, writing, free_writing);
  g_task_run_in_thread (task, write_in_thread);
}

static void
discard_draft (MusterAutosave *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->draft != NULL)
    muster_draft_discard (self->draft);
  g_clear_pointer (&self->draft, muster_draft_unref);
}

/* The delay is not renewed by later changes, so steady work is drafted too. */
static void
follow_game (MusterAutosave *self)
{
  self->is_behind = muster_game_get_modified (self->game);

  if (!self->is_behind)
    discard_draft (self);
  else if (self->timeout == 0 && !self->writing)
    self->timeout = g_timeout_add_once (DRAFT_DELAY_MS, write_draft, self);
}

/* Checking reads the whole file, so it waits until the writer has finished. */
static void
check_file (MusterAutosave *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  const char *known = muster_origin_get_stamp (self->game, self->file);
  g_autofree char *stamp = NULL;

  if (self->saving || known == NULL || event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    return;

  stamp = muster_file_dup_stamp (self->file);
  if (stamp == NULL || muster_same (stamp, known) || muster_same (stamp, self->reported_stamp))
    return;

  g_free (self->reported_stamp);
  self->reported_stamp = g_steal_pointer (&stamp);
  g_signal_emit (self, file_changed_signal, 0);
}

static void
backup_failed_cb (MusterAutosave *self, const GError *error)
{
  muster_shell_show_error (self->window, _ ("Could Not Keep a Backup"), error);
}

static void
stop_watching (MusterAutosave *self)
{
  if (self->monitor != NULL) {
    g_signal_handlers_disconnect_by_data (self->monitor, self);
    g_file_monitor_cancel (self->monitor);
  }
  g_clear_object (&self->monitor);
}

void
muster_autosave_set_file (MusterAutosave *self, GFile *file)
{
  g_autoptr (GFile) real = file ? muster_file_resolve (file) : NULL;

  stop_watching (self);
  g_set_object (&self->file, file);

  /* Where files cannot be watched, saving still finds the change. */
  self->monitor = real ? g_file_monitor_file (real, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (check_file), self);
}

void
muster_autosave_set_saving (MusterAutosave *self, gboolean saving)
{
  self->saving = saving;
  follow_game (self);
}

void
muster_autosave_adopt (MusterAutosave *self, MusterDraft *draft)
{
  discard_draft (self);
  self->draft = muster_draft_ref (draft);
}

static void
muster_autosave_dispose (GObject *object)
{
  MusterAutosave *self = MUSTER_AUTOSAVE (object);

  stop_watching (self);
  discard_draft (self);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_object (&self->file);
  g_clear_pointer (&self->reported_stamp, g_free);

  G_OBJECT_CLASS (muster_autosave_parent_class)->dispose (object);
}

static void
muster_autosave_class_init (MusterAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_autosave_dispose;

  file_changed_signal = g_signal_new ("file-changed", MUSTER_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_autosave_init (MusterAutosave *self)
{
}

MusterAutosave *
muster_autosave_new (GtkWidget *window, MusterGame *game)
{
  MusterAutosave *self = g_object_new (MUSTER_TYPE_AUTOSAVE, NULL);

  self->window = window;
  self->game = g_object_ref (game);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (follow_game), self);
  g_signal_connect_swapped (game, "backup-failed", G_CALLBACK (backup_failed_cb), self);
  follow_game (self);

  return self;
}
