/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-origin.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "muster-safe-write.h"
#include "muster-user-text.h"

#define ORIGIN_FILE "muster-origin-file"
#define ORIGIN_STAMP "muster-origin-stamp"

char *
muster_file_dup_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
    file,
    G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_UNIX_INODE,
    G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *etag =
    info ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  if (info == NULL)
    return NULL;

  /* The time alone is too coarse on some file systems. */
  return g_strdup_printf ("%s/%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, etag ? etag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

void
muster_origin_set (MusterGame *game, GFile *file, const char *stamp)
{
  g_object_set_data_full (G_OBJECT (game), ORIGIN_STAMP, g_strdup (stamp), g_free);
  g_object_set_data_full (G_OBJECT (game), ORIGIN_FILE, g_object_ref (file), g_object_unref);
}

const char *
muster_origin_get_stamp (MusterGame *game, GFile *file)
{
  GFile *origin = g_object_get_data (G_OBJECT (game), ORIGIN_FILE);

  return origin && file && g_file_equal (origin, file)
           ? g_object_get_data (G_OBJECT (game), ORIGIN_STAMP)
           : NULL;
}

gboolean
muster_file_check_stamp (GFile *file, const char *stamp, GError **error)
{
  g_autofree char *now = stamp ? muster_file_dup_stamp (file) : NULL;
  g_autofree char *name = NULL;

  if (now == NULL || muster_same (now, stamp))
    return TRUE;

  name = muster_user_text_dup_name (file);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _ ("Another window or program has changed %s since it was opened"), name);

  return FALSE;
}

/* Locks the file's folder, since the file itself is replaced. Returns -1 where that cannot be. */
static int
lock_folder (GFile *file)
{
  g_autofree char *folder =
    g_file_is_native (file) ? g_path_get_dirname (g_file_peek_path (file)) : NULL;
  int fd = folder ? g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) : -1;

  if (fd >= 0)
    flock (fd, LOCK_EX);

  return fd;
}

char *
muster_file_replace_stamped (GFile *file,
                             const char *stamp,
                             GBytes *contents,
                             GCancellable *cancellable,
                             GError **error)
{
  int lock = lock_folder (file);
  char *written = NULL;

  if (muster_file_check_stamp (file, stamp, error) &&
      muster_safe_write (file, contents, cancellable, error)) {
    written = muster_file_dup_stamp (file);
    if (written == NULL)
      written = g_strdup ("");
  }

  if (lock >= 0)
    g_close (lock, NULL);

  return written;
}
