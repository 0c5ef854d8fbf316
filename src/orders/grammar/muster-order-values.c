/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-values.h"

#include <glib/gi18n-lib.h>

#include "muster-privacy.h"
#include "muster-terms.h"

#define OPENING_QUOTE "“"
#define CLOSING_QUOTE "”"
#define MOST_SPELT_AS_ONE 99
#define ATTACK_WORDS "attack attacking att atk offence offense a"
#define REST_WORDS "rest remainder balance"
#define DEFENCE_WORDS "defence defending defend def d"

static const MusterNoun nouns[] = {
  [MUSTER_ARGUMENT_CHARACTER] = MUSTER_NOUN_CHARACTER,
  [MUSTER_ARGUMENT_REGIMENT] = MUSTER_NOUN_REGIMENT,
  [MUSTER_ARGUMENT_FRONTIER_REGIMENT] = MUSTER_NOUN_FRONTIER_REGIMENT,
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

MusterNameList *
muster_argument_list_choices (const MusterArgument *self)
{
  g_auto (GStrv) words = muster_words_split (self->words);
  g_auto (GStrv) synonyms = muster_words_split (self->synonyms);
  g_autofree char *list = muster_text_join ((const char *const *) words);
  /* Translators: what was typed, and the words that would do. */
  g_autofree char *unknown = g_strdup_printf (_ ("“%1$s” is none of %2$s"), "%s", list);
  MusterNameList *name_list = muster_name_list_new (unknown);

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *prefix = g_strconcat (*word, "=", NULL);

    muster_name_list_add (name_list, *word, muster_term_get_english (*word));
    muster_name_list_add_translation (name_list, muster_term_get_label (*word));
    for (char **synonym = synonyms; *synonym != NULL; synonym++)
      if (g_str_has_prefix (*synonym, prefix))
        muster_name_list_add_aliases (name_list, *synonym + strlen (prefix));
  }

  return name_list;
}

static char *
dup_without_article (const MusterTokens *line, int start, int end)
{
  return muster_tokens_dup_source (line, MIN (muster_tokens_skip_noise (line, start, end), end - 1),
                                   end);
}

/* A name is looked up by its words alone, so a "?" beside them would be lost. */
static gboolean
check_signs (const MusterTokens *line, int start, int end, GError **error)
{
  for (int i = start; i < end; i++) {
    const MusterToken *token = &line->tokens[i];

    if (token->kind == MUSTER_TOKEN_SIGN && !muster_token_is_noise (token) &&
        !muster_tokens_is (line, i, "- &"))
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("the sign “%s” leaves this in doubt"),
                          token->text);
  }

  return TRUE;
}

MusterNameList *
muster_argument_get_names (const MusterArgument *self, MusterGameNames *game_names)
{
  return self->kind == MUSTER_ARGUMENT_RECORD
           ? muster_game_names_get_records (game_names, self->type)
           : muster_game_names_get_list (game_names, nouns[self->kind]);
}

static char *
read_name (MusterNameList *names, const MusterTokens *line, int start, int end, GError **error)
{
  g_autofree char *typed = dup_without_article (line, start, end);
  const char *id = muster_name_list_lookup (names, typed, error);

  return id != NULL && check_signs (line, start, end, error) ? g_strdup (id) : NULL;
}

static char *
read_choice (const MusterArgument *self,
             const MusterTokens *line,
             int start,
             int end,
             GError **error)
{
  g_autoptr (MusterNameList) name_list = muster_argument_list_choices (self);

  return read_name (name_list, line, start, end, error);
}

