/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-grammar.h"

#include <glib/gi18n-lib.h>

#include "muster-phrase.h"

#define MAX_CLAUSES 12

/* Orders have these too, but they are no sign of one. */
#define EVERYDAY_WORDS                                                                              \
  "all allow and any are at best but call come do dont end for from go have help hold in keep let " \
  "live my name never no not once place post put see send set take to try use with without"

/* After an extra that comes first, as in "carouse at my club". */
#define PLACE_WORDS "at in"

/* What makes a near miss less near: a bad value weighs more than a misspelt word, and the more of
 * the line it takes, the less of the phrase was there. */
#define BAD_VALUE_COST 2

struct _MusterGrammar {
  const MusterOrderTable *table;
  MusterGameNames *game_names;
  MusterPool *pool;
  MusterPhrasebook *book;
};

typedef struct {
  const MusterArgument *argument;
  int start;
  int end;
} Value;

/* The best of the ways tried so far to read some tokens as an order. */
typedef struct {
  MusterGrammar *grammar;
  const MusterTokens *line;
  const MusterOrder *base; /* gives the arguments that the tokens leave out */
  int cost;                /* 0 once they are understood */
  MusterOrder order;
  Value bad; /* its first, if any. Saying what is wrong with it is slow, and left until last. */
} Search;

/* Spelling out every phrase takes longer than reading a letter, and the table is constant. */
static MusterPhrasebook *
get_built_in_book (void)
{
  static MusterPhrasebook *book;

  if (g_once_init_enter (&book))
    g_once_init_leave (&book, muster_phrasebook_new (&muster_order_table));

  return book;
}

MusterGrammar *
muster_grammar_new (const MusterOrderTable *table, MusterGameNames *game_names, MusterPool *pool)
{
  MusterGrammar *self = g_new0 (MusterGrammar, 1);

  *self = (MusterGrammar){ table, game_names, pool };
  self->book = table == &muster_order_table ? get_built_in_book () : muster_phrasebook_new (table);

  return self;
}

void
muster_grammar_free (MusterGrammar *self)
{
  if (self->table != &muster_order_table)
    muster_phrasebook_free (self->book);
  g_free (self);
}

/* Printing */

/* Fills the first phrase that has just the arguments in @values, and frees them. */
static char *
fill_first_phrase (MusterGrammar *self, const MusterOrderInfo *info, char **values)
{
  char *text = NULL;
  guint given = 0;

  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
    given |= (guint) (values[i] != NULL) << i;

  MUSTER_FOR_EACH (MusterPhrase, phrase, self->book->phrases) {
    if (text == NULL && phrase->info == info && phrase->named == given)
      text = muster_phrase_fill (phrase, values);
  }

  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
    g_free (values[i]);

  return text;
}

char *
muster_grammar_print (MusterGrammar *self, const MusterOrder *order)
{
  const MusterOrderInfo *info = &self->table->entries[order->kind];
  char *values[MUSTER_MAX_ARGUMENTS] = { NULL };

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    values[i] = muster_argument_print (&info->arguments[i], self->game_names, order);

  return fill_first_phrase (self, info, values);
}

static char *
dup_usage (MusterGrammar *self, const MusterOrderInfo *info)
{
  char *values[MUSTER_MAX_ARGUMENTS] = { NULL };

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    values[i] = muster_argument_dup_placeholder (&info->arguments[i]);

  return fill_first_phrase (self, info, values);
}

/* Reading */

static gboolean
read_value (const Search *search, const Value *value, MusterOrder *order, GError **error)
{
  MusterGrammar *self = search->grammar;
  g_autofree char *text = muster_argument_read (value->argument, self->game_names, search->line,
                                                value->start, value->end, error);

  return text != NULL && muster_field_parse (muster_argument_get_field (value->argument), order,
                                             text, self->pool, error);
}

