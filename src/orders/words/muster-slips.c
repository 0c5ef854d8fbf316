/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-slips.h"

#include "muster-record.h"
#include "muster-text.h"

#define MAX_COMPARED_BYTES 48
#define MIN_ABBREVIATION 3
#define LETTERS_PER_SLIP 4
#define MIN_DOUBLED 4
#define MIN_PLAIN 6

/* Each is one slip from a verb's present tense. */
#define PAST_TENSES "became forgot withdrew"

gboolean
muster_abbreviates (const char *typed, const char *word)
{
  return muster_same (typed, word) || (strlen (typed) >= MIN_ABBREVIATION &&
                                       !g_ascii_isdigit (*typed) && g_str_has_prefix (word, typed));
}

/* The optimal string alignment distance: a letter added, dropped, changed or swapped is a slip. */
int
muster_count_slips (const char *a, const char *b)
{
  int n = (int) strnlen (a, MAX_COMPARED_BYTES);
  int m = (int) strnlen (b, MAX_COMPARED_BYTES);
  guint8 slips[MAX_COMPARED_BYTES + 1][MAX_COMPARED_BYTES + 1] = { 0 };

  for (int i = 0; i <= n; i++) {
    for (int j = 0; j <= m; j++) {
      int fewest = MAX (i, j);

      if (i > 0 && j > 0) {
        fewest = MIN (slips[i - 1][j], slips[i][j - 1]) + 1;
        fewest = MIN (fewest, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
      }
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        fewest = MIN (fewest, slips[i - 2][j - 2] + 1);
      slips[i][j] = (guint8) fewest;
    }
  }

  return slips[n][m];
}

/* Each is a slip at least, and they are far quicker to count. */
static int
count_stray_letters (const char *typed, const char *word)
{
  int n_stray = 0;

  for (int i = 0; i < MAX_COMPARED_BYTES && typed[i] != '\0'; i++)
    n_stray += strchr (word, typed[i]) == NULL;

  return n_stray;
}

gboolean
muster_is_misspelling (const char *typed, const char *word)
{
  int allowed = ((int) strlen (word) + 1) / LETTERS_PER_SLIP;
  int surplus =
    (int) strnlen (typed, MAX_COMPARED_BYTES) - (int) strnlen (word, MAX_COMPARED_BYTES);

  return ABS (surplus) <= allowed && count_stray_letters (typed, word) <= allowed &&
         muster_count_slips (typed, word) <= allowed;
}

static gboolean
doubles_letter (const char *typed, const char *word)
{
  int i = 0;

  while (word[i] != '\0' && typed[i] == word[i])
    i++;

  return i > 0 && typed[i] == typed[i - 1] && muster_same (typed + i + 1, word + i);
}

/* A short word is one slip from many others, and a slip at either end often makes another:
 * "challenged", "design". */
gboolean
muster_is_plain_slip (const char *typed, const char *word)
{
  int length = (int) strlen (word), n_typed = (int) strlen (typed);
  int n_telling = length - (g_str_has_suffix (word, "ing") ? (int) strlen ("ing") : 0);

  if (length < MIN_DOUBLED || ABS (n_typed - length) > 1 || length >= MAX_COMPARED_BYTES ||
      typed[0] != word[0] || typed[n_typed - 1] != word[length - 1] || !g_ascii_isalpha (*word))
    return FALSE;

  return doubles_letter (typed, word) ||
         (n_telling >= MIN_PLAIN && muster_count_slips (typed, word) == 1 &&
          !muster_words_contain (PAST_TENSES, typed));
}
