/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-safe-write.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "muster-error-private.h"
#include "muster-gzip.h"

/* The new contents go to a part file beside the old one. Its name follows from the file's, and its
 * writer holds a lock on it. So it keeps other writers out, and one that can be locked is litter.
 * GLib's own replacing will not do: it writes in place through links, or drops the group. */
#define PART_PREFIX ".muster-"
#define PART_SUFFIX ".part"

#define MAX_LINKS 40
#define PATIENCE (5 * G_TIME_SPAN_SECOND)
#define PAUSE (10 * G_TIME_SPAN_MILLISECOND)

struct _MusterReplacement {
  GFile *file;
  MusterWriteKind kind;
  char *part;
  int fd; /* of the part, or -1 for a file on a server */
};

GFile *
muster_file_resolve (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : NULL;

  /* realpath() alone does not follow a link to a file that is yet to be made. */
  for (int i = 0; path != NULL && i < MAX_LINKS; i++) {
    g_autofree char *name = g_path_get_basename (path);
    g_autofree char *parent = g_path_get_dirname (path);
    g_autofree char *folder = realpath (parent, NULL);
    g_autofree char *target = g_file_read_link (path, NULL);

    if (folder == NULL)
      return g_file_new_for_path (path);
    if (target == NULL)
      return g_file_new_build_filename (folder, name, NULL);

    g_free (path);
    path =
      g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }

  return g_object_ref (file);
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

/* Fails if another holds it, or has renamed or deleted it since it was opened. */
static gboolean
lock_part (int fd, const char *part)
{
  struct stat opened, named;

  return (flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && fstat (fd, &opened) == 0 &&
         lstat (part, &named) == 0 && opened.st_ino == named.st_ino;
}

static void
delete_if_abandoned (const char *part)
{
  int fd = g_open (part, O_RDWR | O_NOFOLLOW | O_CLOEXEC, 0);

  if (fd < 0)
    return;
  if (lock_part (fd, part))
    g_unlink (part);
  close (fd);
}

void
muster_safe_write_tidy (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    if (g_pattern_match_simple (PART_PREFIX "*" PART_SUFFIX, name)) {
      g_autofree char *part = g_build_filename (folder, name, NULL);

      delete_if_abandoned (part);
    }
  }
}

static gboolean
claim_part (MusterReplacement *self, mode_t mode, GCancellable *cancellable, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  g_autofree char *name = g_filename_display_name (g_file_peek_path (self->file));

  while (g_get_monotonic_time () < deadline) {
    int fd = g_open (self->part, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

    if (fd < 0 && errno != EEXIST)
      return fail_with_errno (g_file_peek_path (self->file), errno, error);
    if (fd >= 0 && lock_part (fd, self->part)) {
      self->fd = fd;
      return TRUE;
    }

    if (fd >= 0)
      close (fd);
    delete_if_abandoned (self->part);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    g_usleep (PAUSE);
  }

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
               _ ("Another window or program is still writing %s"), name);

  return FALSE;
}

/* A file system without owners or permissions is no failure. */
static void
inherit_access (int fd, const struct stat *old)
{
  gboolean has_group =
    fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0;

  /* What one group was allowed is not handed to another. */
  fchmod (fd, old->st_mode & (S_IRWXU | (has_group ? S_IRWXG : 0) | S_IRWXO));
}

static gboolean
holds_a_game (GFile *file)
{
  g_autoptr (GInputStream) stream = muster_gzip_open (file, NULL, NULL);
  char start[100] = "";

  return stream != NULL &&
         g_input_stream_read_all (stream, start, sizeof start - 1, NULL, NULL, NULL) &&
         strstr (start, "<muster version=") != NULL;
}

static gboolean
begin_locally (MusterReplacement *self, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (self->file);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  struct stat old;
  gboolean exists = stat (path, &old) == 0;

  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail_with_errno (path, errno, error);
  if (exists && !S_ISREG (old.st_mode))
    return fail_with_errno (path, S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP, error);
  if (g_access (folder, W_OK) != 0)
    return fail_with_errno (folder, errno, error);

  if (exists && self->kind != MUSTER_WRITE_GAME && holds_a_game (self->file)) {
    g_autofree char *shown = g_filename_display_name (path);

    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("%s is a saved game, and was not overwritten"), shown);
  }

  if (self->kind == MUSTER_WRITE_GAME)
    muster_safe_write_tidy (folder);

  self->part = g_strdup_printf ("%s/" PART_PREFIX "%08x" PART_SUFFIX, folder, g_str_hash (name));
  if (!claim_part (self, self->kind == MUSTER_WRITE_PUBLIC && !exists ? 0666 : 0600, cancellable,
                   error))
    return FALSE;

  if (exists && self->kind != MUSTER_WRITE_PRIVATE)
    inherit_access (self->fd, &old);

  return TRUE;
}

MusterReplacement *
muster_replacement_begin (GFile *file,
                          MusterWriteKind kind,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (MusterReplacement) self = g_new (MusterReplacement, 1);

  *self = (MusterReplacement){ muster_file_resolve (file), kind, .fd = -1 };
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      (g_file_is_native (file) && !begin_locally (self, cancellable, error)))
    return NULL;

  return g_steal_pointer (&self);
}

static gboolean
write_all (int fd, const char *data, gsize size)
{
  while (size > 0) {
    gssize written = write (fd, data, size);

    if (written < 0 && errno != EINTR)
      return FALSE;
    data += MAX (written, 0);
    size -= MAX (written, 0);
  }

  return TRUE;
}

gboolean
muster_replacement_commit (MusterReplacement *self, GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  if (self->fd < 0)
    return g_file_replace_contents (self->file, data, size, NULL, FALSE,
                                    self->kind == MUSTER_WRITE_PUBLIC ? G_FILE_CREATE_NONE
                                                                      : G_FILE_CREATE_PRIVATE,
                                    NULL, NULL, error);

  /* A network disk tells of a failure only on closing, and closing a duplicate keeps the lock. */
  if (!write_all (self->fd, data, size) ||
      (self->kind == MUSTER_WRITE_GAME ? fsync (self->fd) : close (dup (self->fd))) != 0 ||
      g_rename (self->part, g_file_peek_path (self->file)) != 0)
    return fail_with_errno (g_file_peek_path (self->file), errno, error);

  g_clear_pointer (&self->part, g_free);

  return TRUE;
}

void
muster_replacement_free (MusterReplacement *self)
{
  if (self->fd >= 0 && self->part != NULL)
    g_unlink (self->part);
  if (self->fd >= 0)
    close (self->fd);
  g_object_unref (self->file);
  g_free (self->part);
  g_free (self);
}

gboolean
muster_safe_write (GFile *file,
                   GBytes *contents,
                   MusterWriteKind kind,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (MusterReplacement) self = muster_replacement_begin (file, kind, cancellable, error);

  return self != NULL && muster_replacement_commit (self, contents, error);
}
