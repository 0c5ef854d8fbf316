/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-matcher.h"

#include "muster-asides.h"

#define MAX_BAD_VALUE_TOKENS 5
#define MAX_SAYING_TOKENS 63
#define MAX_CAUSE_CLAUSES 12
#define MIN_MISSPELT_LETTERS 3

/* A dash before a number may be a minus where the numbers are no greater than this. */
#define GREATEST_MODIFIER 12

/* These add colour, and change no order. */
#define IDLE_WORDS                                                                                                                                                                                                                 \
  "again also too just some own usual really simply now dear old good little nice new lovely "                                                                                                                                     \
  "fair beautiful charming delightful beloved darling sweet fine trusty humbly politely kindly "                                                                                                                                   \
  "happily gladly duly dutifully diligently quietly hard heartily formally hereby immediately "                                                                                                                                    \
  "much needed kind gracefully further ordinary individual personal gallant noble esteemed quiet small big grand quick brief finally promptly cheerfully graciously respectfully gratefully reluctantly boldly bravely eagerly naturally yet " \
  "definitely pls local wretched damned blasted bloody boring decent proper"

/* One path through one phrase, so far. */
typedef struct {
  MusterMatch match;
  int n_words;
  const char *opening; /* the first of them */
} Path;

typedef struct {
  MusterMatcher *matcher;
  const MusterPhrase *phrase;
  int start;
  gboolean with_guesses;
  gboolean is_repeat;
  GArray *found;
  guint64 lengths; /* of a saying */
} Walk;

static void walk_from (Walk *self, const MusterNode *node, int position, const Path *path);

MusterMatcher *
muster_matcher_new (MusterGrammar *grammar, const MusterTokens *line, MusterOrderSection section)
{
  MusterMatcher *self = g_new (MusterMatcher, 1);

  *self = (MusterMatcher){ grammar, line, section, g_new0 (MusterWord, line->n_tokens + 1) };
  self->matches = g_new0 (GArray *, 2 * (line->n_tokens + 1));
  self->repeats = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  return self;
}

void
muster_matcher_free (MusterMatcher *self)
{
  for (int i = 0; i < 2 * (self->line->n_tokens + 1); i++)
    g_clear_pointer (&self->matches[i], g_array_unref);
  g_free ((gpointer) self->matches);
  g_ptr_array_unref (self->repeats);
  g_free (self->words);
  g_free (self);
}

/* Most lines of chat are given up within a few words, so each is looked up when it is reached. */
const MusterWord *
muster_matcher_get_word (MusterMatcher *self, int index)
{
  const MusterToken *token = &self->line->tokens[index];
  MusterWord *word = &self->words[index];

  if (word->senses == NULL) {
    word->senses = muster_word_forms_get_senses (self->grammar->book->forms, token);
    word->is_idle =
      token->kind == MUSTER_TOKEN_WORD &&
      (muster_token_is_noise (token) || muster_words_contain (IDLE_WORDS, token->text));
    muster_matcher_find_writer (self, index, word);
  }

  return word;
}

gboolean
muster_matcher_is_break (const MusterMatcher *self, int index)
{
  return index >= self->line->n_tokens || muster_tokens_end_sentence (self->line, index) ||
         muster_tokens_is_dash (self->line, index) ||
         muster_tokens_is (self->line, index,
                           ", ( ) & and but though where then or " MUSTER_ELSE_WORDS);
}

/* Punctuation may stand within an order, but for a full stop, and after a "no". */
static gboolean
may_skip (const Walk *self, int index)
{
  const MusterTokens *line = self->matcher->line;

  if (line->tokens[index].kind != MUSTER_TOKEN_SIGN)
    return muster_matcher_get_word (self->matcher, index)->is_idle;

  return index > self->start && muster_token_is_noise (&line->tokens[index]) &&
         !muster_tokens_end_sentence (line, index) &&
         !(muster_tokens_is (line, index - 1, "no not never") &&
           muster_tokens_is (line, index, ", : - ("));
}

/* Words */

static gboolean
is_word (const MusterWord *word, const char *wanted)
{
  return muster_senses_contain (word->senses, wanted) ||
         (word->is_writer && (muster_same (wanted, "i") || muster_same (wanted, "me")));
}