static gboolean
weigh_fit_cb (const MusterPhrase *phrase, const MusterPhraseFit *fit, gpointer user_data)
{
  Search *search = user_data;
  MusterGrammar *self = search->grammar;
  MusterOrder order = search->base ? *search->base : (MusterOrder){ .type = &muster_order_type };
  Value bad = { NULL };
  int cost = fit->n_misspelt;

  order.kind = phrase->info - self->table->entries;

  for (int i = 0; i < MUSTER_MAX_ARGUMENTS && cost < search->cost; i++) {
    Value value = { &phrase->info->arguments[i], fit->spans[i].start, fit->spans[i].end };

    if (value.start == value.end || read_value (search, &value, &order, NULL))
      continue;

    /* With both its words and its values wrong, it is no near miss. */
    if (fit->n_misspelt > 0)
      return FALSE;

    cost += BAD_VALUE_COST + value.end - value.start;
    if (bad.argument == NULL)
      bad = value;
  }

  if (cost < search->cost) {
    search->cost = cost;
    search->order = order;
    search->bad = bad;
  }

  return search->cost == 0;
}

static gboolean
is_candidate (const MusterPhrase *phrase, MusterOrderSection section)
{
  if (section > MUSTER_N_SECTIONS || phrase->info->section > MUSTER_N_SECTIONS)
    return phrase->info->section == section;

  return TRUE;
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const MusterPhrase *first = *(const MusterPhrase *const *) a,
                     *second = *(const MusterPhrase *const *) b;
  MusterOrderSection section = *(const MusterOrderSection *) user_data;
  int order = (second->info->section == section) - (first->info->section == section);

  return order != 0 ? order : (int) first->place - (int) second->place;
}

/* The few phrases that open as the tokens do, those of @section first. */
static GPtrArray *
list_candidates (const Search *search, int start, int end, MusterOrderSection section)
{
  GPtrArray *candidates = g_ptr_array_new ();
  GHashTableIter iter;
  GPtrArray *alike;

  g_hash_table_iter_init (&iter, search->grammar->book->by_first);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &alike)) {
    if (!muster_phrase_opens (alike->pdata[0], search->line, start, end))
      continue;

    MUSTER_FOR_EACH (MusterPhrase, phrase, alike) {
      if (is_candidate (phrase, section))
        g_ptr_array_add (candidates, (gpointer) phrase);
    }
  }
  g_ptr_array_sort_with_data (candidates, compare_candidates, &section);

  return candidates;
}

static gboolean
try_phrases (Search *search, const GPtrArray *phrases, int start, int end)
{
  MUSTER_FOR_EACH (MusterPhrase, phrase, phrases) {
    if (muster_phrase_fit (phrase, 0, search->line, start, end, weigh_fit_cb, search))
      return TRUE;
  }

  return FALSE;
}

static gboolean
try_again (Search *search, int start, int end, const MusterOrder *previous)
{
  MusterGrammar *self = search->grammar;

  search->base = previous;
  MUSTER_FOR_EACH (MusterPhrase, phrase, self->book->phrases) {
    if (phrase->info == &self->table->entries[previous->kind] && phrase->first_name > 0 &&
        muster_phrase_fit (phrase, phrase->first_name, search->line, start, end, weigh_fit_cb,
                           search))
      break;
  }
  search->base = NULL;

  return search->cost == 0;
}

/* An order is near only if all its words are there, and make up half of what was typed. */
static const MusterOrderInfo *
lookup_likest (MusterGrammar *self,
               const MusterTokens *line,
               int start,
               int end,
               MusterOrderSection section)
{
  g_autoptr (GHashTable) found = muster_phrasebook_find_words (self->book, line, start, end);
  const MusterOrderInfo *likest = NULL;
  int n_letters = 0;
  int most;

  for (int i = start; i < end; i++)
    n_letters += muster_token_is_noise (&line->tokens[i]) ? 0 : (int) strlen (line->tokens[i].text);
  most = (n_letters - 1) / 2;

  MUSTER_FOR_EACH (MusterPhrase, phrase, self->book->phrases) {
    int likeness = is_candidate (phrase, section) ? muster_phrase_get_likeness (phrase, found) : 0;

    if (likeness > most) {
      most = likeness;
      likest = phrase->info;
    }
  }

  return likest;
}

