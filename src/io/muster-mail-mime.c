/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-gmime.h"

#include "muster-limits.h"
#include "muster-mail-private.h"
#include "muster-text.h"
#include "muster-user-text.h"

/* Mailers put these names on whatever they have, so the bytes are the better guide. */
#define LOOSE_CHARSETS "us-ascii ascii utf-8 utf8 iso-8859-1 latin1 windows-1252 cp1252"

/* One message, perhaps attached to another. */
typedef struct {
  MusterMail *mail;
  MusterMailPart envelope;
  GString *body;
} Walk;

static void add_message (MusterMail *mail, GMimeMessage *message, int depth);

/* Text */

/* RFC 2045 says to drop blanks that were added to the ends of lines, but GMime keeps them, and
 * then misses the "=" that joins two lines. */
static void
trim_lines (GByteArray *bytes)
{
  guint length = 0;

  for (guint i = 0; i < bytes->len; i++) {
    while (bytes->data[i] == '\n' && length > 0 && bytes->data[length - 1] != '\n' &&
           g_ascii_isspace (bytes->data[length - 1]))
      length--;
    bytes->data[length++] = bytes->data[i];
  }

  g_byte_array_set_size (bytes, length);
}

static GBytes *
dup_content (GMimePart *part)
{
  GMimeDataWrapper *content = g_mime_part_get_content (part);
  GByteArray *bytes = g_byte_array_new ();
  GMimeStream *stream;

  if (content == NULL)
    return g_byte_array_free_to_bytes (bytes);

  if (g_mime_data_wrapper_get_encoding (content) == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE) {
    GByteArray *encoded = g_byte_array_new ();

    stream = g_mime_stream_mem_new_with_byte_array (encoded);
    g_mime_stream_reset (g_mime_data_wrapper_get_stream (content));
    g_mime_stream_write_to_stream (g_mime_data_wrapper_get_stream (content), stream);
    trim_lines (encoded);
    g_mime_data_wrapper_set_stream (content, stream);
    g_object_unref (stream);
  }

  stream = g_mime_stream_mem_new_with_byte_array (bytes);
  g_mime_stream_mem_set_owner (GMIME_STREAM_MEM (stream), FALSE);
  g_mime_data_wrapper_write_to_stream (content, stream);
  g_object_unref (stream);

  return g_byte_array_free_to_bytes (bytes);
}

/* NULL if @charset is unknown, wrong, or no help. */
static GBytes *
convert (GBytes *bytes, const char *charset)
{
  g_autofree char *name = g_ascii_strdown (charset != NULL ? charset : "ascii", -1);
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size);
  char *text;

  if (size == 0 || size > MUSTER_MAX_ORDERS_BYTES || muster_words_contain (LOOSE_CHARSETS, name))
    return NULL;

  text =
    g_convert (data, (gssize) size, "UTF-8", g_mime_charset_iconv_name (name), NULL, &length, NULL);

  return text != NULL ? g_bytes_new_take (text, length) : NULL;
}

/* RFC 3676: a line that ends in a space goes on in the next. */
static char *
unflow (const char *text, gboolean drops_space)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *joined = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++) {
    gboolean flows = g_str_has_suffix (*line, " ") && !g_str_equal (*line, "-- ") &&
                     **line != '>' && line[1] != NULL && *line[1] != '>' && *line[1] != '\0';

    g_string_append (joined, *line + (**line == ' '));
    if (!flows)
      g_string_append_c (joined, '\n');
    else if (drops_space && joined->len > 0)
      g_string_truncate (joined, joined->len - 1);
  }

  return g_string_free (joined, FALSE);
}

static gboolean
is_type (gpointer object, const char *type, const char *subtype)
{
  return g_mime_content_type_is_type (g_mime_object_get_content_type (object), type, subtype);
}

static gboolean
has_parameter (GMimePart *part, const char *name, const char *value)
{
  const char *given = g_mime_object_get_content_type_parameter (GMIME_OBJECT (part), name);

  return given != NULL && g_ascii_strcasecmp (given, value) == 0;
}

static char *
dup_text (GMimePart *part, GError **error)
{
  g_autoptr (GBytes) bytes = dup_content (part);
  g_autoptr (GBytes) converted =
    convert (bytes, g_mime_object_get_content_type_parameter (GMIME_OBJECT (part), "charset"));
  g_autofree char *text = muster_user_text_decode (
    converted ? converted : bytes, g_mime_part_get_filename (part), MUSTER_USER_TEXT_ORDERS, error);

  if (text != NULL && is_type (part, "text", "html"))
    return muster_html_to_text (text);
  if (text != NULL && has_parameter (part, "format", "flowed"))
    return unflow (text, has_parameter (part, "delsp", "yes"));

  return g_steal_pointer (&text);
}

/* Structure */