/* A word that some phrase has is taken to be meant. */
static gboolean
may_be_misspelt (MusterMatcher *self, int index)
{
  const MusterToken *token = &self->line->tokens[index];

  return token->kind == MUSTER_TOKEN_WORD && strlen (token->text) >= MIN_MISSPELT_LETTERS &&
         muster_matcher_get_word (self, index)->senses->words[0] == NULL;
}

static void
walk_word (Walk *self, const MusterNode *node, int position, const Path *path)
{
  MusterMatcher *matcher = self->matcher;

  for (; position < matcher->line->n_tokens; position++) {
    gboolean is_exact = is_word (muster_matcher_get_word (matcher, position), node->text);

    if (is_exact || (self->with_guesses && path->match.cost < MUSTER_COST_SLIP &&
                     may_be_misspelt (matcher, position) &&
                     muster_is_misspelling (matcher->line->tokens[position].text, node->text))) {
      Path longer = *path;

      longer.match.cost += is_exact ? 0 : MUSTER_COST_SLIP;
      longer.opening = longer.n_words++ == 0 ? node->text : longer.opening;
      if (self->phrase->info != NULL)
        matcher->reach = MAX (matcher->reach, position + 1);
      walk_from (self, node->next, position + 1, &longer);
    }

    if (!may_skip (self, position))
      break;
  }
}

/* Values */

/* Goes on from @node with @value, which may be NULL, for the tokens of @span. */
static void
walk_with (Walk *self,
           const MusterNode *node,
           const Path *path,
           MusterSpan span,
           const char *value,
           int cost)
{
  Path longer = *path;

  if (value != NULL &&
      !muster_field_parse (muster_argument_get_field (span.argument), &longer.match.order, value,
                           self->matcher->grammar->pool, NULL))
    return;

  longer.match.order.number += node->offset;
  longer.match.given |= 1U << node->argument;
  longer.match.cost += cost;
  if (cost > path->match.cost)
    longer.match.fault = span;
  if (path->n_words > 0)
    self->matcher->reach = MAX (self->matcher->reach, span.end);
  walk_from (self, node->next, span.end, &longer);
}

static void
walk_if_valid (Walk *self, const MusterNode *node, const Path *path, MusterSpan span, int cost)
{
  g_autofree char *value = muster_argument_read (span.argument, self->matcher->grammar->game_names,
                                                 self->matcher->line, span.start, span.end, NULL);

  if (value != NULL)
    walk_with (self, node, path, span, value, cost);
}

static gboolean
opens_further_order (MusterMatcher *self, int position)
{
  const GArray *matches;

  while (muster_tokens_is (self->line, position, "and but then i will shall"))
    position++;

  matches = muster_matcher_list (self, position, FALSE);
  for (guint i = 0; i < matches->len; i++) {
    const MusterMatch *match = &g_array_index (matches, MusterMatch, i);

    if (match->info->section < MUSTER_N_SECTIONS && match->info->section != MUSTER_SECTION_WEEK &&
        muster_matcher_is_break (self, match->end))
      return TRUE;
  }

  return FALSE;
}

/* Free text takes the rest of its line. But words for print stop with their sentence or at a
 * further order, and those after an "if" at the "else". */
static int
find_text_end (MusterMatcher *self, const MusterArgument *argument, int start)
{
  const MusterTokens *line = self->line;
  int condition = muster_tokens_find (line, 0, "if unless");
  int n_clauses = 0;

  for (int i = line->n_tokens - 1; i > start && muster_tokens_is (line, start, "“ \""); i--)
    if (muster_tokens_is (line, i, "” \"") && muster_matcher_is_break (self, i + 1))
      return i + 1;

  for (int i = start + 1; i + 1 < line->n_tokens; i++) {
    if (condition >= 0 && condition < start && muster_tokens_is (line, i, MUSTER_ELSE_WORDS))
      return i;
    if (argument->is_public && muster_matcher_is_break (self, i) &&
        (muster_tokens_end_sentence (line, i) || muster_tokens_is_dash (line, i) ||
         muster_tokens_is (line, i, "(") ||
         (++n_clauses <= MAX_CAUSE_CLAUSES && opens_further_order (self, i + 1))))
      return i;
  }

  return line->n_tokens;
}