static gboolean
explain (Search *search, int start, int end, MusterOrderSection section, GError **error)
{
  MusterGrammar *self = search->grammar;
  g_autofree char *typed = muster_tokens_dup_source (search->line, start, end);
  g_autofree char *excerpt = muster_text_excerpt (typed);
  g_autoptr (GError) fault = NULL;
  g_autofree char *meant = NULL;
  const MusterOrderInfo *likest;

  if (search->bad.argument != NULL && !read_value (search, &search->bad, &search->order, &fault))
    return muster_fail (error, MUSTER_ERROR_INVALID, "%s", fault->message);

  if (search->cost < G_MAXINT) {
    meant = muster_grammar_print (self, &search->order);
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%1$s” was not understood; did you mean “%2$s”?"), excerpt, meant);
  }

  likest = lookup_likest (self, search->line, start, end, section);
  if (likest == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("“%s” was not understood"), excerpt);

  meant = dup_usage (self, likest);

  return muster_fail (error, MUSTER_ERROR_NOT_FOUND,
                      _ ("“%1$s” was not understood; the nearest order is “%2$s”"), excerpt, meant);
}

/* An extra needs no comma before it: "visit my club with my mistress". */
static gboolean
try_joints (Search *search, GPtrArray *candidates, int *position, int limit)
{
  for (guint i = candidates->len; i > 0; i--) {
    const MusterOrderInfo *info = ((const MusterPhrase *) candidates->pdata[i - 1])->info;

    if (info->extras == NULL && info->section != MUSTER_SECTION_EXTRA)
      g_ptr_array_remove_index (candidates, i - 1);
  }

  for (int end = MIN (limit - 1, *position + MUSTER_MAX_NAME_TOKENS);
       candidates->len > 0 && end > *position; end--) {
    if ((muster_grammar_opens_extra (search->grammar, search->line, end) ||
         muster_tokens_is (search->line, end, PLACE_WORDS)) &&
        try_phrases (search, candidates, *position, end)) {
      *position = end;
      return TRUE;
    }
  }

  return FALSE;
}

gboolean
muster_grammar_read (MusterGrammar *self,
                     const MusterTokens *line,
                     int *position,
                     int limit,
                     MusterOrderSection section,
                     const MusterOrder *previous,
                     MusterOrder *order,
                     GError **error)
{
  Search search = { .grammar = self, .line = line, .cost = G_MAXINT };
  g_autoptr (GPtrArray) candidates = list_candidates (&search, *position, limit, section);
  int ends[MAX_CLAUSES + 1];
  int n_ends = 0;

  for (int i = *position + 1; i < limit && n_ends < MAX_CLAUSES; i++)
    if (muster_tokens_is (line, i, MUSTER_CLAUSE_ENDS))
      ends[n_ends++] = i;
  ends[n_ends++] = limit;

  for (int i = n_ends - 1; i >= 0; i--) {
    if (try_phrases (&search, candidates, *position, ends[i]) ||
        (previous != NULL && try_again (&search, *position, ends[i], previous))) {
      *order = search.order;
      *position = ends[i];
      return TRUE;
    }
  }

  if (try_joints (&search, candidates, position, limit)) {
    *order = search.order;
    return TRUE;
  }

  return error != NULL && explain (&search, *position, limit, section, error);
}

gboolean
muster_grammar_opens (MusterGrammar *self, const MusterTokens *line, int start)
{
  start = muster_tokens_skip_noise (line, start, line->n_tokens);

  return start < line->n_tokens &&
         g_hash_table_contains (self->book->openings, line->tokens[start].text);
}

gboolean
muster_grammar_opens_extra (MusterGrammar *self, const MusterTokens *line, int index)
{
  return index < line->n_tokens &&
         g_hash_table_contains (self->book->joints, line->tokens[index].text);
}

int
muster_grammar_find_hint (MusterGrammar *self, const MusterTokens *line, int start)
{
  for (int i = start; i < line->n_tokens; i++) {
    if (muster_tokens_is (line, i, "week weeks wk hostility") ||
        (g_hash_table_contains (self->book->openings, line->tokens[i].text) &&
         !muster_tokens_is (line, i, EVERYDAY_WORDS)))
      return i;
  }

  return -1;
}

gboolean
muster_grammar_recognizes (MusterGrammar *self, const MusterTokens *line)
{
  for (int i = 0; i < line->n_tokens; i++)
    if (g_hash_table_contains (self->book->telling, line->tokens[i].text) &&
        !muster_tokens_is (line, i, EVERYDAY_WORDS))
      return TRUE;

  return FALSE;
}
