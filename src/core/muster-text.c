/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-text.h"

#include <glib/gi18n-lib.h>

#define EXCERPT_CHARACTERS 60

gboolean
muster_text_parse_int (const char *text, int *value)
{
  gboolean negative = *text == '-';
  gint64 magnitude = 0;

  /* Opening a game parses several numbers an event, and GLib's parser is too slow for that. */
  if (*text == '-' || *text == '+')
    text++;
  if (*text == '\0')
    return FALSE;

  for (; *text != '\0'; text++) {
    if (!g_ascii_isdigit (*text))
      return FALSE;
    magnitude = magnitude * 10 + (*text - '0');
    if (magnitude > G_MAXINT)
      return FALSE;
  }

  *value = (int) (negative ? -magnitude : magnitude);

  return TRUE;
}

static gboolean
fits_in_xml (gunichar c)
{
  return (c >= ' ' || c == '\t' || c == '\n' || c == '\r') && c != 0xFFFE && c != 0xFFFF;
}

gboolean
muster_text_is_clean (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!fits_in_xml (g_utf8_get_char (p)))
      return FALSE;

  return TRUE;
}

char *
muster_text_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    g_string_append_unichar (clean, fits_in_xml (c) ? c : 0xFFFD);
  }

  return g_string_free (clean, FALSE);
}

static char *
fold_unicode (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *p = decomposed; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c == 0x2018 || c == 0x2019)
      g_string_append_c (folded, '\'');
    else if (!g_unichar_ismark (c) && g_unichar_type (c) != G_UNICODE_FORMAT)
      g_string_append_unichar (folded, c);
  }

  return g_string_free (folded, FALSE);
}

char *
muster_text_fold (const char *text)
{
  return g_str_is_ascii (text) ? g_ascii_strdown (text, -1) : fold_unicode (text);
}

char *
muster_text_excerpt (const char *text)
{
  g_autofree char *start = g_strndup (text, (gsize) EXCERPT_CHARACTERS * 4 + 4);
  g_autofree char *clean = muster_text_clean (start);
  g_autofree char *cut = NULL;

  g_strdelimit (clean, "\r\n\t", ' ');
  if (g_utf8_strlen (clean, -1) <= EXCERPT_CHARACTERS)
    return g_steal_pointer (&clean);

  cut = g_utf8_substring (clean, 0, EXCERPT_CHARACTERS);

  return g_strconcat (cut, "…", NULL);
}

char *
muster_text_join (const char *const *items)
{
  char *list = g_strdup (items[0] ? items[0] : "");

  for (int i = 1; items[0] != NULL && items[i] != NULL; i++) {
    g_autofree char *start = list;

    if (items[i + 1] != NULL)
      /* Translators: a list so far, and an item that is not the last. */
      list = g_strdup_printf (C_ ("list", "%1$s, %2$s"), start, items[i]);
    else
      /* Translators: a list so far, and its last item. */
      list = g_strdup_printf (C_ ("list", "%1$s and %2$s"), start, items[i]);
  }

  return list;
}

GStrv
muster_words_split (const char *words)
{
  return g_strsplit (words ? words : "", " ", -1);
}

int
muster_words_count (const char *words)
{
  int count = words != NULL && *words != '\0';

  for (const char *p = words; p != NULL && *p != '\0'; p++)
    count += *p == ' ';

  return count;
}

static const char *
find_word (const char *words, const char *word)
{
  gsize length = word ? strlen (word) : 0;

  if (words == NULL || length == 0)
    return NULL;

  for (const char *p = strstr (words, word); p != NULL; p = strstr (p + 1, word))
    if ((p == words || p[-1] == ' ') && (p[length] == ' ' || p[length] == '\0'))
      return p;

  return NULL;
}

gboolean
muster_words_contain (const char *words, const char *word)
{
  return find_word (words, word) != NULL;
}

char *
muster_words_append (const char *words, const char *word)
{
  if (words == NULL || *words == '\0')
    return g_strdup (word);

  return g_strconcat (words, " ", word, NULL);
}

char *
muster_words_remove (const char *words, const char *word)
{
  const char *found = find_word (words, word);
  GString *rest = g_string_new (words);

  if (found != NULL)
    g_string_erase (rest, found - words, (gssize) MIN (strlen (word) + 1, strlen (found)));

  return g_strchomp (g_string_free (rest, FALSE));
}
