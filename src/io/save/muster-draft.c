/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "muster-backups.h"
#include "muster-game-file.h"
#include "muster-game-format.h"
#include "muster-origin.h"
#include "muster-safe-write.h"

/* A draft is a folder, which is what is locked, holding these. */
#define GAME "game.muster"
#define ABOUT "about.ini"
#define GROUP "Draft"

struct _MusterDraft {
  GMutex mutex;
  char *folder;
  int lock;
  gboolean discarded;

  char *name;
  GFile *file;
  char *stamp;
};

MusterDraft *
muster_draft_new (void)
{
  MusterDraft *self = g_atomic_rc_box_new0 (MusterDraft);

  g_mutex_init (&self->mutex);
  self->lock = -1;

  return self;
}

MusterDraft *
muster_draft_ref (MusterDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_draft (gpointer data)
{
  MusterDraft *self = data;

  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_mutex_clear (&self->mutex);
  g_clear_object (&self->file);
  g_free (self->folder);
  g_free (self->name);
  g_free (self->stamp);
}

void
muster_draft_unref (MusterDraft *self)
{
  g_atomic_rc_box_release_full (self, clear_draft);
}

static GFile *
dup_part (MusterDraft *self, const char *name)
{
  return g_file_new_build_filename (self->folder, name, NULL);
}

static gboolean
lock (MusterDraft *self, int flags)
{
  self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  return self->lock >= 0 && flock (self->lock, LOCK_EX | flags) == 0;
}

static gboolean
read_about (MusterDraft *self)
{
  g_autoptr (GKeyFile) about = g_key_file_new ();
  g_autoptr (GFile) file = dup_part (self, ABOUT);
  g_autofree char *uri = NULL;

  if (!g_key_file_load_from_file (about, g_file_peek_path (file), G_KEY_FILE_NONE, NULL))
    return FALSE;

  uri = g_key_file_get_string (about, GROUP, "File", NULL);
  self->file = uri ? g_file_new_for_uri (uri) : NULL;
  self->stamp = g_key_file_get_string (about, GROUP, "Stamp", NULL);
  self->name = g_key_file_get_string (about, GROUP, "Name", NULL);

  return self->name != NULL;
}

MusterDraft *
muster_draft_claim_orphan (void)
{
  g_autofree char *drafts = muster_state_folder_make ("drafts", NULL);
  g_autoptr (GDir) dir = drafts ? g_dir_open (drafts, 0, NULL) : NULL;
  const char *entry;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL) {
    g_autoptr (MusterDraft) self = muster_draft_new ();

    self->folder = g_build_filename (drafts, entry, NULL);
    muster_safe_write_tidy (self->folder);
    if (lock (self, LOCK_NB) && read_about (self))
      return g_steal_pointer (&self);
  }

  return NULL;
}

static gboolean
write_part (MusterDraft *self, const char *name, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) owned = contents;
  g_autoptr (GFile) file = dup_part (self, name);

  return muster_safe_write (file, owned, MUSTER_WRITE_GAME, NULL, error);
}

static GBytes *
describe (MusterSnapshot *snapshot, GFile *file, const char *stamp)
{
  g_autoptr (GKeyFile) about = g_key_file_new ();
  g_autofree char *uri = file ? g_file_get_uri (file) : NULL;
  gsize length;
  char *text;

  g_key_file_set_string (about, GROUP, "Name", muster_snapshot_get_state (snapshot)->name);
  if (uri != NULL)
    g_key_file_set_string (about, GROUP, "File", uri);
  if (stamp != NULL)
    g_key_file_set_string (about, GROUP, "Stamp", stamp);
  text = g_key_file_to_data (about, &length, NULL);

  return g_bytes_new_take (text, length);
}

gboolean
muster_draft_write (MusterDraft *self,
                    MusterSnapshot *snapshot,
                    GFile *file,
                    const char *stamp,
                    GError **error)
{
  g_autoptr (GBytes) game = muster_game_write (snapshot);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->discarded)
    return TRUE;

  if (self->folder == NULL) {
    g_autofree char *uuid = g_uuid_string_random ();
    g_autofree char *name = g_build_filename ("drafts", uuid, NULL);

    self->folder = muster_state_folder_make (name, error);
    if (self->folder == NULL)
      return FALSE;
    lock (self, 0);
  }

  /* The description comes last, so that a draft that has one has a game too. */
  return write_part (self, GAME, g_steal_pointer (&game), error) &&
         write_part (self, ABOUT, describe (snapshot, file, stamp), error);
}

void
muster_draft_discard (MusterDraft *self)
{
  /* No name stands for the folder itself. */
  static const char *const parts[] = { ABOUT, GAME, NULL };
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->discarded = TRUE;
  for (gsize i = 0; self->folder != NULL && i < G_N_ELEMENTS (parts); i++) {
    g_autoptr (GFile) file = dup_part (self, parts[i]);

    g_file_delete (file, NULL, NULL);
  }
}

const char *
muster_draft_get_name (MusterDraft *self)
{
  return self->name;
}

GFile *
muster_draft_get_file (MusterDraft *self)
{
  return self->file;
}

MusterGame *
muster_draft_load (MusterDraft *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = dup_part (self, GAME);
  MusterGame *game = muster_game_load (file, cancellable, error);

  if (game == NULL)
    return NULL;

  muster_game_mark_unsaved (game);
  if (self->file != NULL)
    muster_origin_set (game, self->file, self->stamp);

  return game;
}
