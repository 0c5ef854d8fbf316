/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-phrase.h"

#include "muster-text.h"

/* Shorter words, such as "to", say nothing about which order was meant. */
#define MIN_TELLING_LETTERS 3

/* The index of the argument whose "{" is the token at @at, or -1. Sets @after past its "}". */
static int
lookup_argument (const MusterPhrase *self, int at, int *after)
{
  g_autofree char *name = NULL;
  int close = at;
  int index;

  if (!muster_tokens_is (self->tokens, at, "{"))
    return -1;

  while (close < self->tokens->n_tokens && !muster_tokens_is (self->tokens, close, "}"))
    close++;
  *after = close + 1;

  name = muster_tokens_dup_source (self->tokens, at + 1, close);
  index = muster_order_info_lookup_argument (self->info, name);
  g_assert (index >= 0);

  return index;
}

/* Expanding */

static void
phrase_free (gpointer data)
{
  MusterPhrase *self = data;

  g_ptr_array_unref (self->telling);
  muster_tokens_free (self->tokens);
  g_free (self);
}

static void
note_word (MusterPhrasebook *book, MusterPhrase *phrase, const MusterToken *word)
{
  /* "All" tells nothing, since greetings and closings have it too. */
  if (strlen (word->text) < MIN_TELLING_LETTERS || muster_token_is_noise (word) ||
      muster_same (word->text, "all"))
    return;

  if (!g_hash_table_contains (book->telling, word->text))
    g_hash_table_add (book->telling, word->text);
  g_ptr_array_add (phrase->telling, g_hash_table_lookup (book->telling, word->text));
}

static void
add_phrase (MusterPhrasebook *book, const MusterOrderInfo *info, const char *text)
{
  MusterPhrase *self = g_new0 (MusterPhrase, 1);
  g_autoptr (GString) spaced = g_string_new (text);
  int first;

  while (g_string_replace (spaced, "  ", " ", 0) > 0)
    continue;

  self->info = info;
  self->tokens = muster_tokens_new (g_strstrip (spaced->str));
  self->telling = g_ptr_array_new ();

  for (int at = 0, after = 0; at < self->tokens->n_tokens; at = MAX (at + 1, after)) {
    int argument = lookup_argument (self, at, &after);

    if (argument < 0) {
      note_word (book, self, &self->tokens->tokens[at]);
      continue;
    }

    if (self->named == 0 && info->arguments[argument].kind != MUSTER_ARGUMENT_TEXT)
      self->first_name = at;
    self->named |= 1U << argument;
  }

  first = muster_tokens_skip_noise (self->tokens, 0, self->tokens->n_tokens);
  if (info->section != MUSTER_SECTION_CONDITION && first < self->tokens->n_tokens &&
      self->tokens->tokens[first].kind == MUSTER_TOKEN_WORD)
    g_hash_table_add (info->section == MUSTER_SECTION_EXTRA ? book->joints : book->openings,
                      self->tokens->tokens[first].text);

  self->place = book->phrases->len;
  g_ptr_array_add (book->phrases, self);
  if (!g_hash_table_contains (book->by_first, self->tokens->tokens[0].text))
    g_hash_table_insert (book->by_first, self->tokens->tokens[0].text, g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (book->by_first, self->tokens->tokens[0].text), self);
}

/* The "|" or the closing bracket that ends the alternative at @p. */
static const char *
skip_alternative (const char *p)
{
  for (int depth = 0; *p != '\0' && (depth > 0 || strchr ("|])", *p) == NULL); p++)
    depth += (*p == '[' || *p == '(') - (*p == ']' || *p == ')');

  return p;
}

static void
expand (MusterPhrasebook *book, const MusterOrderInfo *info, const char *pattern)
{
  const char *open = strpbrk (pattern, "[(");
  const char *close = open;

  if (open == NULL) {
    add_phrase (book, info, pattern);
    return;
  }

  do
    close = skip_alternative (close + 1);
  while (*close == '|');
  g_assert (*close != '\0');

  /* Square brackets have one alternative more, the empty one at their end. */
  for (const char *mark = open; mark < close || (mark == close && *open == '[');) {
    const char *end = mark < close ? skip_alternative (mark + 1) : mark + 1;
    g_autofree char *shorter = g_strdup_printf ("%.*s%.*s%s", (int) (open - pattern), pattern,
                                                (int) (end - mark - 1), mark + 1, close + 1);

    expand (book, info, shorter);
    mark = end;
  }
}

MusterPhrasebook *
muster_phrasebook_new (const MusterOrderTable *table)
{
  MusterPhrasebook *self = g_new0 (MusterPhrasebook, 1);

  self->phrases = g_ptr_array_new_with_free_func (phrase_free);
  self->by_first =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->telling = g_hash_table_new (g_str_hash, g_str_equal);
  self->joints = g_hash_table_new (g_str_hash, g_str_equal);
  self->openings = g_hash_table_new (g_str_hash, g_str_equal);

  for (const MusterOrderInfo *info = table->entries; info < table->entries + table->n_entries;
       info++)
    for (int i = 0; i < MUSTER_MAX_PHRASES && info->phrases[i] != NULL; i++)
      expand (self, info, info->phrases[i]);

  return self;
}

