/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-walk.h"

#include "muster-asides.h"
#include "muster-slips.h"

#define MAX_BAD_VALUE_TOKENS 5
#define MAX_SAYING_TOKENS 63
#define MAX_CAUSE_CLAUSES 12
#define MIN_MISSPELT_LETTERS 3

/* A dash before a number may be a minus where the numbers are no greater than this. */
#define GREATEST_MODIFIER 12

/* One path through one phrase, so far. */
typedef struct {
  MusterMatch match;
  int n_words;
  const char *opening; /* the first of them */
} Path;

static void walk_from (MusterWalk *self, const MusterNode *node, int position, const Path *path);

/* Punctuation may stand within an order, but for a full stop, and after a "no". */
gboolean
muster_walk_may_skip (const MusterWalk *self, int index)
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

gboolean
muster_word_is (const MusterWord *word, const char *wanted)
{
  return muster_senses_contain (word->senses, wanted) ||
         (word->is_writer && (muster_same (wanted, "i") || muster_same (wanted, "me")));
}

/* A word that some phrase has is taken to be meant. */
gboolean
muster_matcher_may_be_misspelt (MusterMatcher *self, int index)
{
  const MusterToken *token = &self->line->tokens[index];

  return token->kind == MUSTER_TOKEN_WORD && strlen (token->text) >= MIN_MISSPELT_LETTERS &&
         muster_matcher_get_word (self, index)->senses->words[0] == NULL;
}

static void
walk_word (MusterWalk *self, const MusterNode *node, int position, const Path *path)
{
  MusterMatcher *matcher = self->matcher;

  for (; position < matcher->line->n_tokens; position++) {
    gboolean is_exact = muster_word_is (muster_matcher_get_word (matcher, position), node->text);

    if (is_exact || (self->with_guesses && path->match.cost < MUSTER_COST_SLIP &&
                     muster_matcher_may_be_misspelt (matcher, position) &&
                     muster_is_misspelling (matcher->line->tokens[position].text, node->text))) {
      Path longer = *path;

      longer.match.cost += is_exact ? 0 : MUSTER_COST_SLIP;
      longer.opening = longer.n_words++ == 0 ? node->text : longer.opening;
      if (self->phrase->info != NULL)
        matcher->reach = MAX (matcher->reach, position + 1);
      walk_from (self, node->next, position + 1, &longer);
    }

    if (!muster_walk_may_skip (self, position))
      break;
  }
}

/* Values */

/* Goes on from @node with @value, which may be NULL, for the tokens of @span. */
static void
walk_with (MusterWalk *self,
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
walk_if_valid (MusterWalk *self,
               const MusterNode *node,
               const Path *path,
               MusterSpan span,
               int cost)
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
  int bracket = muster_tokens_find (line, 0, "(");
  int n_clauses = 0;

  for (int i = line->n_tokens - 1; i > start && muster_tokens_is (line, start, "“ \""); i--)
    if (muster_tokens_is (line, i, "” \"") && muster_matcher_is_break (self, i + 1))
      return i + 1;

  for (int i = start + 1;
       i < line->n_tokens && argument->is_public && bracket >= 0 && bracket < start; i++)
    if (muster_tokens_is (line, i, ")") &&
        muster_tokens_skip_noise (line, i, line->n_tokens) == line->n_tokens)
      return i;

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
walk_text (MusterWalk *self, const MusterNode *node, const Path *path, MusterSpan span)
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
walk_value (MusterWalk *self, const MusterNode *node, const Path *path, MusterSpan span)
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
is_plainly_meant (const MusterWalk *self, const Path *path)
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
walk_missing_value (MusterWalk *self, const MusterNode *node, const Path *path, MusterSpan span)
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
walk_bad_value (MusterWalk *self, const MusterNode *node, const Path *path, MusterSpan span)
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

static const MusterArgument *
get_argument (const MusterWalk *self, const MusterNode *node)
{
  g_assert (self->phrase->info != NULL);

  return &self->phrase->info->arguments[node->argument];
}

static void
walk_argument (MusterWalk *self, const MusterNode *node, int position, const Path *path)
{
  const MusterTokens *line = self->matcher->line;
  MusterSpan span = { get_argument (self, node), position };

  if (path->match.given & (1U << node->argument))
    return;
  if (span.argument->kind == MUSTER_ARGUMENT_TEXT) {
    walk_text (self, node, path, span);
    return;
  }

  for (; span.start < line->n_tokens; span.start++) {
    walk_value (self, node, path, span);
    if (!muster_walk_may_skip (self, span.start) &&
        !(span.argument->max > GREATEST_MODIFIER && span.start > self->start &&
          muster_tokens_is_dash (line, span.start)))
      break;
  }

  if (self->with_guesses && path->match.cost < MUSTER_COST_SLIP &&
      (path->n_words > 0 || (span.argument->type != NULL && span.start < line->n_tokens &&
                             muster_matcher_may_be_misspelt (self->matcher, span.start))))
    walk_bad_value (self, node, path, span);
}

static void
walk_mention (MusterWalk *self, const MusterNode *node, int position, const Path *path)
{

  for (; position < self->matcher->line->n_tokens; position++) {
    g_autoptr (GArray) names = muster_matcher_list_mentions (self->matcher, node->text, position);

    for (guint i = 0; names != NULL && i < names->len; i++)
      walk_from (self, node->next, g_array_index (names, MusterNameMatch, i).end, path);
    if (!muster_walk_may_skip (self, position))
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
finish (MusterWalk *self, int position, const Path *path)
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

  for (int i = self->start; i < position && info->section == MUSTER_SECTION_DUELS; i++)
    match.is_about_all |=
      muster_tokens_is (self->matcher->line, i, "all always any anyone everyone others");
  for (int i = self->start; i < position && info->section == MUSTER_SECTION_BEFORE; i++)
    match.has_else |=
      match.order.text == NULL && muster_tokens_is (self->matcher->line, i, MUSTER_ELSE_WORDS);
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
walk_mark (MusterWalk *self, const MusterNode *node, int position, const Path *path)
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
walk_constant (MusterWalk *self, const MusterNode *node, int position, const Path *path)
{
  const char *value = muster_matcher_resolve (self->matcher, node->text);
  MusterSpan span = { get_argument (self, node), position, position };

  if (value != NULL && !(path->match.given & (1U << node->argument)))
    walk_with (self, node, path, span, value, 0);
}

static void
walk_from (MusterWalk *self, const MusterNode *node, int position, const Path *path)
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

void
muster_walk_phrase (MusterWalk *self, const MusterPhrase *phrase, const MusterNode *node)
{
  Path path = { { phrase->info, { &muster_order_type } } };

  if (phrase->info != NULL)
    path.match.order.kind = phrase->info - self->matcher->grammar->table->entries;
  self->phrase = phrase;
  walk_from (self, node, self->start, &path);
}
