/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-letter-writer.h"

#include "muster-address.h"
#include "muster-gmime.h"
#include "muster-mail.h"

static void
add_addresses (GMimeMessage *message, GMimeAddressType type, const char *text)
{
  g_auto (GStrv) addresses = muster_addresses_split (text);

  for (char **address = addresses; *address != NULL; address++)
    g_mime_message_add_mailbox (message, type, NULL, *address);
}

static void
set_subject (GMimeMessage *message, const char *text)
{
  g_autofree char *subject = g_strdelimit (muster_text_clean (text), "\r\n\t", ' ');

  g_mime_message_set_subject (message, subject, "utf-8");
}

static void
add_part (GMimeMultipart *parts, const char *name, const char *data, gsize size)
{
  gboolean is_pdf = name != NULL && g_str_has_suffix (name, ".pdf");
  gboolean is_html = name != NULL && g_str_has_suffix (name, ".html");
  g_autoptr (GMimePart) part = is_pdf
                                 ? g_mime_part_new_with_type ("application", "pdf")
                                 : g_mime_part_new_with_type ("text", is_html ? "html" : "plain");
  g_autoptr (GMimeStream) stream = g_mime_stream_mem_new_with_buffer (data, size);
  g_autoptr (GMimeDataWrapper) content =
    g_mime_data_wrapper_new_with_stream (stream, GMIME_CONTENT_ENCODING_DEFAULT);

  g_mime_part_set_content (part, content);
  g_mime_part_set_content_encoding (part, is_pdf || is_html
                                            ? GMIME_CONTENT_ENCODING_BASE64
                                            : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
  if (!is_pdf)
    g_mime_object_set_content_type_parameter (GMIME_OBJECT (part), "charset", "utf-8");
  if (name != NULL)
    g_mime_part_set_filename (part, name);
  g_mime_multipart_add (parts, GMIME_OBJECT (part));
}

static void
set_parts (GMimeMessage *message, const MusterLetter *self)
{
  g_autoptr (GMimeMultipart) parts = g_mime_multipart_new_with_subtype ("mixed");

  add_part (parts, NULL, self->body, strlen (self->body));
  MUSTER_FOR_EACH (MusterBundleFile, file, self->attachments) {
    g_autofree char *name = g_path_get_basename (file->path);

    add_part (parts, name, g_bytes_get_data (file->contents, NULL),
              g_bytes_get_size (file->contents));
  }

  g_mime_message_set_mime_part (message, GMIME_OBJECT (parts));
}

static GBytes *
serialize (GMimeMessage *message)
{
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (GMimeStream) stream = g_mime_stream_mem_new_with_byte_array (bytes);
  GMimeFormatOptions *options = g_mime_format_options_new ();

  g_mime_stream_mem_set_owner (GMIME_STREAM_MEM (stream), FALSE);
  g_mime_format_options_set_newline_format (options, GMIME_NEWLINE_FORMAT_DOS);
  g_mime_object_write_to_stream (GMIME_OBJECT (message), options, stream);
  g_mime_format_options_free (options);

  return g_byte_array_free_to_bytes (bytes);
}

static gboolean
make_cb (gpointer data, GBytes **contents, GError **error)
{
  const MusterLetter *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GMimeMessage) message = NULL;

  muster_gmime_ensure ();

  message = g_mime_message_new (FALSE);
  add_addresses (message, GMIME_ADDRESS_TYPE_FROM, self->from);
  add_addresses (message, GMIME_ADDRESS_TYPE_TO, self->to);
  set_subject (message, self->subject);
  g_mime_message_set_date (message, now);
  /* Mail programs that know this header open the file as a draft. */
  g_mime_object_set_header (GMIME_OBJECT (message), "X-Unsent", "1", NULL);
  g_mime_object_set_header (GMIME_OBJECT (message), MUSTER_LETTER_HEADER, "1", NULL);
  set_parts (message, self);
  *contents = serialize (message);

  return FALSE;
}

static void
copy_free (gpointer data)
{
  MusterLetter *self = data;

  g_free ((char *) self->from);
  g_free ((char *) self->to);
  g_free ((char *) self->subject);
  g_free ((char *) self->body);
  g_ptr_array_unref (self->attachments);
  g_free (self);
}

void
muster_letter_add_to_bundle (const MusterLetter *self, MusterBundle *bundle, char *path)
{
  MusterLetter *copy = g_new (MusterLetter, 1);

  *copy = (MusterLetter){ g_strdup (self->from), g_strdup (self->to), g_strdup (self->subject),
                          g_strdup (self->body), g_ptr_array_ref (self->attachments) };
  muster_bundle_add (bundle, path, make_cb, copy, copy_free);
}
