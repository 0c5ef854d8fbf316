/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-user-text.h"

#include <glib/gi18n-lib.h>
#include <libxml/encoding.h>

#include "muster-error-private.h"
#include "muster-gmime.h"
#include "muster-limits.h"

#define BLOCK_BYTES 8192
/* Normalizing is quadratic, so it is given one letter at a time, with no more accents than this. */
#define MAX_ACCENTS 30
/* clang-format off */
static const struct {
  gsize limit;
  const char *too_large;
  const char *not_text;
} kinds[] = {
  [MUSTER_USER_TEXT_ROSTER] = {
    MUSTER_MAX_ROSTER_BYTES,
    N_("The file is larger than the limit of 10 MB for a roster."),
    N_("This is not plain text, and may be a workbook. Save the roster as CSV in UTF-8, and import that."),
  },
  [MUSTER_USER_TEXT_ORDERS] = {
    MUSTER_MAX_ORDERS_BYTES,
    N_("The text is larger than the limit of 1 MB for one man’s orders."),
    N_("This is not plain text, and may be a Word file or a PDF. Save the orders as text in UTF-8, or paste them."),
  },
  [MUSTER_USER_TEXT_DICE] = {
    MUSTER_MAX_DICE_LIST_BYTES,
    N_("The file is larger than the limit of 10 MB for a list of dice."),
    N_("This is not plain text. Give the text file of dice that came with the report."),
  },
};
/* clang-format on */

/* Tidying */

static gboolean
is_line_break (gunichar c)
{
  return c == '\n' || c == '\r' || c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 ||
         c == 0x2029;
}

static gboolean
is_invisible (gunichar c)
{
  /* Joiners are part of the spelling in some scripts. */
  if (c == '\t' || c == 0x200C || c == 0x200D)
    return FALSE;

  return g_unichar_iscntrl (c) || g_unichar_type (c) == G_UNICODE_FORMAT || c == 0xFFFE ||
         c == 0xFFFF;
}

/* Appends the letter at @start joined with the accents that follow it, and returns their end. */
static const char *
append_composed (GString *tidy, const char *start)
{
  const char *end = g_utf8_next_char (start);
  g_autofree char *composed = NULL;
  int n_accents = 0;

  for (; n_accents < MAX_ACCENTS && g_unichar_ismark (g_utf8_get_char (end)); n_accents++)
    end = g_utf8_next_char (end);

  if (n_accents == 0) {
    g_string_append_len (tidy, start, end - start);
    return end;
  }

  composed = g_utf8_normalize (start, end - start, G_NORMALIZE_NFC);
  g_string_append (tidy, composed);

  return end;
}

char *
muster_user_text_tidy (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *tidy = g_string_sized_new (strlen (valid));

  for (const char *p = valid, *next; *p != '\0'; p = next) {
    gunichar c = g_utf8_get_char (p);

    next = g_utf8_next_char (p);
    if (c == '\r') {
      /* CR CR LF is what converting to CRLF twice leaves. */
      if (!g_str_has_prefix (next, "\n") && !g_str_has_prefix (next, "\r\n"))
        g_string_append_c (tidy, '\n');
    } else if (is_line_break (c)) {
      g_string_append_c (tidy, '\n');
    } else if (g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR) {
      g_string_append_c (tidy, ' ');
    } else if (!is_invisible (c)) {
      next = append_composed (tidy, p);
    }
  }

  return g_string_free (tidy, FALSE);
}

/* Decoding */

/* The charset that a byte-order mark states, if it is UTF-16. */
static const char *
get_marked_charset (const guchar *data, gsize size)
{
  xmlCharEncoding marked = xmlDetectCharEncoding (data, (int) MIN (size, 2));

  return marked == XML_CHAR_ENCODING_UTF16LE || marked == XML_CHAR_ENCODING_UTF16BE ? "UTF-16"
                                                                                    : NULL;
}

char *
muster_user_text_convert (GBytes *bytes, const char *charset)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *marked = get_marked_charset ((const guchar *) data, size);
  const char *charsets[] = { marked ? marked : charset, "UTF-8", "WINDOWS-1252", NULL };
  g_autoptr (GMimeParserOptions) options = NULL;

  if (size == 0)
    return g_strdup ("");
  /* The text would end at the first zero, and the rest be lost. */
  if (charsets[0] == NULL && memchr (data, '\0', size) != NULL)
    return NULL;

  muster_gmime_ensure ();
  options = g_mime_parser_options_new ();
  g_mime_parser_options_set_fallback_charsets (options, charsets + (charsets[0] == NULL));

  return g_mime_utils_decode_8bit (options, data, size);
}

gboolean
muster_user_text_refuse (MusterUserTextKind kind, GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID, "%s", _ (kinds[kind].not_text));
}

gboolean
muster_user_text_check_size (gsize size, MusterUserTextKind kind, GError **error)
{
  return size <= kinds[kind].limit ||
         muster_fail (error, MUSTER_ERROR_LIMIT, "%s", _ (kinds[kind].too_large));
}

char *
muster_user_text_decode (GBytes *bytes, const char *name, MusterUserTextKind kind, GError **error)
{
  if (muster_user_text_check_size (g_bytes_get_size (bytes), kind, error)) {
    g_autofree char *text = muster_user_text_convert (bytes, NULL);

    if (text != NULL)
      return muster_user_text_tidy (text);
    muster_user_text_refuse (kind, error);
  }

  if (name != NULL)
    /* Translators: a file's name. What is wrong with it follows. */
    g_prefix_error (error, _ ("%s: "), name);

  return NULL;
}

/* Loading */

gboolean
muster_user_text_read (GFileInputStream *stream,
                       GByteArray *content,
                       gsize limit,
                       GCancellable *cancellable,
                       GError **error)
{
  guint8 block[BLOCK_BYTES];

  while (content->len <= limit) {
    gssize n_read =
      g_input_stream_read (G_INPUT_STREAM (stream), block, BLOCK_BYTES, cancellable, error);

    if (n_read <= 0)
      return n_read == 0;
    g_byte_array_append (content, block, (guint) n_read);
  }

  return TRUE;
}

char *
muster_user_text_dup_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  return basename ? g_filename_display_name (basename) : g_file_get_parse_name (file);
}

char *
muster_user_text_load (GFile *file,
                       MusterUserTextKind kind,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autofree char *name = muster_user_text_dup_name (file);
  g_autoptr (GBytes) bytes = NULL;

  if (stream == NULL ||
      !muster_user_text_read (stream, content, kinds[kind].limit, cancellable, error))
    return NULL;

  bytes = g_bytes_new_static (content->data, content->len);

  return muster_user_text_decode (bytes, name, kind, error);
}
