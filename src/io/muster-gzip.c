/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gzip.h"

#define MAGIC "\x1f\x8b"
#define MAGIC_BYTES 2

/* Every save waits for this, and harder work makes a game little smaller. */
#define LEVEL 2

static gboolean
is_packed (gconstpointer data, gsize size)
{
  return size >= MAGIC_BYTES && memcmp (data, MAGIC, MAGIC_BYTES) == 0;
}

GBytes *
muster_gzip_pack (GBytes *contents)
{
  g_autoptr (GZlibCompressor) compressor =
    g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, LEVEL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) packer =
    g_converter_output_stream_new (memory, G_CONVERTER (compressor));
  gsize size;
  gconstpointer data = g_bytes_get_data (contents, &size);

  if (is_packed (data, size))
    return g_bytes_ref (contents);

  g_output_stream_write_all (packer, data, size, NULL, NULL, NULL);
  g_output_stream_close (packer, NULL, NULL);

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

GInputStream *
muster_gzip_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) raw = g_file_read (file, cancellable, error);
  g_autoptr (GInputStream) stream = raw ? g_buffered_input_stream_new (G_INPUT_STREAM (raw)) : NULL;
  g_autoptr (GZlibDecompressor) decompressor = NULL;
  gconstpointer start;
  gsize size;

  if (stream == NULL ||
      g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (stream), -1, cancellable, error) < 0)
    return NULL;

  start = g_buffered_input_stream_peek_buffer (G_BUFFERED_INPUT_STREAM (stream), &size);
  if (!is_packed (start, size))
    return g_steal_pointer (&stream);

  decompressor = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);

  return g_converter_input_stream_new (stream, G_CONVERTER (decompressor));
}