static void
walk_text (Walk *self, const MusterNode *node, const Path *path, MusterSpan span)
{
  const MusterTokens *line = self->matcher->line;

  span.start += muster_tokens_is (line, span.start, ": - ,") &&
                !muster_tokens_is (line, span.start - 1, ": - ,");
  if (span.start >= line->n_tokens ||
      (span.argument->is_public && muster_tokens_is (line, span.start, MUSTER_TIME_WORDS)))
    return;

  /* "Week 2: meet JdV at Hunter's" is a night out. */
  if (span.argument->is_public && !span.argument->optional &&
      self->matcher->section == MUSTER_SECTION_WEEK)
    return;

  span.end = find_text_end (self->matcher, span.argument, span.start);
  walk_if_valid (self, node, path, span, MUSTER_COST_PART_OF_NAME);

  span.end = line->n_tokens;
  if (self->with_guesses && span.argument->is_public)
    walk_with (self, node, path, span, NULL, MUSTER_COST_BROKEN);
}

static void
walk_value (Walk *self, const MusterNode *node, const Path *path, MusterSpan span)
{
  const MusterTokens *line = self->matcher->line;
  MusterArgumentKind kind = span.argument->kind;
  int longest = kind == MUSTER_ARGUMENT_NUMBER ? 2 : MUSTER_MAX_NAME_TOKENS;
  g_autoptr (GArray) names = NULL;

  if (kind == MUSTER_ARGUMENT_NUMBER || kind == MUSTER_ARGUMENT_SPLIT ||
      kind == MUSTER_ARGUMENT_LIST) {
    if (!muster_argument_may_start (span.argument, line, span.start))
      return;

    for (span.end = MIN (line->n_tokens, span.start + longest); span.end > span.start; span.end--)
      if (line->tokens[span.end - 1].kind != MUSTER_TOKEN_SIGN &&
          !muster_matcher_is_break (self->matcher, span.end - 1))
        walk_if_valid (self, node, path, span, 0);

    return;
  }

  names = muster_matcher_list_names (self->matcher, span.argument, span.start);
  for (guint i = 0; names != NULL && i < names->len; i++) {
    const MusterNameMatch *name = &g_array_index (names, MusterNameMatch, i);

    span.end = name->end;
    /* At the head of an order, his own name is its subject. */
    if (path->n_words > 0 ||
        !muster_same (name->value, muster_matcher_resolve (self->matcher, "@self")))
      walk_with (self, node, path, span, name->value, name->cost);
  }
}

/* Only an order's own first word shows that he meant it: "join", and not "try". */
static gboolean
is_plainly_meant (const Walk *self, const Path *path)
{
  const MusterPhrasebook *book = self->matcher->grammar->book;
  const GPtrArray *phrases = g_hash_table_lookup (book->by_opening, path->opening);

  for (guint i = 0; phrases != NULL && i < phrases->len; i++) {
    const MusterPhrase *phrase = phrases->pdata[i];

    if (phrase->info == self->phrase->info && phrase->is_printed)
      return TRUE;
  }

  return FALSE;
}

static void
walk_missing_value (Walk *self, const MusterNode *node, const Path *path, MusterSpan span)
{
  g_auto (GStrv) words = muster_words_split (span.argument->words);

  span.end = span.start;
  if (span.argument->optional || !is_plainly_meant (self, path))
    return;

  for (char **word = words; *word != NULL && path->match.given == 0; word++)
    walk_with (self, node, path, span, *word, MUSTER_COST_LEFT_OUT);
  walk_with (self, node, path, span, NULL, MUSTER_COST_BROKEN);
}

static void
walk_bad_value (Walk *self, const MusterNode *node, const Path *path, MusterSpan span)
{
  const MusterTokens *line = self->matcher->line;
  gboolean is_figure = span.argument->max > 0;

  if (muster_matcher_is_break (self->matcher, span.start)) {
    walk_missing_value (self, node, path, span);
    return;
  }

  for (span.end = span.start + 1; span.end <= span.start + MAX_BAD_VALUE_TOKENS &&
                                  !muster_matcher_is_break (self->matcher, span.end - 1);
       span.end++) {
    const char *meant = is_figure ? NULL : muster_matcher_lookup_misspelt (self->matcher, &span);

    if (meant != NULL)
      walk_with (self, node, path, span, meant, MUSTER_COST_SLIP);
    else if (is_plainly_meant (self, path) ||
             (is_figure && line->tokens[span.end - 1].kind == MUSTER_TOKEN_NUMBER))
      walk_with (self, node, path, span, NULL, MUSTER_COST_BROKEN + span.end - span.start);
  }
}

