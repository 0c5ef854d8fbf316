/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-backups.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#include "muster-game-format.h"
#include "muster-gzip.h"
#include "muster-origin.h"
#include "muster-safe-write.h"
#include "muster-xml-reader.h"

/* A backup is backups/GAME/FILE/20261225T071500.123456Z_1630-03_start_STAMP.muster.gz, where GAME
 * and FILE are digests. Those that belong to no file lie in GAME itself. */
#define BACKUPS "backups"
#define TIME_FORMAT "%Y%m%dT%H%M%S.%fZ"
#define SUFFIX ".muster"
#define OWNER "file.txt" /* the URI that FILE is the digest of */
#define KEY_LENGTH 16
#define PRIVATE 0700

const char *const muster_backup_kind_ids[] = { "start", "change", "replaced", NULL };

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

static char *
dup_key (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, KEY_LENGTH);
}

/* The dice's secret is the one thing that a game never changes. */
static char *
dup_folder_name (const MusterState *game, const char *uri)
{
  g_autofree char *game_key = dup_key (game->secret);
  g_autofree char *file_key = uri ? dup_key (uri) : NULL;

  return g_build_filename (BACKUPS, game_key, file_key, NULL);
}

static char *
dup_real_uri (GFile *file)
{
  g_autoptr (GFile) real = file ? muster_file_resolve (file) : NULL;

  return real ? g_file_get_uri (real) : NULL;
}

gboolean
muster_file_is_backup (GFile *file)
{
  g_autofree char *path = dup_state_path (BACKUPS);
  g_autoptr (GFile) named = g_file_new_for_path (path);
  g_autoptr (GFile) backups = muster_file_resolve (named);
  g_autoptr (GFile) real = muster_file_resolve (file);

  return g_file_has_prefix (real, backups);
}

/* Listing */

static void
free_backup (gpointer data)
{
  MusterBackup *self = data;

  g_object_unref (self->file);
  g_date_time_unref (self->made);
  g_free (self->stamp);
  g_free (self->former_name);
  g_free (self);
}

static void
add_backup (GPtrArray *backups, const char *folder, const char *name, const char *former_name)
{
  const char *suffix = strstr (name, SUFFIX);
  g_autofree char *stem = g_strndup (name, suffix ? suffix - name : 0);
  g_auto (GStrv) parts = g_strsplit (stem, "_", -1);
  guint n_parts = g_strv_length (parts);
  int kind = n_parts == 4 ? muster_choice_lookup (muster_backup_kind_ids, parts[2]) : -1;
  MusterBackup backup = { .kind = kind >= 0 ? kind : MUSTER_BACKUP_CHANGE };

  if (n_parts < 2 || !muster_month_parse (parts[1], &backup.month))
    return;

  backup.made = g_date_time_new_from_iso8601 (parts[0], NULL);
  if (backup.made != NULL) {
    backup.file = g_file_new_build_filename (folder, name, NULL);
    backup.stamp = kind >= 0 ? g_strdup (parts[3]) : NULL;
    backup.former_name = g_strdup (former_name);
    g_ptr_array_add (backups, g_memdup2 (&backup, sizeof backup));
  }
}

static void
add_folder (GPtrArray *backups, const char *folder, const char *former_name)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    add_backup (backups, folder, name, former_name);
}

/* If the file that @folder was kept for is no more, the game has been moved or renamed. */
static void
add_folder_if_orphaned (GPtrArray *backups, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, OWNER, NULL);
  g_autofree char *uri = NULL;
  g_autoptr (GFile) owner =
    g_file_get_contents (path, &uri, NULL, NULL) ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *name = owner ? g_file_get_parse_name (owner) : NULL;

  if (owner != NULL && !g_file_query_exists (owner, NULL))
    add_folder (backups, folder, name);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(MusterBackup *const *) b)->made,
                              (*(MusterBackup *const *) a)->made);
}

static int
compare_months (gconstpointer a, gconstpointer b)
{
  const MusterBackup *first = *(MusterBackup *const *) a, *second = *(MusterBackup *const *) b;

  if (first->month != second->month)
    return second->month - first->month;

  return first->kind != second->kind ? (int) first->kind - (int) second->kind : compare_ages (a, b);
}

GPtrArray *
muster_backups_list (MusterGame *game, GFile *file)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func (free_backup);
  g_autofree char *uri = dup_real_uri (file);
  g_autofree char *key = uri ? dup_key (uri) : NULL;
  g_autofree char *top_name =
    game ? dup_folder_name (muster_game_get_state (game), NULL) : g_strdup (BACKUPS);
  g_autofree char *top = dup_state_path (top_name);
  g_autoptr (GDir) dir = g_dir_open (top, 0, NULL);
  const char *name;

  add_folder (backups, top, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *folder = g_build_filename (top, name, game ? NULL : key, NULL);

    if (game == NULL || muster_same (name, key))
      add_folder (backups, folder, NULL);
    else
      add_folder_if_orphaned (backups, folder);
  }
  g_ptr_array_sort (backups, compare_months);

  return backups;
}

