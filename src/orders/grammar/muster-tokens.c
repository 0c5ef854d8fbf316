/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-tokens.h"

#include "muster-record.h"
#include "muster-text.h"

#define MAX_COMPARED_BYTES 48
#define MIN_ABBREVIATION 3
#define LETTERS_PER_SLIP 4
#define MINUS_SIGN 0x2212

/* Any other sign may mean something: a doubt, a cross, an empty box. */
#define PUNCTUATION ". , ; : ! - + * = & _ ( ) ] \" ' “ ” ‘ ’ « » … • · ◦ ▪ ‣ ● § → ✓ ✔"

static const char *const cardinals[] = {
  "zero",  "one",   "two",  "three", "four",   "five",   "six",
  "seven", "eight", "nine", "ten",   "eleven", "twelve", NULL,
};

static const char *const ordinals[] = {
  "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", NULL,
};

static const char *const respellings[][2] = {
  { "defense", "defence" },       { "favor", "favour" },      { "favors", "favours" },
  { "honor", "honour" },          { "practice", "practise" }, { "saber", "sabre" },
  { "despatches", "dispatches" }, { "lieutenant", "lt" },     { "lieut", "lt" },
};

static gboolean
is_apostrophe (gunichar c)
{
  return c == '\'' || c == 0x2018 || c == 0x2019 || c == '`' || c == 0xB4;
}

static gboolean
is_letter (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return g_unichar_isalpha (c) || g_unichar_ismark (c);
}

static const char *
skip_word (const char *p)
{
  while (is_letter (p) || (is_apostrophe (g_utf8_get_char (p)) && is_letter (g_utf8_next_char (p))))
    p = g_utf8_next_char (p);

  return p;
}

static void
read_word (MusterToken *token)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  int cardinal, ordinal;

  token->end = skip_word (token->start);
  for (const char *p = token->start; p < token->end; p = g_utf8_next_char (p))
    if (is_letter (p))
      g_string_append_unichar (letters, g_utf8_get_char (p));
  token->text = muster_text_fold (letters->str);

  for (gsize i = 0; i < G_N_ELEMENTS (respellings); i++) {
    if (muster_same (token->text, respellings[i][0])) {
      g_free (token->text);
      token->text = g_strdup (respellings[i][1]);
    }
  }

  cardinal = muster_choice_lookup (cardinals, token->text);
  ordinal = muster_choice_lookup (ordinals, token->text);
  token->is_ordinal = ordinal >= 0;
  token->number = ordinal >= 0 ? ordinal + 1 : cardinal;
  token->kind = token->number >= 0 ? MUSTER_TOKEN_NUMBER : MUSTER_TOKEN_WORD;
}

static gsize
count_digits (const char *p)
{
  return strspn (p, "0123456789");
}

static void
read_number (MusterToken *token)
{
  const char *p = token->start + count_digits (token->start);
  g_autoptr (GString) digits = g_string_new_len (token->start, p - token->start);
  g_autofree char *suffix = NULL;

  for (; *p == ',' && count_digits (p + 1) == 3; p += strlen (",000"))
    g_string_append_len (digits, p + 1, 3);

  suffix = g_ascii_strdown (p, skip_word (p) - p);
  token->is_ordinal = muster_words_contain ("st nd rd th", suffix);
  token->end = token->is_ordinal ? p + strlen (suffix) : p;
  token->kind = MUSTER_TOKEN_NUMBER;
  if (!muster_text_parse_int (digits->str, &token->number))
    token->number = G_MAXINT;
}

/* A phrase has "{" where a line has the digits. */
static gboolean
starts_number (const char *p)
{
  return g_ascii_isdigit (*p) || *p == '{';
}

static void
read_sign (MusterToken *token, const MusterToken *previous)
{
  gunichar c = g_utf8_get_char (token->start);
  gboolean is_hyphen =
    previous != NULL && previous->end == token->start && previous->kind != MUSTER_TOKEN_SIGN;

  token->kind = MUSTER_TOKEN_SIGN;
  token->end = g_utf8_next_char (token->start);

  if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION || c == MINUS_SIGN)
    token->text = g_strdup (starts_number (token->end) && !is_hyphen ? MUSTER_MINUS : "-");
  else
    token->text = g_strndup (token->start, token->end - token->start);
}

MusterTokens *
muster_tokens_new (const char *line)
{
  MusterTokens *self = g_new0 (MusterTokens, 1);
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (MusterToken));

  self->line = g_utf8_make_valid (line, -1);

  for (const char *p = self->line; *p != '\0';) {
    MusterToken token = { .start = p };

    if (g_unichar_isspace (g_utf8_get_char (p))) {
      p = g_utf8_next_char (p);
      continue;
    }

    if (g_ascii_isdigit (*p))
      read_number (&token);
    else if (is_letter (p))
      read_word (&token);
    else
      read_sign (&token,
                 tokens->len > 0 ? &g_array_index (tokens, MusterToken, tokens->len - 1) : NULL);

    if (token.kind == MUSTER_TOKEN_NUMBER) {
      g_free (token.text);
      token.text = g_strdup_printf ("%d", token.number);
    }

    g_array_append_val (tokens, token);
    p = token.end;
  }

  self->n_tokens = (int) tokens->len;
  self->tokens = (MusterToken *) g_array_free (tokens, FALSE);

  return self;
}

void
muster_tokens_free (MusterTokens *self)
{
  for (int i = 0; i < self->n_tokens; i++)
    g_free (self->tokens[i].text);
  g_free (self->tokens);
  g_free (self->line);
  g_free (self);
}

gboolean
muster_tokens_is (const MusterTokens *self, int index, const char *words)
{
  return index >= 0 && index < self->n_tokens &&
         muster_words_contain (words, self->tokens[index].text);
}

gboolean
muster_token_is_noise (const MusterToken *self)
{
  if (self->kind != MUSTER_TOKEN_SIGN)
    return muster_words_contain ("the a an my his please", self->text);

  /* A sign before digits may make another number of them: "+ 2" is not "2". */
  if (muster_words_contain ("- +", self->text) &&
      starts_number (self->end + strspn (self->end, " ")))
    return FALSE;

  return muster_words_contain (PUNCTUATION, self->text);
}

int
muster_tokens_skip_noise (const MusterTokens *self, int index, int end)
{
  while (index < end && muster_token_is_noise (&self->tokens[index]))
    index++;

  return index;
}

int
muster_tokens_find (const MusterTokens *self, int start, const char *words)
{
  for (int i = start; i < self->n_tokens; i++)
    if (muster_tokens_is (self, i, words))
      return i;

  return -1;
}

char *
muster_tokens_dup_source (const MusterTokens *self, int start, int end)
{
  if (start >= end)
    return g_strdup ("");

  return g_strndup (self->tokens[start].start,
                    self->tokens[end - 1].end - self->tokens[start].start);
}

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
