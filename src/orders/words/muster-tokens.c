/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-tokens.h"

#include "muster-record.h"
#include "muster-text.h"

#define MINUS_SIGN 0x2212
#define TEN 10
#define HUNDRED 100
#define THOUSAND 1000

/* Any other sign may mean something: a doubt, a cross, an empty box. */
#define PUNCTUATION ". , ; : ! - + * = & _ ( ) ] \" ' “ ” ‘ ’ « » … • · ◦ ▪ ‣ ● ・ ※ § → ✓ ✔"

#define ABBREVIATIONS \
  "adj appl bde brig capt col cons consp conspic cpt gen infl lt lvl maj mil mlle mme mod mr prac pte reg regt st vol vs wk"

static const char *const cardinals[] = {
  "zero",     "one",     "two",     "three",     "four",     "five",     "six",
  "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
  "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", NULL,
};

static const char *const tens[] = {
  "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", NULL,
};

static const char *const ordinals[] = {
  "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", NULL,
};

/* Those with an apostrophe are other words without it: "ill", "well". */
static const char *const respellings[][2] = {
  { "defense", "defence" },
  { "favor", "favour" },
  { "favors", "favours" },
  { "honor", "honour" },
  { "practice", "practise" },
  { "saber", "sabre" },
  { "practices", "practises" },
  { "practicing", "practising" },
  { "sabers", "sabres" },
  { "despatches", "dispatches" },
  { "lieutenant", "lt" },
  { "lieut", "lt" },
  { "im", "i am" },
  { "ive", "i have" },
  { "i'll", "i will" },
  { "i'd", "i would" },
  { "hes", "he is" },
  { "he'll", "he will" },
  { "he'd", "he would" },
  { "shes", "she is" },
  { "she'll", "she will" },
  { "we're", "we are" },
  { "we'll", "we will" },
  { "theyre", "they are" },
  { "theyll", "they will" },
  { "theyve", "they have" },
  { "its", "it is" },
  { "it'll", "it will" },
  { "thats", "that is" },
  { "theres", "there is" },
  { "let's", "let us" },
  { "dont", "do not" },
  { "doesnt", "does not" },
  { "didnt", "did not" },
  { "wont", "will not" },
  { "wouldnt", "would not" },
  { "cant", "can not" },
  { "cannot", "can not" },
  { "couldnt", "could not" },
  { "isnt", "is not" },
  { "arent", "are not" },
  { "wasnt", "was not" },
  { "havent", "have not" },
  { "hasnt", "has not" },
  { "shant", "shall not" },
};

/* What the tables above say of one word. */
typedef struct {
  const char *spelling; /* two words for a contraction */
  int number;
  gboolean is_ordinal;
} KnownWord;

static void
add_known_word (GHashTable *words, const char *word, KnownWord known)
{
  g_hash_table_insert (words, (gpointer) word, g_memdup2 (&known, sizeof known));
}

static const KnownWord *
lookup_known_word (const char *word)
{
  static GHashTable *known;

  if (g_once_init_enter (&known)) {
    GHashTable *words = g_hash_table_new (g_str_hash, g_str_equal);

    for (gsize i = 0; i < G_N_ELEMENTS (respellings); i++)
      add_known_word (words, respellings[i][0], (KnownWord){ respellings[i][1] });
    for (int i = 0; cardinals[i] != NULL; i++)
      add_known_word (words, cardinals[i], (KnownWord){ NULL, i });
    for (int i = 0; tens[i] != NULL; i++)
      add_known_word (words, tens[i], (KnownWord){ NULL, (i + 2) * TEN });
    for (int i = 0; ordinals[i] != NULL; i++)
      add_known_word (words, ordinals[i], (KnownWord){ NULL, i + 1, TRUE });
    add_known_word (words, "hundred", (KnownWord){ NULL, HUNDRED });
    add_known_word (words, "thousand", (KnownWord){ NULL, THOUSAND });
    g_once_init_leave (&known, words);
  }

  return g_hash_table_lookup (known, word);
}

static gboolean
is_apostrophe (gunichar c)
{
  return c == '\'' || c == 0x2018 || c == 0x2019 || c == '`' || c == 0xB4;
}

static gboolean
is_letter (const char *p)
{
  if ((guchar) *p <= G_MAXINT8)
    return g_ascii_isalpha (*p);

  return g_unichar_isalpha (g_utf8_get_char (p)) || g_unichar_ismark (g_utf8_get_char (p));
}

static const char *
skip_word (const char *p)
{
  while (is_letter (p) || (is_apostrophe (g_utf8_get_char (p)) && is_letter (g_utf8_next_char (p))))
    p = g_utf8_next_char (p);

  return p;
}

static char *
dup_folded (const MusterToken *token)
{
  g_autofree char *typed = g_strndup (token->start, token->end - token->start);
  char *to = typed;

  for (const char *p = token->start, *next; p < token->end; p = next) {
    next = g_utf8_next_char (p);
    if (is_letter (p))
      to = (char *) memcpy (to, p, next - p) + (next - p);
    else
      *to++ = '\'';
  }
  *to = '\0';

  return muster_text_fold (typed);
}

static void
drop_apostrophes (char *word)
{
  for (char *mark; (mark = strchr (word, '\'')) != NULL;)
    memmove (mark, mark + 1, strlen (mark));
}