static void
walk_argument (Walk *self, const MusterNode *node, int position, const Path *path)
{
  const MusterTokens *line = self->matcher->line;
  MusterSpan span = { &self->phrase->info->arguments[node->argument], position };

  if (path->match.given & (1U << node->argument))
    return;
  if (span.argument->kind == MUSTER_ARGUMENT_TEXT) {
    walk_text (self, node, path, span);
    return;
  }

  for (; span.start < line->n_tokens; span.start++) {
    walk_value (self, node, path, span);
    if (!may_skip (self, span.start) &&
        !(span.argument->max > GREATEST_MODIFIER && span.start > self->start &&
          muster_tokens_is_dash (line, span.start)))
      break;
  }

  if (self->with_guesses && path->match.cost < MUSTER_COST_SLIP &&
      (path->n_words > 0 || (span.argument->type != NULL && span.start < line->n_tokens &&
                             may_be_misspelt (self->matcher, span.start))))
    walk_bad_value (self, node, path, span);
}

static void
walk_mention (Walk *self, const MusterNode *node, int position, const Path *path)
{

  for (; position < self->matcher->line->n_tokens; position++) {
    g_autoptr (GArray) names = muster_matcher_list_mentions (self->matcher, node->text, position);

    for (guint i = 0; names != NULL && i < names->len; i++)
      walk_from (self, node->next, g_array_index (names, MusterNameMatch, i).end, path);
    if (!may_skip (self, position))
      break;
  }
}

/* Paths */

static gboolean
is_same_reading (const MusterMatch *a, const MusterMatch *b)
{
  return a->info == b->info && a->after == b->after && a->is_nothing == b->is_nothing &&
         a->is_promise == b->is_promise && muster_record_equal (&a->order, &b->order);
}

static void
finish (Walk *self, int position, const Path *path)
{
  const MusterOrderInfo *info = self->phrase->info;
  MusterMatch match = path->match;

  if (position == self->start)
    return;
  if (info == NULL) {
    self->lengths |= G_GUINT64_CONSTANT (1) << MIN (position - self->start, MAX_SAYING_TOKENS);
    return;
  }

  /* In "carouse, no women" the "no" is not about carousing. */
  if (muster_tokens_is (self->matcher->line, position - 1, "no not never") &&
      !muster_matcher_is_break (self->matcher, position) &&
      info->section != MUSTER_SECTION_CONDITION)
    return;

  if (!self->is_repeat && match.after == NULL && !match.is_nothing &&
      !muster_order_info_is_complete (info, match.given)) {
    if (!self->with_guesses || path->n_words == 0)
      return;
    match.cost += MUSTER_COST_BROKEN;
  }

  match.start = self->start;
  match.end = position;
  match.is_printed = self->phrase->is_printed;
  match.serial = ++self->matcher->n_matches;
  for (guint i = 0; i < self->found->len; i++) {
    MusterMatch *other = &g_array_index (self->found, MusterMatch, i);

    if (other->end == position && is_same_reading (other, &match)) {
      match.is_printed |= other->is_printed;
      *other = match.cost <= other->cost ? match : *other;
      return;
    }
  }

  g_array_append_val (self->found, match);
}

static void
walk_mark (Walk *self, const MusterNode *node, int position, const Path *path)
{
  Path marked = *path;

  marked.match.order.negated ^= node->kind == MUSTER_NODE_NOT;
  marked.match.is_promise |= node->kind == MUSTER_NODE_PROMISE;
  marked.match.is_nothing |= node->kind == MUSTER_NODE_NOTHING || node->kind == MUSTER_NODE_PROMISE;
  marked.match.cost += node->kind == MUSTER_NODE_DOUBT ? MUSTER_COST_SLIP : 0;
  if (node->kind == MUSTER_NODE_AFTER)
    marked.match.after = node->text;
  if (node->kind == MUSTER_NODE_REASON)
    position = muster_aside_skip_reason (self->matcher, position);

  if (position >= 0 && (node->kind != MUSTER_NODE_TEST ||
                        muster_matcher_passes (self->matcher, node->text, self->start, position)))
    walk_from (self, node->next, position, &marked);
}