static void
add_leaf (Walk *self, GMimePart *part)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (is_type (part, "image", "*") || is_type (part, "application", "pgp-signature") ||
      is_type (part, "application", "pkcs7-signature"))
    return;

  text = dup_text (part, &error);
  if (text == NULL)
    muster_mail_add_fault (self->mail, &self->envelope, error->message);
  else if (g_mime_part_get_filename (part) != NULL || g_mime_part_is_attachment (part))
    muster_mail_add_text (self->mail, &self->envelope, text);
  else
    g_string_append_printf (self->body, "%s%s", self->body->len > 0 ? "\n" : "", text);
}

/* The plain text, unless the mailer left it empty; else the richest. */
static GMimeObject *
choose_alternative (GMimeMultipart *multipart)
{
  GMimeObject *chosen = NULL;

  for (int i = 0; i < g_mime_multipart_get_count (multipart); i++) {
    g_autofree char *text = NULL;

    chosen = g_mime_multipart_get_part (multipart, i);
    if (GMIME_IS_PART (chosen) && is_type (chosen, "text", "plain"))
      text = dup_text (GMIME_PART (chosen), NULL);
    if (text != NULL && *g_strstrip (text) != '\0')
      break;
  }

  return chosen;
}

static void
add_multipart_fault (Walk *self, GMimeMultipart *multipart)
{
  const char *prologue = g_mime_multipart_get_prologue (multipart);

  if (GMIME_IS_MULTIPART_ENCRYPTED (multipart)) {
    muster_mail_add_fault (
      self->mail, &self->envelope,
      _ ("The message is encrypted. Open it in a mail program, and paste its text."));
    return;
  }

  muster_mail_add_fault (self->mail, &self->envelope,
                         _ ("The message is damaged: its parts cannot be found."));
  g_string_append (self->body, prologue != NULL ? prologue : "");
}

static void
add_object (Walk *self, GMimeObject *object, int depth)
{
  GMimeMultipart *multipart = GMIME_IS_MULTIPART (object) ? GMIME_MULTIPART (object) : NULL;

  if (depth > MUSTER_MAX_NESTING)
    muster_mail_add_fault (self->mail, &self->envelope,
                           _ ("The message’s parts are nested deeper than the limit of 64."));
  else if (GMIME_IS_PART (object))
    add_leaf (self, GMIME_PART (object));
  else if (GMIME_IS_MESSAGE_PART (object))
    add_message (self->mail, g_mime_message_part_get_message (GMIME_MESSAGE_PART (object)),
                 depth + 1);
  else if (multipart == NULL)
    return;
  else if (GMIME_IS_MULTIPART_ENCRYPTED (object) || g_mime_multipart_get_count (multipart) == 0)
    add_multipart_fault (self, multipart);
  else if (is_type (object, "multipart", "alternative"))
    add_object (self, choose_alternative (multipart), depth + 1);
  else
    for (int i = 0; i < g_mime_multipart_get_count (multipart); i++)
      add_object (self, g_mime_multipart_get_part (multipart, i), depth + 1);
}

static const char *
get_sender (GMimeMessage *message)
{
  InternetAddressList *list = g_mime_message_get_from (message);
  InternetAddress *first =
    internet_address_list_length (list) > 0 ? internet_address_list_get_address (list, 0) : NULL;

  return INTERNET_ADDRESS_IS_MAILBOX (first)
           ? internet_address_mailbox_get_addr (INTERNET_ADDRESS_MAILBOX (first))
           : NULL;
}

static char *
dup_date (GMimeMessage *message)
{
  GDateTime *date = g_mime_message_get_date (message);
  g_autoptr (GDateTime) utc = date != NULL ? g_date_time_to_utc (date) : NULL;

  return utc != NULL ? g_date_time_format_iso8601 (utc) : NULL;
}

static void
add_message (MusterMail *mail, GMimeMessage *message, int depth)
{
  g_autoptr (GString) body = g_string_new (NULL);
  Walk walk = { mail, .body = body };

  if (message == NULL)
    return;

  walk.envelope.from = g_strdup (get_sender (message));
  walk.envelope.subject = g_strdup (g_mime_message_get_subject (message));
  walk.envelope.date = dup_date (message);

  /* The body is added last, so that what he typed prevails over what he attached. */
  add_object (&walk, g_mime_message_get_mime_part (message), depth);
  muster_mail_add_text (mail, &walk.envelope, body->str);
  muster_mail_part_clear (&walk.envelope);
}

static gpointer
start_gmime (gpointer data)
{
  g_mime_init ();

  return NULL;
}

void
muster_gmime_ensure (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, start_gmime, NULL);
}

void
muster_mail_add_mime (MusterMail *self, const char *data, gsize size)
{
  GMimeStream *stream;
  GMimeParser *parser;
  GMimeMessage *message;

  muster_gmime_ensure ();

  stream = g_mime_stream_mem_new_with_buffer (data, size);
  parser = g_mime_parser_new_with_stream (stream);
  message = g_mime_parser_construct_message (parser, NULL);

  if (message != NULL)
    add_message (self, message, 0);
  else
    muster_mail_add_fault (self, NULL, _ ("The message is damaged: its header cannot be read."));

  g_clear_object (&message);
  g_object_unref (parser);
  g_object_unref (stream);
}
