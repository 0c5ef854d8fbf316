/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-origin.h"

#include <glib/gi18n-lib.h>
#include <zlib.h>

#include "muster-safe-write.h"
#include "muster-user-text.h"

#define ORIGIN_FILE "muster-origin-file"
#define ORIGIN_STAMP "muster-origin-stamp"

/* A cryptographic digest would add half to the time that opening takes. */
static char *
dup_stamp (uLong crc, guint64 size)
{
  return g_strdup_printf ("%08lx-%" G_GUINT64_FORMAT, crc, size);
}

char *
muster_bytes_dup_stamp (GBytes *contents)
{
  gsize size;
  const Bytef *data = g_bytes_get_data (contents, &size);

  return dup_stamp (crc32_z (0, data, size), size);
}

char *
muster_file_dup_stamp (GFile *file)
{
  g_autoptr (GFileInputStream) stream =
    g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
      ? g_file_read (file, NULL, NULL)
      : NULL;
  Bytef buffer[64 * 1024];
  guint64 size = 0;
  uLong crc = 0;
  gssize n_read;

  if (stream == NULL)
    return NULL;

  while ((n_read =
            g_input_stream_read (G_INPUT_STREAM (stream), buffer, sizeof buffer, NULL, NULL)) > 0) {
    crc = crc32_z (crc, buffer, n_read);
    size += n_read;
  }

  return dup_stamp (crc, size);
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
  g_autoptr (GFile) known = origin ? muster_file_resolve (origin) : NULL;
  g_autoptr (GFile) asked = file ? muster_file_resolve (file) : NULL;

  return known && asked && g_file_equal (known, asked)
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