char *
muster_backup_describe (const MusterBackup *self)
{
  g_autoptr (GDateTime) made = g_date_time_to_local (self->made);
  /* Translators: what a backup holds and when it was kept, in the format of strftime(). */
  const char *start = _ ("The start of the month, kept on %x at %X");
  const char *change = _ ("Before a change on %x at %X");
  const char *replaced = _ ("Before it was replaced on %x at %X");

  return g_date_time_format (made, (const char *[]){ start, change, replaced }[self->kind]);
}

/* Keeping */

/* A change is in time deleted, so it does not stand in for any other kind. */
static gboolean
is_kept (GPtrArray *backups, const char *stamp, MusterBackupKind kind)
{
  MUSTER_FOR_EACH (MusterBackup, backup, backups) {
    if (muster_same (backup->stamp, stamp) && backup->kind != MUSTER_BACKUP_CHANGE &&
        (kind != MUSTER_BACKUP_START || backup->kind == kind))
      return TRUE;
  }

  return FALSE;
}

/* @earlier lacks the newest, which is so spared even if the clock has been set back. */
static void
prune_changes (GPtrArray *earlier)
{
  guint n_changes = 1;

  g_ptr_array_sort (earlier, compare_ages);
  MUSTER_FOR_EACH (MusterBackup, backup, earlier) {
    if (backup->kind == MUSTER_BACKUP_CHANGE && ++n_changes > MUSTER_CHANGES_KEPT)
      g_file_delete (backup->file, NULL, NULL);
  }
}

static gboolean
write_owner (const char *folder, const char *uri, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, OWNER, NULL);
  g_autoptr (GBytes) contents = g_bytes_new (uri, strlen (uri));

  return g_file_query_exists (file, NULL) ||
         muster_safe_write (file, contents, MUSTER_WRITE_GAME, NULL, error);
}

static gboolean
keep_bytes (MusterSnapshot *game,
            GFile *file,
            MusterBackupKind kind,
            MusterMonth month,
            GBytes *contents,
            GError **error)
{
  g_autofree char *uri = dup_real_uri (file);
  g_autofree char *folder_name = dup_folder_name (muster_snapshot_get_state (game), uri);
  g_autofree char *folder = muster_state_folder_make (folder_name, error);
  g_autoptr (GPtrArray) earlier = g_ptr_array_new_with_free_func (free_backup);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, TIME_FORMAT);
  g_autofree char *stamp = muster_bytes_dup_stamp (contents);
  g_autofree char *name =
    g_strdup_printf ("%s_%s_%s_%s" SUFFIX MUSTER_GZIP_SUFFIX, time,
                     muster_month_get_code (month).text, muster_backup_kind_ids[kind], stamp);
  g_autoptr (GFile) backup = NULL;
  g_autoptr (GBytes) packed = NULL;

  if (folder == NULL || (uri != NULL && !write_owner (folder, uri, error)))
    return FALSE;

  add_folder (earlier, folder, NULL);
  if (is_kept (earlier, stamp, kind))
    return TRUE;

  backup = g_file_new_build_filename (folder, name, NULL);
  packed = muster_gzip_pack (contents);
  if (!muster_safe_write (backup, packed, MUSTER_WRITE_GAME, NULL, error))
    return FALSE;

  if (kind == MUSTER_BACKUP_CHANGE)
    prune_changes (earlier);

  return TRUE;
}

gboolean
muster_backups_keep (MusterSnapshot *game, GFile *file, MusterBackupKind kind, GError **error)
{
  g_autoptr (GBytes) contents = muster_game_write (game);

  return keep_bytes (game, file, kind, muster_snapshot_get_state (game)->month, contents, error);
}

typedef struct {
  int format;
  MusterMonth month;
} Heading;

/* Stops the reading at the state, which is a saved game's first record. */
static gboolean
read_heading_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Heading *heading = user_data;
  const char *value =
    muster_xml_element_lookup (element, element->depth == 0 ? "version" : "month");

  if (value != NULL && element->depth == 0)
    muster_text_parse_int (value, &heading->format);
  else if (value != NULL)
    muster_month_parse (value, &heading->month);

  return element->depth == 0 || muster_fail (error, MUSTER_ERROR_REFUSED, "enough");
}

gboolean
muster_backups_keep_file (MusterSnapshot *game, GFile *file, MusterBackupKind kind, GError **error)
{
  Heading heading = { 0, muster_snapshot_get_state (game)->month };
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (!g_file_query_exists (file, NULL))
    return TRUE;

  contents = g_file_load_bytes (file, NULL, NULL, error);
  if (contents == NULL || g_bytes_get_size (contents) == 0)
    return contents != NULL;

  stream = muster_gzip_open (file, NULL, NULL);
  if (stream != NULL)
    muster_xml_read (stream, "", read_heading_cb, &heading, NULL, NULL);
  if (heading.format != MUSTER_FORMAT_VERSION)
    kind = MUSTER_BACKUP_REPLACED;

  return keep_bytes (game, file, kind, heading.month, contents, error);
}
