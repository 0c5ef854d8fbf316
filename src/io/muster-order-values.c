/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-values.h"

#include <glib/gi18n-lib.h>

#include "muster-glossary.h"
#include "muster-lexicon.h"

#define OPENING_QUOTE "“"
#define CLOSING_QUOTE "”"

static const MusterNoun nouns[] = {
  [MUSTER_ARGUMENT_CHARACTER] = MUSTER_NOUN_CHARACTER,
  [MUSTER_ARGUMENT_REGIMENT] = MUSTER_NOUN_REGIMENT,
  [MUSTER_ARGUMENT_FORMATION] = MUSTER_NOUN_FORMATION,
  [MUSTER_ARGUMENT_POST] = MUSTER_NOUN_POST,
  [MUSTER_ARGUMENT_RANK] = MUSTER_NOUN_RANK,
};

static char *
dup_joined (const char *words, const char *separator)
{
  g_auto (GStrv) list = muster_words_split (words);

  return g_strjoinv (separator, list);
}

static MusterLexicon *
new_lexicon (const MusterArgument *self)
{
  g_auto (GStrv) words = muster_words_split (self->words);
  g_auto (GStrv) synonyms = muster_words_split (self->synonyms);
  g_autofree char *list = muster_text_join ((const char *const *) words);
  /* Translators: what was typed, and the words that would do. */
  g_autofree char *unknown = g_strdup_printf (_ ("“%1$s” is none of %2$s"), "%s", list);
  MusterLexicon *lexicon = muster_lexicon_new (unknown);

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *prefix = g_strconcat (*word, "=", NULL);

    muster_lexicon_add (lexicon, *word, muster_term_get_english (*word));
    muster_lexicon_add_translation (lexicon, muster_term_get_label (*word));
    for (char **synonym = synonyms; *synonym != NULL; synonym++)
      if (g_str_has_prefix (*synonym, prefix))
        muster_lexicon_add_aliases (lexicon, *synonym + strlen (prefix));
  }

  return lexicon;
}

static char *
dup_without_article (const MusterTokens *line, int start, int end)
{
  return muster_tokens_dup_source (line, MIN (muster_tokens_skip_noise (line, start, end), end - 1),
                                   end);
}

/* What looks like an article may be the start of an id. */
static char *
read_name (MusterVocabulary *vocabulary,
           MusterNoun noun,
           const MusterTokens *line,
           int start,
           int end,
           GError **error)
{
  g_autofree char *typed = muster_tokens_dup_source (line, start, end);
  g_autofree char *bare = dup_without_article (line, start, end);
  const char *id =
    g_str_equal (typed, bare) ? NULL : muster_vocabulary_lookup (vocabulary, noun, typed, NULL);

  return g_strdup (id ? id : muster_vocabulary_lookup (vocabulary, noun, bare, error));
}

static char *
read_choice (const MusterArgument *self,
             const MusterTokens *line,
             int start,
             int end,
             GError **error)
{
  g_autoptr (MusterLexicon) lexicon = new_lexicon (self);
  g_autofree char *typed = dup_without_article (line, start, end);

  return g_strdup (muster_lexicon_lookup (lexicon, typed, error));
}

static char *
read_list (const MusterArgument *self, const MusterTokens *line, int start, int end, GError **error)
{
  g_autofree char *list = NULL;

  for (int next; start < end; start = next) {
    g_autofree char *word = NULL;
    g_autofree char *shorter = NULL;

    next = start + 1;
    if (muster_tokens_is (line, start, ", ; / > and then or"))
      continue;

    /* An item may have two words, as "field operations" has. */
    if (next < end && line->tokens[next].kind == MUSTER_TOKEN_WORD)
      word = read_choice (self, line, start, next + 1, NULL);
    if (word != NULL)
      next++;
    else
      word = read_choice (self, line, start, next, error);
    if (word == NULL)
      return NULL;

    if (muster_words_contain (list, word)) {
      muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is in the list twice"), word);
      return NULL;
    }

    shorter = list;
    list = muster_words_append (shorter, word);
  }

  if (list == NULL)
    muster_fail (error, MUSTER_ERROR_INVALID, _ ("the list is empty"));

  return g_steal_pointer (&list);
}

static gboolean
is_in_range (const MusterArgument *self, const MusterToken *token, int sign)
{
  return token->kind == MUSTER_TOKEN_NUMBER && sign * token->number >= self->min &&
         sign * token->number <= self->max;
}