void
muster_phrasebook_free (MusterPhrasebook *self)
{
  g_hash_table_unref (self->by_first);
  g_hash_table_unref (self->telling);
  g_hash_table_unref (self->openings);
  g_hash_table_unref (self->joints);
  g_ptr_array_unref (self->phrases);
  g_free (self);
}

char *
muster_phrase_fill (const MusterPhrase *self, char *const *values)
{
  GString *text = g_string_new (NULL);
  const char *copied = self->tokens->line;

  for (int at = 0, after; at < self->tokens->n_tokens; at++) {
    int argument = lookup_argument (self, at, &after);

    if (argument >= 0) {
      g_string_append_len (text, copied, self->tokens->tokens[at].start - copied);
      g_string_append (text, values[argument]);
      copied = self->tokens->tokens[after - 1].end;
    }
  }

  return g_string_free (g_string_append (text, copied), FALSE);
}

/* Fitting */

typedef struct {
  const MusterPhrase *phrase;
  const MusterTokens *line;
  int end;
  MusterPhraseFunc func;
  gpointer user_data;
} Fitting;

static gboolean fit_from (const Fitting *fitting, MusterPhraseFit fit, int at, int position);

static gboolean
is_punctuation (const MusterToken *token)
{
  return token->kind == MUSTER_TOKEN_SIGN && muster_token_is_noise (token);
}

/* Free text takes whatever is left, as it was typed. */
static gboolean
fit_text (const Fitting *fitting, MusterPhraseFit fit, int argument, int after, int position)
{
  if (position < fitting->end && muster_tokens_is (fitting->line, position, ": - ,"))
    position++;

  fit.spans[argument].start = position;
  fit.spans[argument].end = fitting->end;

  return position < fitting->end && fit_from (fitting, fit, after, fitting->end);
}

static gboolean
fit_value (const Fitting *fitting, MusterPhraseFit fit, int argument, int after, int position)
{
  const MusterToken *tokens = fitting->line->tokens;

  while (position < fitting->end && is_punctuation (&tokens[position]))
    position++;

  /* Longest first, since a name is surest when whole. */
  for (int end = MIN (fitting->end, position + MUSTER_MAX_NAME_TOKENS); end > position; end--) {
    fit.spans[argument].start = position;
    fit.spans[argument].end = end;
    if (!is_punctuation (&tokens[end - 1]) && fit_from (fitting, fit, after, end))
      return TRUE;
  }

  return FALSE;
}

/* Fits the phrase from its token @at to the line from its token @position. */
static gboolean
fit_from (const Fitting *fitting, MusterPhraseFit fit, int at, int position)
{
  const MusterPhrase *phrase = fitting->phrase;
  const MusterToken *wanted, *found;
  int after;
  int argument = lookup_argument (phrase, at, &after);

  if (argument >= 0 && phrase->info->arguments[argument].kind == MUSTER_ARGUMENT_TEXT)
    return fit_text (fitting, fit, argument, after, position);
  if (argument >= 0)
    return fit_value (fitting, fit, argument, after, position);

  if (at < phrase->tokens->n_tokens && muster_token_is_noise (&phrase->tokens->tokens[at]))
    return fit_from (fitting, fit, at + 1, position);

  position = muster_tokens_skip_noise (fitting->line, position, fitting->end);
  if (at == phrase->tokens->n_tokens)
    return position == fitting->end && fitting->func (phrase, &fit, fitting->user_data);
  if (position == fitting->end)
    return FALSE;

  wanted = &phrase->tokens->tokens[at];
  found = &fitting->line->tokens[position];
  if (!muster_same (found->text, wanted->text)) {
    if (!muster_is_misspelling (found->text, wanted->text))
      return FALSE;
    fit.n_misspelt++;
  }

  return fit_from (fitting, fit, at + 1, position + 1);
}

gboolean
muster_phrase_fit (const MusterPhrase *self,
                   int from,
                   const MusterTokens *line,
                   int start,
                   int end,
                   MusterPhraseFunc func,
                   gpointer user_data)
{
  Fitting fitting = { self, line, end, func, user_data };

  return fit_from (&fitting, (MusterPhraseFit){ 0 }, from, start);
}

gboolean
muster_phrase_opens (const MusterPhrase *self, const MusterTokens *line, int start, int end)
{
  const MusterToken *first = &self->tokens->tokens[0];

  if (first->kind == MUSTER_TOKEN_SIGN || muster_token_is_noise (first))
    return TRUE;

  start = muster_tokens_skip_noise (line, start, end);

  return start < end && muster_is_misspelling (line->tokens[start].text, first->text);
}

GHashTable *
muster_phrasebook_find_words (const MusterPhrasebook *self,
                              const MusterTokens *line,
                              int start,
                              int end)
{
  GHashTable *found = g_hash_table_new (NULL, NULL);

  for (int i = start; i < end; i++) {
    gpointer word = g_hash_table_lookup (self->telling, line->tokens[i].text);

    if (word != NULL)
      g_hash_table_add (found, word);
  }

  return found;
}

int
muster_phrase_get_likeness (const MusterPhrase *self, GHashTable *found)
{
  int likeness = 0;

  MUSTER_FOR_EACH (char, word, self->telling) {
    if (!g_hash_table_contains (found, word))
      return 0;
    likeness += (int) strlen (word);
  }

  return likeness;
}
