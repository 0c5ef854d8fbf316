/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-safe-write.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40
#define PERMISSIONS 0777
#define NEW_FILE_PERMISSIONS 0666

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link (path, NULL);
    g_autofree char *folder = g_path_get_dirname (path);

    if (target == NULL)
      break;

    g_free (path);
    path =
      g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }

  return path;
}

static gboolean
fail_with_errno (const char *path, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's or folder's name, and the system's reason. */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), _ ("Cannot write to %1$s: %2$s"),
               name, g_strerror (number));

  return FALSE;
}

/* g_file_replace() will not do: it writes in place through links and in read-only folders. */
static gboolean
write_local (const char *start, const char *data, gsize size, GError **error)
{
  g_autofree char *path = follow_links (start);
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int permissions = exists ? (int) (old.st_mode & PERMISSIONS) : NEW_FILE_PERMISSIONS;

  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail_with_errno (path, errno, error);
  if (exists && !S_ISREG (old.st_mode))
    return fail_with_errno (path, S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP, error);
  if (g_access (folder, W_OK) != 0)
    return fail_with_errno (folder, errno, error);

  if (!g_file_set_contents_full (path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 permissions, error))
    return FALSE;

  /* The umask may have taken some away. A file system without permissions is no failure. */
  if (exists)
    g_chmod (path, permissions);

  return TRUE;
}

gboolean
muster_safe_write (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (g_file_is_native (file))
    return write_local (g_file_peek_path (file), data, size, error);

  /* Once begun it is not cancelled, since not every server can take half a file back. */
  return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}