static char *
read_number (const MusterArgument *self, const MusterTokens *line, int start, int end)
{
  int sign = muster_tokens_is (line, start, "-") ? -1 : 1;

  start += muster_tokens_is (line, start, "- +");
  if (end - start != 1 || !is_in_range (self, &line->tokens[start], sign))
    return NULL;

  return g_strdup_printf ("%d", sign * line->tokens[start].number);
}

static char *
read_split (const MusterArgument *self, const MusterTokens *line, int start, int end)
{
  if (end - start != 3 || !muster_tokens_is (line, start + 1, "/ - :") ||
      !is_in_range (self, &line->tokens[start], 1) ||
      !is_in_range (self, &line->tokens[end - 1], 1))
    return NULL;

  return g_strdup_printf ("%d/%d", line->tokens[start].number, line->tokens[end - 1].number);
}

static char *
read_text (const MusterTokens *line, int start, int end)
{
  const char *from = line->tokens[start].end;

  if (end - start > 2 && muster_tokens_is (line, start, OPENING_QUOTE) &&
      muster_tokens_is (line, end - 1, CLOSING_QUOTE))
    return g_strndup (from, line->tokens[end - 1].start - from);

  return muster_tokens_dup_source (line, start, end);
}

char *
muster_argument_read (const MusterArgument *self,
                      MusterVocabulary *vocabulary,
                      const MusterTokens *line,
                      int start,
                      int end,
                      GError **error)
{
  g_autofree char *typed = muster_tokens_dup_source (line, start, end);
  g_autofree char *excerpt = muster_text_excerpt (typed);
  char *value;

  switch (self->kind) {
  case MUSTER_ARGUMENT_CHOICE:
    return read_choice (self, line, start, end, error);
  case MUSTER_ARGUMENT_LIST:
    return read_list (self, line, start, end, error);
  case MUSTER_ARGUMENT_TEXT:
    return read_text (line, start, end);
  case MUSTER_ARGUMENT_NUMBER:
    value = read_number (self, line, start, end);
    if (value == NULL)
      muster_fail (error, MUSTER_ERROR_INVALID,
                   _ ("“%1$s” is not a whole number from %2$d to %3$d"), excerpt, self->min,
                   self->max);
    return value;
  case MUSTER_ARGUMENT_SPLIT:
    value = read_split (self, line, start, end);
    if (value == NULL)
      muster_fail (error, MUSTER_ERROR_INVALID,
                   _ ("“%1$s” is not two numbers from %2$d to %3$d, such as 8/3"), excerpt,
                   self->min, self->max);
    return value;
  default:
    return read_name (vocabulary, nouns[self->kind], line, start, end, error);
  }
}

/* Quotation marks keep a text whole where its start or an "else" could be taken for grammar. */
static char *
print_text (const char *text)
{
  g_autofree char *one_line = g_strdelimit (g_strdup (text), "\r\n", ' ');
  g_autoptr (MusterTokens) tokens = muster_tokens_new (one_line);
  gboolean needs_quotes = tokens->n_tokens > 0 && tokens->tokens[0].kind == MUSTER_TOKEN_SIGN;

  for (int i = 0; i < tokens->n_tokens; i++)
    needs_quotes |= muster_tokens_is (tokens, i, MUSTER_ELSE_WORDS);

  return needs_quotes ? g_strconcat (OPENING_QUOTE, one_line, CLOSING_QUOTE, NULL)
                      : g_steal_pointer (&one_line);
}

char *
muster_argument_print (const MusterArgument *self,
                       MusterVocabulary *vocabulary,
                       const MusterOrder *order)
{
  const MusterField *field = muster_argument_get_field (self);
  MusterFieldScratch scratch;
  const char *value = muster_field_format (field, order, &scratch);

  if (self->optional && muster_field_is_default (field, order))
    return NULL;

  switch (self->kind) {
  case MUSTER_ARGUMENT_CHOICE:
  case MUSTER_ARGUMENT_NUMBER:
  case MUSTER_ARGUMENT_SPLIT:
    return g_strdup (value);
  case MUSTER_ARGUMENT_LIST:
    return dup_joined (value, ", ");
  case MUSTER_ARGUMENT_TEXT:
    return print_text (value);
  default:
    return g_strdup (muster_vocabulary_spell (vocabulary, nouns[self->kind], value));
  }
}

char *
muster_argument_dup_placeholder (const MusterArgument *self)
{
  g_autofree char *what = NULL;

  if (self->kind == MUSTER_ARGUMENT_NUMBER)
    what = g_strdup_printf ("%d–%d", self->min, self->max);
  else if (self->words != NULL)
    what = dup_joined (self->words, self->kind == MUSTER_ARGUMENT_LIST ? ", " : "|");

  return g_strdup_printf ("‹%s›", what ? what : _ (self->label));
}