/* A contraction is two tokens in one place, of which the first is added to @tokens. */
static void
read_word (MusterToken *token, GArray *tokens)
{
  const KnownWord *known;
  const char *space;

  token->kind = MUSTER_TOKEN_WORD;
  token->end = skip_word (token->start);
  if (g_ascii_strncasecmp (token->start, "w/", strlen ("w/")) == 0) {
    gboolean is_without = g_ascii_tolower (token->start[2]) == 'o' && !is_letter (token->start + 3);

    token->end += 1 + is_without;
    token->text = g_strdup (is_without ? "without" : "with");
    return;
  }

  token->text = dup_folded (token);
  known = strchr (token->text, '\'') != NULL ? lookup_known_word (token->text) : NULL;
  drop_apostrophes (token->text);
  if (known == NULL)
    known = lookup_known_word (token->text);
  if (known == NULL)
    return;

  if (known->spelling == NULL) {
    token->kind = MUSTER_TOKEN_NUMBER;
    token->number = known->number;
    token->is_ordinal = known->is_ordinal;
    return;
  }

  g_free (token->text);
  space = strchr (known->spelling, ' ');
  if (space != NULL) {
    token->text = g_strndup (known->spelling, space - known->spelling);
    g_array_append_vals (tokens, token, 1);
  }
  token->text = g_strdup (space != NULL ? space + 1 : known->spelling);
}

static gboolean
is_spelt_number (const MusterToken *token)
{
  return token->kind == MUSTER_TOKEN_NUMBER && !token->is_ordinal &&
         !g_ascii_isdigit (*token->start);
}

/* Makes one number of "two hundred", "twenty-five" or "a hundred and fifty". */
static void
absorb_numbers (MusterToken *token, GArray *tokens)
{
  const MusterToken *all = (const MusterToken *) tokens->data;
  int last = (int) tokens->len - 1;
  gboolean is_factor = token->number >= HUNDRED;

  if (last < 0 || !is_spelt_number (token))
    return;

  if (last > 0 && !is_factor &&
      muster_same (all[last].text, all[last - 1].number >= HUNDRED ? "and" : "-"))
    last--;
  if (!is_spelt_number (&all[last]) || all[last].number == 0)
    return;

  if (is_factor && all[last].number < HUNDRED)
    token->number *= all[last].number;
  else if (!is_factor && all[last].number > TEN &&
           all[last].number % (token->number < TEN ? TEN : HUNDRED) == 0)
    token->number += all[last].number;
  else
    return;

  token->start = all[last].start;
  for (guint i = last; i < tokens->len; i++)
    g_free (all[i].text);
  g_array_set_size (tokens, last);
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

static void
read_sign (MusterToken *token, const MusterToken *previous, const char *line)
{
  gunichar c = g_utf8_get_char (token->start);
  gboolean is_hyphen =
    previous != NULL && previous->end == token->start && previous->kind != MUSTER_TOKEN_SIGN;

  token->kind = MUSTER_TOKEN_SIGN;
  token->end = g_utf8_next_char (token->start);

  /* A row of dots leads from a label to its value, and a bar parts a table's cells. */
  if (previous != NULL && previous->end < token->start && g_str_has_prefix (token->start, "..."))
    token->end = token->start + strspn (token->start, ".");

  if (token->end > g_utf8_next_char (token->start))
    token->text = g_strdup (":");
  else if (c == '|')
    token->text = g_strdup (
      previous != NULL && previous->kind == MUSTER_TOKEN_NUMBER && previous->start == line ? ":"
                                                                                           : ",");
  else if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION || c == MINUS_SIGN)
    token->text = g_strdup (g_ascii_isdigit (*token->end) && !is_hyphen ? MUSTER_MINUS : "-");
  else if ((c == '<' || c == '>') && *token->end == '=')
    token->text = g_strndup (token->start, ++token->end - token->start);
  else
    token->text = g_strndup (token->start, token->end - token->start);
}

MusterTokens *
muster_tokens_new (const char *line)
{
  MusterTokens *self = g_new0 (MusterTokens, 1);
  GArray *tokens = g_array_sized_new (FALSE, FALSE, sizeof (MusterToken), MUSTER_MAX_NAME_TOKENS);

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
      read_word (&token, tokens);
    else
      read_sign (&token,
                 tokens->len > 0 ? &g_array_index (tokens, MusterToken, tokens->len - 1) : NULL,
                 self->line);

    if (token.kind == MUSTER_TOKEN_NUMBER) {
      absorb_numbers (&token, tokens);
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
      g_ascii_isdigit (self->end[strspn (self->end, " ")]))
    return FALSE;

  return muster_words_contain (PUNCTUATION, self->text);
}

gboolean
muster_token_is_capitalised (const MusterToken *self)
{
  return g_unichar_isupper (g_utf8_get_char (self->start));
}

gsize
muster_token_get_possessive (const MusterToken *self)
{
  const char *mark = self->end - self->start > 2 && g_ascii_tolower (self->end[-1]) == 's'
                       ? g_utf8_prev_char (self->end - 1)
                       : NULL;

  return mark != NULL && is_apostrophe (g_utf8_get_char (mark)) ? self->end - mark : 0;
}

/* "Lt." and "M." end no sentence. */
gboolean
muster_tokens_end_sentence (const MusterTokens *self, int index)
{
  const MusterToken *before = &self->tokens[MAX (index - 1, 0)];

  if (!muster_tokens_is (self, index, "."))
    return muster_tokens_is (self, index, "! ? ; …");

  return before->kind != MUSTER_TOKEN_WORD ||
         !(strlen (before->text) == 1 || muster_words_contain (ABBREVIATIONS, before->text));
}

gboolean
muster_tokens_is_dash (const MusterTokens *self, int index)
{
  return muster_tokens_is (self, index, "-") &&
         (self->tokens[index].end[0] == ' ' || self->tokens[index].start[0] != '-');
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