static char *
read_list (const MusterArgument *self, const MusterTokens *line, int start, int end, GError **error)
{
  g_autofree char *list = NULL;

  for (int next; start < end; start = next) {
    g_autofree char *word = NULL;
    g_autofree char *shorter = NULL;

    next = start + 1;
    if (muster_tokens_is (line, start, ", ; / > & and then or the followed by finally last"))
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
  return token->kind == MUSTER_TOKEN_NUMBER && !(self->is_count && token->is_ordinal) &&
         sign * token->number >= self->min && sign * token->number <= self->max;
}

static char *
read_number (const MusterArgument *self, const MusterTokens *line, int start, int end)
{
  static const char *const times[] = { "once", "twice", "thrice", NULL };
  int sign = muster_tokens_is (line, start, MUSTER_MINUS) ? -1 : 1;
  int n_times = self->is_times ? muster_choice_lookup (times, line->tokens[start].text) + 1 : 0;

  if (self->is_times && line->tokens[start].number == 1 &&
      is_in_range (self, &line->tokens[start], 1))
    n_times = 1;
  if (n_times > 0 && end - start == 1)
    return g_strdup_printf ("%d", n_times > 1 ? n_times : 0);

  /* "If I have one" is not about a crown. */
  if (self->max > MOST_SPELT_AS_ONE && line->tokens[start].number == 1 &&
      !g_ascii_isdigit (*line->tokens[start].start))
    return NULL;

  /* Where no number is below zero, a sign makes it a change and not a value. */
  start += self->min < 0 && muster_tokens_is (line, start, "+ " MUSTER_MINUS);
  if (end - start != 1 || !is_in_range (self, &line->tokens[start], sign))
    return NULL;

  return g_strdup_printf ("%d", sign * line->tokens[start].number);
}

/* "attack 8" or "8 attack". Returns where it ends, or -1. */
static int
read_share (const MusterTokens *line, int start, const char *words, const MusterToken **share)
{
  int at;

  if (start >= line->n_tokens)
    return -1;

  start += start + 1 < line->n_tokens && muster_tokens_is (line, start, "the");
  start += start + 1 < line->n_tokens && muster_tokens_is (line, start, "other");
  at = start + 1;
  if (line->tokens[start].kind == MUSTER_TOKEN_NUMBER ||
      muster_tokens_is (line, start, REST_WORDS)) {
    *share = &line->tokens[start];
    at += muster_tokens_is (line, at, "points");
    at += muster_tokens_is (line, at, "on in into to for");
    return muster_tokens_is (line, at, words) ? at + 1 : -1;
  }

  at += muster_tokens_is (line, at, ": =");
  *share = &line->tokens[at];

  return muster_tokens_is (line, start, words) && at < line->n_tokens ? at + 1 : -1;
}

static gboolean
read_shares (const MusterTokens *line,
             int start,
             int end,
             const char *const words[2],
             const MusterToken *shares[2])
{
  int at = read_share (line, start, words[0], &shares[0]);

  while (muster_tokens_is (line, at, ", / & and"))
    at++;

  return at > 0 && read_share (line, at, words[1], &shares[1]) == end;
}

static char *
read_split (const MusterArgument *self, const MusterTokens *line, int start, int end)
{
  static const char *const words[] = { ATTACK_WORDS, DEFENCE_WORDS, ATTACK_WORDS };
  const MusterToken *shares[] = { &line->tokens[start], &line->tokens[end - 1],
                                  &line->tokens[start] };
  gboolean is_plain = end - start == 3 && muster_tokens_is (line, start + 1, "/ - :");

  if (!is_plain && !read_shares (line, start, end, words, shares)) {
    if (!read_shares (line, start, end, words + 1, shares + 1))
      return NULL;
    shares[0] = shares[2];
  }

  for (int i = 0; i < 2; i++)
    if (!is_in_range (self, shares[i], 1) &&
        !(muster_words_contain (REST_WORDS, shares[i]->text) && is_in_range (self, shares[!i], 1)))
      return NULL;

  return g_strjoin ("/", shares[0]->kind == MUSTER_TOKEN_NUMBER ? shares[0]->text : "rest",
                    shares[1]->kind == MUSTER_TOKEN_NUMBER ? shares[1]->text : "rest", NULL);
}

gboolean
muster_argument_may_start (const MusterArgument *self, const MusterTokens *line, int index)
{
  if (self->kind == MUSTER_ARGUMENT_LIST)
    return line->tokens[index].kind != MUSTER_TOKEN_SIGN;

  return line->tokens[index].kind == MUSTER_TOKEN_NUMBER ||
         muster_tokens_is (line, index,
                           self->kind == MUSTER_ARGUMENT_SPLIT
                             ? ATTACK_WORDS " " DEFENCE_WORDS " " REST_WORDS
                             : "once twice thrice + " MUSTER_MINUS);
}

/* Whether the tokens hold more than one plain statement. */
static gboolean
runs_on (const MusterTokens *line, int start, int end)
{
  g_autofree char *text = muster_tokens_dup_source (line, start, end);

  for (int i = start; i < end; i++)
    if (muster_tokens_is (line, i, "; ( [ { # when once until should " MUSTER_CONDITION_WORDS) ||
        (muster_tokens_is (line, i, ",") && muster_tokens_is (line, i + 1, "at also")) ||
        (muster_tokens_is (line, i, "week wk") && i + 1 < end &&
         line->tokens[i + 1].kind == MUSTER_TOKEN_NUMBER) ||
        (muster_tokens_is (line, i, "and") && i + 1 < end &&
         muster_token_is_capitalised (&line->tokens[i + 1]) &&
         muster_tokens_find (line, i, "for because") >= 0) ||
        muster_tokens_is_dash (line, i) ||
        (i + 1 < end && line->tokens[i + 1].kind != MUSTER_TOKEN_SIGN &&
         muster_tokens_end_sentence (line, i)))
      return TRUE;

  return muster_privacy_find (text) >= 0;
}

static char *
read_text (const MusterArgument *self, const MusterTokens *line, int start, int end, GError **error)
{
  const char *from = line->tokens[start].end;

  if (end - start > 2 && muster_tokens_is (line, start, OPENING_QUOTE " \"") &&
      muster_tokens_is (line, end - 1, CLOSING_QUOTE " \""))
    return g_strndup (from, line->tokens[end - 1].start - from);

  if (self->is_public && runs_on (line, start, end)) {
    muster_fail (error, MUSTER_ERROR_INVALID,
                 _ ("these words go into the gazette, but may hold a condition or an aside; put "
                    "what is meant for print in quotation marks"));
    return NULL;
  }

  return muster_tokens_dup_source (line, start, end);
}

char *
muster_argument_read (const MusterArgument *self,
                      MusterGameNames *game_names,
                      const MusterTokens *line,
                      int start,
                      int end,
                      GError **error)
{
  g_autofree char *typed = error != NULL ? muster_tokens_dup_source (line, start, end) : NULL;
  g_autofree char *excerpt = error != NULL ? muster_text_excerpt (typed) : NULL;
  char *value;

  switch (self->kind) {
  case MUSTER_ARGUMENT_CHOICE:
    return read_choice (self, line, start, end, error);
  case MUSTER_ARGUMENT_LIST:
    return read_list (self, line, start, end, error);
  case MUSTER_ARGUMENT_TEXT:
    return read_text (self, line, start, end, error);
  case MUSTER_ARGUMENT_NUMBER:
    value = read_number (self, line, start, end);
    if (value == NULL && error != NULL)
      muster_fail (error, MUSTER_ERROR_INVALID,
                   _ ("“%1$s” is not a whole number from %2$d to %3$d"), excerpt, self->min,
                   self->max);
    return value;
  case MUSTER_ARGUMENT_SPLIT:
    value = read_split (self, line, start, end);
    if (value == NULL && error != NULL)
      muster_fail (error, MUSTER_ERROR_INVALID,
                   _ ("“%1$s” is not two numbers from %2$d to %3$d, such as 8/3"), excerpt,
                   self->min, self->max);
    return value;
  default:
    return read_name (muster_argument_get_names (self, game_names), line, start, end, error);
  }
}

/* Quotation marks keep a text whole where its start or an "else" could be taken for grammar. */
static char *
print_text (const MusterArgument *self, const char *text)
{
  g_autofree char *one_line = g_strdelimit (g_strdup (text), "\r\n", ' ');
  g_autoptr (MusterTokens) tokens = muster_tokens_new (one_line);
  gboolean needs_quotes =
    tokens->n_tokens > 0 && (tokens->tokens[0].kind == MUSTER_TOKEN_SIGN ||
                             (self->is_public && muster_tokens_is (tokens, 0, MUSTER_TIME_WORDS)));

  for (int i = 0; i < tokens->n_tokens; i++)
    needs_quotes |=
      muster_tokens_is (tokens, i, self->is_public ? MUSTER_CLAUSE_ENDS : MUSTER_ELSE_WORDS) &&
      i + 1 < tokens->n_tokens;
  needs_quotes |= muster_tokens_is (tokens, tokens->n_tokens - 1, MUSTER_ELSE_WORDS) ||
                  (self->is_public && runs_on (tokens, 0, tokens->n_tokens));

  return needs_quotes ? g_strconcat (OPENING_QUOTE, one_line, CLOSING_QUOTE, NULL)
                      : g_steal_pointer (&one_line);
}

char *
muster_argument_print (const MusterArgument *self,
                       MusterGameNames *game_names,
                       const MusterOrder *order)
{
  const MusterField *field = muster_argument_get_field (self);
  MusterFieldScratch scratch;
  const char *value = muster_field_format (field, order, &scratch);

  if ((self->optional && muster_field_is_default (field, order)) ||
      (self->is_times && g_str_equal (value, "1")))
    return NULL;

  switch (self->kind) {
  case MUSTER_ARGUMENT_CHOICE:
  case MUSTER_ARGUMENT_NUMBER:
  case MUSTER_ARGUMENT_SPLIT:
    return g_strdup (value);
  case MUSTER_ARGUMENT_LIST:
    return dup_joined (value, ", ");
  case MUSTER_ARGUMENT_TEXT:
    return print_text (self, value);
  case MUSTER_ARGUMENT_RECORD:
    return g_strdup (muster_game_names_spell_record (game_names, self->type, value));
  default:
    return g_strdup (muster_game_names_spell (game_names, nouns[self->kind], value));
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
