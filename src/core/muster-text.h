/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Whether two ids or words are equal. Either may be NULL. */
static inline gboolean
muster_same (const char *a, const char *b)
{
  return a == b || (a != NULL && b != NULL && a[0] == b[0] && strcmp (a, b) == 0);
}

/* Parses a decimal integer with an optional sign, whatever the locale. */
gboolean muster_text_parse_int (const char *text, int *value);

/* Whether @text is UTF-8 made only of characters that XML can hold. */
gboolean muster_text_is_clean (const char *text);

/* Copies @text with U+FFFD in place of whatever muster_text_is_clean() objects to. */
char *muster_text_clean (const char *text);

#define MUSTER_ESCAPED_CHARACTERS "\t\n\r\"&<"

/* How a saved game spells @c within an attribute, or NULL if as itself. */
static inline const char *
muster_text_get_escape (char c)
{
  static const char *const escapes[] = {
    ['\t'] = "&#9;",  ['\n'] = "&#10;", ['\r'] = "&#13;",
    ['"'] = "&quot;", ['&'] = "&amp;",  ['<'] = "&lt;",
  };

  return (guchar) c < G_N_ELEMENTS (escapes) ? escapes[(guchar) c] : NULL;
}

/* Copies @text without case or accents, for matching what people type. */
char *muster_text_fold (const char *text);

/* Copies the start of @text, short enough to quote in a message. */
char *muster_text_excerpt (const char *text);

/* Joins @items, a NULL-terminated array, as the reader's language does: "A, B and C". */
char *muster_text_join (const char *const *items);

/* A word list is a string of ids separated by single spaces. NULL is the empty list. */
GStrv muster_words_split (const char *words);
int muster_words_count (const char *words);
gboolean muster_words_contain (const char *words, const char *word);
char *muster_words_append (const char *words, const char *word);

/* Removes the first occurrence of @word. */
char *muster_words_remove (const char *words, const char *word);