static void
walk_constant (Walk *self, const MusterNode *node, int position, const Path *path)
{
  const char *value = muster_matcher_resolve (self->matcher, node->text);
  MusterSpan span = { &self->phrase->info->arguments[node->argument], position, position };

  if (value != NULL && !(path->match.given & (1U << node->argument)))
    walk_with (self, node, path, span, value, 0);
}

static void
walk_from (Walk *self, const MusterNode *node, int position, const Path *path)
{
  for (; node != NULL && node->kind <= MUSTER_NODE_FORK;
       node = node->kind == MUSTER_NODE_FORK ? node->other : node->next)
    if (node->kind == MUSTER_NODE_FORK)
      walk_from (self, node->next, position, path);

  if (node == NULL)
    return;

  if (node->kind == MUSTER_NODE_WORD)
    walk_word (self, node, position, path);
  else if (node->kind == MUSTER_NODE_ARGUMENT)
    walk_argument (self, node, position, path);
  else if (node->kind == MUSTER_NODE_VALUE)
    walk_constant (self, node, position, path);
  else if (node->kind == MUSTER_NODE_NAME)
    walk_mention (self, node, position, path);
  else if (node->kind == MUSTER_NODE_END)
    finish (self, position, path);
  else
    walk_mark (self, node, position, path);
}

static void
walk_phrase (Walk *self, const MusterPhrase *phrase, const MusterNode *node)
{
  Path path = { { phrase->info, { &muster_order_type } } };

  if (phrase->info != NULL)
    path.match.order.kind = phrase->info - self->matcher->grammar->table->entries;
  self->phrase = phrase;
  walk_from (self, node, self->start, &path);
}

/* Lists */

static int
compare_matches (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const MusterMatch *first = a, *second = b;
  MusterOrderSection section = ((MusterMatcher *) user_data)->section;

  if (first->end != second->end)
    return second->end - first->end;
  if (first->cost != second->cost)
    return first->cost - second->cost;
  if ((first->info->section == section) != (second->info->section == section))
    return first->info->section == section ? -1 : 1;
  if (section == MUSTER_SECTION_WEEK && (first->info->section == MUSTER_SECTION_EXTRA) !=
                                          (second->info->section == MUSTER_SECTION_EXTRA))
    return first->info->section == MUSTER_SECTION_EXTRA ? -1 : 1;
  if (first->is_printed != second->is_printed)
    return first->is_printed ? -1 : 1;

  return (int) (first->info - second->info);
}

/* "Join the Guards" may be a regiment or a club: part of a name counts only with no rival. */
static gboolean
has_rival (const GArray *matches, const MusterMatch *match)
{
  for (guint i = 0; i < matches->len && match->cost > 0 && match->order.text == NULL; i++) {
    const MusterMatch *other = &g_array_index (matches, MusterMatch, i);

    if (other != match && other->end == match->end && other->cost < MUSTER_COST_SLIP &&
        other->cost % MUSTER_COST_DOUBT <= match->cost && other->after == match->after &&
        (other->cost == 0 || other->fault.start == match->fault.start) &&
        (other->info->section < MUSTER_N_SECTIONS) == (match->info->section < MUSTER_N_SECTIONS))
      return TRUE;
  }

  return FALSE;
}

static GArray *
settle (Walk *self)
{
  GArray *matches = self->found;

  for (guint i = 0; i < matches->len; i++) {
    MusterMatch *match = &g_array_index (matches, MusterMatch, i);

    if (match->cost < MUSTER_COST_DOUBT && has_rival (matches, match))
      match->cost += MUSTER_COST_DOUBT;
  }

  for (guint i = matches->len; i > 0 && !self->with_guesses; i--)
    if (g_array_index (matches, MusterMatch, i - 1).cost >= MUSTER_COST_DOUBT)
      g_array_remove_index (matches, i - 1);
  g_array_sort_with_data (matches, compare_matches, self->matcher);

  return matches;
}

