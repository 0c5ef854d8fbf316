/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-private.h"
#include "muster-pattern.h"
#include "muster-text.h"
#include "muster-user-text.h"

/* Mailers put these names on whatever they have, so the bytes are the better guide. */
#define LOOSE_CHARSETS "us-ascii ascii utf-8 utf8 iso-8859-1 latin1 windows-1252 cp1252"

/* Mailers wrap between the 66th column and the 78th. */
#define MIN_WRAP_COLUMN 60

/* Content */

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

static void
unescape_lines (GByteArray *bytes)
{
  const char *data = (const char *) bytes->data;
  guint length = 0;
  gboolean opens_line = TRUE;

  for (guint i = 0; i < bytes->len; i++) {
    if (!opens_line || !muster_mail_starts_with (data + i, data + bytes->len, ">From "))
      bytes->data[length++] = bytes->data[i];
    opens_line = data[i] == '\n';
  }

  g_byte_array_set_size (bytes, length);
}

GBytes *
muster_mail_dup_content (GMimePart *part, gboolean is_escaped)
{
  GMimeDataWrapper *content = g_mime_part_get_content (part);
  GByteArray *encoded = g_byte_array_new ();
  GByteArray *decoded = g_byte_array_new ();
  g_autoptr (GMimeStream) input = g_mime_stream_mem_new_with_byte_array (encoded);
  g_autoptr (GMimeStream) output = g_mime_stream_mem_new_with_byte_array (decoded);

  g_mime_stream_mem_set_owner (GMIME_STREAM_MEM (output), FALSE);

  if (content != NULL) {
    GMimeContentEncoding encoding = g_mime_data_wrapper_get_encoding (content);
    g_autoptr (GMimeDataWrapper) mended = g_mime_data_wrapper_new_with_stream (input, encoding);

    g_mime_stream_reset (g_mime_data_wrapper_get_stream (content));
    g_mime_stream_write_to_stream (g_mime_data_wrapper_get_stream (content), input);
    if (is_escaped)
      unescape_lines (encoded);
    if (encoding == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE)
      trim_lines (encoded);
    g_mime_data_wrapper_write_to_stream (mended, output);
  }

  return g_byte_array_free_to_bytes (decoded);
}

/* NULL if the label is no help. Only the wide charsets have zeros: in another they would end the
 * text early. */
static char *
dup_charset (GMimePart *part, GBytes *bytes)
{
  static MusterPattern wide = { "^(utf-?(16|32)|ucs|unicode)" };
  const char *label = g_mime_object_get_content_type_parameter (GMIME_OBJECT (part), "charset");
  g_autofree char *line = muster_mail_dup_line (label);
  g_autofree char *name = g_ascii_strdown (line != NULL ? line : "ascii", -1);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0 || muster_words_contain (LOOSE_CHARSETS, name) ||
      (memchr (data, '\0', size) != NULL && !muster_pattern_matches (&wide, name)))
    return NULL;

  return g_steal_pointer (&name);
}

char *
muster_mail_dup_text (GMimePart *part, gboolean is_escaped, GError **error)
{
  g_autoptr (GBytes) bytes = muster_mail_dup_content (part, is_escaped);
  g_autofree char *charset = dup_charset (part, bytes);
  char *text;

  if (!muster_user_text_check_size (g_bytes_get_size (bytes), MUSTER_USER_TEXT_ORDERS, error))
    return NULL;

  text = muster_user_text_convert (bytes, charset);
  if (text == NULL)
    muster_user_text_refuse (MUSTER_USER_TEXT_ORDERS, error);

  return text;
}

/* Flowed text */

/* What follows the marks of quotation, and the space that RFC 3676 stuffs in. */
static const char *
get_words (const char *line)
{
  line += strspn (line, ">");

  return line + (*line == ' ');
}

/* A space at the end of a line says that it goes on in the next, but some mailers also leave the
 * ones that the writer typed there. */
static gboolean
flows_into (const char *line, const char *next)
{
  static MusterPattern label = { "^\\s*\\w[\\w'’/-]*( [\\w'’/-]+){0,3} ?:(?![\\d/])" };
  static MusterPattern sequel = { "^(?-i)(and|but|or|of|to) " };
  const char *words = get_words (line);
  const char *more = get_words (next);

  if (!g_str_has_suffix (words, " ") || strspn (line, ">") != strspn (next, ">") || *more == '\0' ||
      g_str_equal (words, "-- ") || g_str_equal (more, "-- ") ||
      muster_pattern_matches (&label, more))
    return FALSE;

  return strlen (line) + strcspn (more, " ") >= MIN_WRAP_COLUMN ||
         muster_pattern_matches (&sequel, more);
}

char *
muster_mail_unflow (const char *text, gboolean drops_space)
{
  GString *joined = g_string_new (NULL);
  g_autofree char *previous = NULL;

  for (const char *p = text; *p != '\0';) {
    gsize length = strcspn (p, "\n");
    char *line = g_strndup (p, length);

    if (previous != NULL && flows_into (previous, line)) {
      g_string_truncate (joined, joined->len - strlen (drops_space ? " \n" : "\n"));
      g_string_append (joined, get_words (line));
    } else {
      g_string_append (joined, line + (*line == ' '));
    }
    g_string_append_c (joined, '\n');

    g_free (previous);
    previous = line;
    p += length + (p[length] == '\n');
  }

  return g_string_free (joined, FALSE);
}
