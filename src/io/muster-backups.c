/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-backups.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#include "muster-game-format.h"
#include "muster-safe-write.h"

/* A backup is called "20261225T071500.123456Z_1630-03.muster", so names sort by age. */
#define TIME_FORMAT "%Y%m%dT%H%M%S.%fZ"
#define SUFFIX ".muster"
#define KEY_LENGTH 16
#define PRIVATE 0700

static char *
dup_state_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "muster", name, NULL);
}

char *
muster_state_folder_make (const char *name, GError **error)
{
  g_autofree char *path = dup_state_path (name);
  g_autofree char *shown = g_filename_display_name (path);
  int number;

  if (g_mkdir_with_parents (path, PRIVATE) == 0)
    return g_steal_pointer (&path);

  number = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), _ ("Cannot write to %1$s: %2$s"),
               shown, g_strerror (number));

  return NULL;
}

/* The dice's secret is the one thing that a game never changes. */
static char *
dup_folder_name (MusterGame *game)
{
  g_autofree char *key =
    g_compute_checksum_for_string (G_CHECKSUM_SHA256, muster_game_get_state (game)->secret, -1);

  key[KEY_LENGTH] = '\0';

  return g_build_filename ("backups", key, NULL);
}

static void
free_backup (gpointer data)
{
  MusterBackup *self = data;

  g_object_unref (self->file);
  g_date_time_unref (self->made);
  g_free (self);
}

static void
add_backup (GPtrArray *backups, const char *folder, const char *name)
{
  g_autofree char *stem = g_str_has_suffix (name, SUFFIX)
                            ? g_strndup (name, strlen (name) - strlen (SUFFIX))
                            : g_strdup ("");
  g_auto (GStrv) parts = g_strsplit (stem, "_", -1);
  MusterBackup backup = { NULL };

  if (g_strv_length (parts) != 2 || !muster_month_parse (parts[1], &backup.month))
    return;

  backup.made = g_date_time_new_from_iso8601 (parts[0], NULL);
  if (backup.made != NULL) {
    backup.file = g_file_new_build_filename (folder, name, NULL);
    g_ptr_array_add (backups, g_memdup2 (&backup, sizeof backup));
  }
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(MusterBackup *const *) b)->made,
                              (*(MusterBackup *const *) a)->made);
}

GPtrArray *
muster_backups_list (MusterGame *game)
{
  g_autofree char *name = dup_folder_name (game);
  g_autofree char *folder = dup_state_path (name);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *backups = g_ptr_array_new_with_free_func (free_backup);
  const char *entry;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    add_backup (backups, folder, entry);
  g_ptr_array_sort (backups, compare_ages);

  return backups;
}

/* @newest is spared even if the clock has been set back. */
static void
prune (MusterGame *game, GFile *newest)
{
  g_autoptr (GPtrArray) backups = muster_backups_list (game);

  for (guint i = MUSTER_BACKUPS_KEPT; i < backups->len; i++) {
    const MusterBackup *backup = backups->pdata[i];

    if (!g_file_equal (backup->file, newest))
      g_file_delete (backup->file, NULL, NULL);
  }
}

static gboolean
keep_bytes (MusterGame *game, MusterMonth month, GBytes *contents, GError **error)
{
  g_autofree char *folder_name = dup_folder_name (game);
  g_autofree char *folder = muster_state_folder_make (folder_name, error);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, TIME_FORMAT);
  g_autofree char *name = g_strconcat (time, "_", muster_month_get_code (month).text, SUFFIX, NULL);
  g_autoptr (GFile) file = folder ? g_file_new_build_filename (folder, name, NULL) : NULL;

  if (file == NULL || !muster_safe_write (file, contents, NULL, error))
    return FALSE;

  prune (game, file);

  return TRUE;
}

gboolean
muster_backups_keep (MusterGame *game, GError **error)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  g_autoptr (GBytes) contents = muster_game_write (snapshot);

  return keep_bytes (game, muster_game_get_month (game), contents, error);
}

gboolean
muster_backups_keep_file (MusterGame *game, MusterMonth month, GFile *file, GError **error)
{
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, error);

  return contents != NULL && keep_bytes (game, month, contents, error);
}
