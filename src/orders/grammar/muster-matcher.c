/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-matcher.h"

#include "muster-slips.h"
#include "muster-walk.h"

/* These add colour, and change no order. */
#define IDLE_WORDS                                                                               \
  "again also too just some own usual really simply now dear old good little nice new lovely "   \
  "fair beautiful charming delightful beloved darling sweet fine trusty humbly politely kindly " \
  "happily gladly duly dutifully diligently quietly hard heartily formally hereby immediately "  \
  "much needed kind gracefully further ordinary individual personal gallant noble esteemed "     \
  "quiet small big grand quick brief finally promptly cheerfully graciously respectfully "       \
  "gratefully reluctantly boldly bravely eagerly naturally yet definitely pls local wretched "   \
  "damned blasted bloody boring decent proper divine unfortunate"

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
    word->senses = muster_word_forms_get_meant (self->grammar->book->forms, token);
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
  if ((first->after != NULL) != (second->after != NULL))
    return first->after != NULL ? -1 : 1;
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
settle (MusterWalk *self)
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
list_candidates (const MusterWalk *self, int position)
{
  MusterMatcher *matcher = self->matcher;
  const MusterPhrasebook *book = matcher->grammar->book;
  GPtrArray *candidates = g_ptr_array_copy (book->by_value, NULL, NULL);

  for (; position < matcher->line->n_tokens; position++) {
    const MusterWord *word = muster_matcher_get_word (matcher, position);
    gboolean is_unknown = self->with_guesses && muster_matcher_may_be_misspelt (matcher, position);
    gpointer opening, phrases;
    GHashTableIter iter;

    for (const char *const *sense = word->senses->words; *sense != NULL; sense++)
      add_phrases (candidates, g_hash_table_lookup (book->by_opening, *sense));

    g_hash_table_iter_init (&iter, book->by_opening);
    while ((is_unknown || word->is_writer) && g_hash_table_iter_next (&iter, &opening, &phrases))
      if (muster_word_is (word, opening) ||
          (is_unknown && muster_is_misspelling (matcher->line->tokens[position].text, opening)))
        add_phrases (candidates, phrases);

    if (!muster_walk_may_skip (self, position))
      break;
  }

  return candidates;
}

const GArray *
muster_matcher_list (MusterMatcher *self, int position, gboolean with_guesses)
{
  GArray **kept = &self->matches[2 * position + with_guesses];
  MusterWalk walk = { self, .start = position, .with_guesses = with_guesses };
  g_autoptr (GPtrArray) candidates = NULL;

  if (*kept != NULL)
    return *kept;

  walk.found = g_array_new (FALSE, FALSE, sizeof (MusterMatch));
  candidates = list_candidates (&walk, position);
  MUSTER_FOR_EACH (MusterPhrase, phrase, candidates)
    muster_walk_phrase (&walk, phrase, phrase->nodes->pdata[0]);

  return *kept = settle (&walk);
}

const GArray *
muster_matcher_list_repeats (MusterMatcher *self,
                             const MusterOrderInfo *info,
                             int position,
                             gboolean with_guesses)
{
  MusterWalk walk = { self, .start = position, .with_guesses = with_guesses, .is_repeat = TRUE };

  walk.found = g_array_new (FALSE, FALSE, sizeof (MusterMatch));
  g_ptr_array_add (self->repeats, walk.found);

  MUSTER_FOR_EACH (MusterPhrase, phrase, self->grammar->book->phrases) {
    for (guint i = 0; phrase->info == info && i < phrase->nodes->len; i++) {
      const MusterNode *node = phrase->nodes->pdata[i];

      if (node->kind == MUSTER_NODE_ARGUMENT &&
          info->arguments[node->argument].kind != MUSTER_ARGUMENT_TEXT)
        muster_walk_phrase (&walk, phrase, node);
    }
  }

  return settle (&walk);
}

guint64
muster_matcher_find_saying (MusterMatcher *self, MusterSaying saying, int position)
{
  const MusterPhrase *phrase = self->grammar->book->sayings[saying];
  MusterWalk walk = { self, .start = position };
  const MusterWord *word;
  gboolean may_open;

  if (position >= self->line->n_tokens)
    return 0;

  word = muster_matcher_get_word (self, position);
  may_open = phrase->opens_with_value || word->is_idle || word->is_writer;
  for (const char *const *sense = word->senses->words; *sense != NULL && !may_open; sense++)
    may_open = g_ptr_array_find (phrase->openings, *sense, NULL);
  if (may_open)
    muster_walk_phrase (&walk, phrase, phrase->nodes->pdata[0]);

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
