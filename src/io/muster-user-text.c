/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-user-text.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-limits.h"

#define BLOCK_BYTES 8192
#define SNIFFED_BYTES 1024
/* Normalizing is quadratic, so it is given one letter at a time, with no more accents than this. */
#define MAX_ACCENTS 30
/* French never has this many accented letters in a row; Cyrillic or Greek misread as it does. */
#define FOREIGN_RUN 4

static const struct {
  gsize limit;
  const char *too_large;
  const char *advice;
} kinds[] = {
  [MUSTER_USER_TEXT_ROSTER] = {
    MUSTER_MAX_ROSTER_BYTES,
    N_("The file is larger than the limit of 10 MB for a roster."),
        N_("Save the roster as CSV in UTF-8, and import that."),
    },
    [MUSTER_USER_TEXT_ORDERS] = {
      MUSTER_MAX_ORDERS_BYTES,
      N_("The text is larger than the limit of 1 MB for one man’s orders."),
          N_("Save the orders as plain text in UTF-8, or paste them."),
      },
      [MUSTER_USER_TEXT_DICE] = {
        MUSTER_MAX_DICE_LIST_BYTES,
        N_("The file is larger than the limit of 10 MB for a list of dice."),
            N_("Give the text file of dice that came with the report."),
        },
      };

static const struct {
  const char *signature;
  const char *cause;
} foreign_formats[] = {
  { "PK\x03\x04", N_ ("This is a spreadsheet, a word processor’s document or a ZIP archive.") },
  { "\xD0\xCF\x11\xE0", N_ ("This is an Excel, Word or Outlook file.") },
  { "%PDF-", N_ ("This is a PDF document.") },
  { "{\\rtf", N_ ("This is a Rich Text document.") },
  { "\x89PNG", N_ ("This is a picture.") },
  { "\xFF\xD8\xFF", N_ ("This is a picture.") },
  { "\x1F\x8B", N_ ("This is a compressed file.") },
  { "<?xml", N_ ("This is an XML file, such as a saved game.") },
};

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

static gboolean
starts_with (const char *data, gsize size, const char *prefix, gsize length)
{
  return size >= length && memcmp (data, prefix, length) == 0;
}

static const char *
lookup_foreign_format (const char *data, gsize size)
{
  for (gsize i = 0; i < G_N_ELEMENTS (foreign_formats); i++) {
    const char *signature = foreign_formats[i].signature;

    if (starts_with (data, size, signature, strlen (signature)))
      return _ (foreign_formats[i].cause);
  }

  return NULL;
}

static const char *
lookup_wide_encoding (const char *data, gsize size)
{
  gsize sniffed = MIN (size, SNIFFED_BYTES);
  gsize zeros[2] = { 0 };

  if (starts_with (data, size, "\xFF\xFE\0\0", 4))
    return "UTF-32LE";
  if (starts_with (data, size, "\0\0\xFE\xFF", 4))
    return "UTF-32BE";
  if (starts_with (data, size, "\xFF\xFE", 2))
    return "UTF-16LE";
  if (starts_with (data, size, "\xFE\xFF", 2))
    return "UTF-16BE";

  /* Without a byte-order mark, Latin letters give UTF-16 away: every other byte is zero. */
  for (gsize i = 0; i < sniffed; i++)
    zeros[i % 2] += data[i] == '\0';

  if (MAX (zeros[0], zeros[1]) <= sniffed / 4)
    return NULL;

  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static gboolean
could_be_western (const char *line, gsize length)
{
  int run = 0;

  for (gsize i = 0; i < length && run < FOREIGN_RUN; i++)
    run = (guchar) line[i] >= 0xC0 ? run + 1 : 0;

  return run < FOREIGN_RUN;
}

static gboolean
append_narrow_line (GString *text, const char *line, gsize length)
{
  g_autofree char *converted = NULL;

  if (g_utf8_validate_len (line, length, NULL)) {
    g_string_append_len (text, line, (gssize) length);
    return TRUE;
  }

  if (starts_with (line, length, "\xEF\xBB\xBF", 3))
    return append_narrow_line (text, line + 3, length - 3);

  if (could_be_western (line, length))
    converted = g_convert (line, (gssize) length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
  if (converted != NULL)
    g_string_append (text, converted);

  return converted != NULL;
}

/* Each line is judged alone, because a file pasted together from others can mix encodings. */
static char *
decode_narrow (const char *data, gsize size, char **cause)
{
  g_autoptr (GString) text = g_string_sized_new (size);
  int line = 1;

  for (gsize start = 0, end; start < size; start = end, line++) {
    const char *newline = memchr (data + start, '\n', size - start);

    end = newline ? (gsize) (newline - data) + 1 : size;
    if (!append_narrow_line (text, data + start, end - start)) {
      *cause = g_strdup_printf (_ ("Line %d is not in UTF-8, UTF-16 or Windows-1252."), line);
      return NULL;
    }
  }

  return g_string_free (g_steal_pointer (&text), FALSE);
}

static char *
decode_wide (const char *data, gsize size, const char *encoding, char **cause)
{
  gsize length;
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);

  if (text != NULL && strlen (text) == length)
    return g_steal_pointer (&text);

  *cause = g_strdup (_ ("This is damaged text, or not text at all."));

  return NULL;
}

static char *
decode (const char *data, gsize size, char **cause)
{
  const char *format = lookup_foreign_format (data, size);
  const char *encoding = lookup_wide_encoding (data, size);

  if (format == NULL && encoding != NULL)
    return decode_wide (data, size, encoding, cause);

  if (format == NULL && (size == 0 || memchr (data, '\0', size) == NULL))
    return decode_narrow (data, size, cause);

  *cause = g_strdup (format ? format : _ ("This is a binary file, not text."));

  return NULL;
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
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *cause = NULL;
  g_autofree char *text = NULL;

  if (muster_user_text_check_size (size, kind, error))
    text = decode (data, size, &cause);
  if (text != NULL)
    return muster_user_text_tidy (text);

  if (cause != NULL)
    /* Translators: a sentence on what is wrong with a file, and one on what to do. */
    muster_fail (error, MUSTER_ERROR_INVALID, C_ ("sentences", "%1$s %2$s"), cause,
                 _ (kinds[kind].advice));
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