static void
add_phrases (GPtrArray *candidates, const GPtrArray *phrases)
{
  for (guint i = 0; phrases != NULL && i < phrases->len; i++)
    if (!g_ptr_array_find (candidates, phrases->pdata[i], NULL))
      g_ptr_array_add (candidates, phrases->pdata[i]);
}

/* The few phrases that can open as the line does at @position. */
static GPtrArray *
list_candidates (const Walk *self, int position)
{
  MusterMatcher *matcher = self->matcher;
  const MusterPhrasebook *book = matcher->grammar->book;
  GPtrArray *candidates = g_ptr_array_copy (book->by_value, NULL, NULL);

  for (; position < matcher->line->n_tokens; position++) {
    const MusterWord *word = muster_matcher_get_word (matcher, position);
    gboolean is_unknown = self->with_guesses && may_be_misspelt (matcher, position);
    gpointer opening, phrases;
    GHashTableIter iter;

    for (const char *const *sense = word->senses->words; *sense != NULL; sense++)
      add_phrases (candidates, g_hash_table_lookup (book->by_opening, *sense));

    g_hash_table_iter_init (&iter, book->by_opening);
    while ((is_unknown || word->is_writer) && g_hash_table_iter_next (&iter, &opening, &phrases))
      if (is_word (word, opening) ||
          (is_unknown && muster_is_misspelling (matcher->line->tokens[position].text, opening)))
        add_phrases (candidates, phrases);

    if (!may_skip (self, position))
      break;
  }

  return candidates;
}

const GArray *
muster_matcher_list (MusterMatcher *self, int position, gboolean with_guesses)
{
  GArray **kept = &self->matches[2 * position + with_guesses];
  Walk walk = { self, .start = position, .with_guesses = with_guesses };
  g_autoptr (GPtrArray) candidates = NULL;

  if (*kept != NULL)
    return *kept;

  walk.found = g_array_new (FALSE, FALSE, sizeof (MusterMatch));
  candidates = list_candidates (&walk, position);
  MUSTER_FOR_EACH (MusterPhrase, phrase, candidates)
    walk_phrase (&walk, phrase, phrase->nodes->pdata[0]);

  return *kept = settle (&walk);
}

const GArray *
muster_matcher_list_repeats (MusterMatcher *self,
                             const MusterOrderInfo *info,
                             int position,
                             gboolean with_guesses)
{
  Walk walk = { self, .start = position, .with_guesses = with_guesses, .is_repeat = TRUE };

  walk.found = g_array_new (FALSE, FALSE, sizeof (MusterMatch));
  g_ptr_array_add (self->repeats, walk.found);

  MUSTER_FOR_EACH (MusterPhrase, phrase, self->grammar->book->phrases) {
    for (guint i = 0; phrase->info == info && i < phrase->nodes->len; i++) {
      const MusterNode *node = phrase->nodes->pdata[i];

      if (node->kind == MUSTER_NODE_ARGUMENT &&
          info->arguments[node->argument].kind != MUSTER_ARGUMENT_TEXT)
        walk_phrase (&walk, phrase, node);
    }
  }

  return settle (&walk);
}

guint64
muster_matcher_find_saying (MusterMatcher *self, MusterSaying saying, int position)
{
  const MusterPhrase *phrase = self->grammar->book->sayings[saying];
  Walk walk = { self, .start = position };
  const MusterWord *word;
  gboolean may_open;

  if (position >= self->line->n_tokens)
    return 0;

  word = muster_matcher_get_word (self, position);
  may_open = phrase->opens_with_value || word->is_idle || word->is_writer;
  for (const char *const *sense = word->senses->words; *sense != NULL && !may_open; sense++)
    may_open = g_ptr_array_find (phrase->openings, *sense, NULL);
  if (may_open)
    walk_phrase (&walk, phrase, phrase->nodes->pdata[0]);

  return walk.lengths;
}

int
muster_matcher_skip_saying (MusterMatcher *self, MusterSaying saying, int position)
{
  guint64 lengths = muster_matcher_find_saying (self, saying, position);
  int length = -1;

  for (; lengths != 0; lengths >>= 1)
    length++;

  return length > 0 ? position + length : -1;
}
