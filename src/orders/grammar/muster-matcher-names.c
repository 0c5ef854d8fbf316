/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army.h"
#include "muster-loans.h"
#include "muster-matcher.h"
#include "muster-society-records.h"
#include "muster-terms.h"

#define MAX_LOOK_BACK 64
#define SUBORDINATORS "if unless when once should provided that"
#define MAX_CANDIDATES 8
#define PARTICLES "de du des la le les d l van von"

/* Regiments are named after them, but "the King" is not his Musketeers. */
#define PATRONS "king queen cardinal prince princess duke archduke"

static const MusterArgument any_man = { .kind = MUSTER_ARGUMENT_CHARACTER };
static const MusterArgument any_lady = { .kind = MUSTER_ARGUMENT_RECORD,
                                         .type = &muster_lady_type };
static const MusterArgument any_club = { .kind = MUSTER_ARGUMENT_RECORD,
                                         .type = &muster_club_type };
static const MusterArgument any_post = { .kind = MUSTER_ARGUMENT_POST };
static const MusterArgument any_rank = { .kind = MUSTER_ARGUMENT_RANK };
static const MusterArgument any_regiment = { .kind = MUSTER_ARGUMENT_REGIMENT };
static const MusterArgument any_formation = { .kind = MUSTER_ARGUMENT_FORMATION };

static MusterGame *
get_game (MusterMatcher *self)
{
  return muster_game_names_get_game (self->grammar->game_names);
}

static char *
dup_owner (const MusterToken *token)
{
  return g_strndup (token->text, strlen (token->text) - (muster_token_get_possessive (token) > 0));
}

/* The writer */

static gboolean
names_writer (MusterMatcher *self, int index)
{
  const MusterTokens *own = self->grammar->writer_words;
  const MusterToken *token = &self->line->tokens[index];
  g_autofree char *owner = NULL;

  if (own == NULL || index >= self->line->n_tokens || token->kind != MUSTER_TOKEN_WORD ||
      (!muster_token_is_capitalised (token) &&
       muster_phrasebook_has_word (self->grammar->book, token)))
    return FALSE;

  for (int i = 0; i < own->n_tokens; i++) {
    if (own->tokens[i].text[0] != token->text[0])
      continue;
    if (owner == NULL)
      owner = dup_owner (token);
    if (muster_same (own->tokens[i].text, owner))
      return TRUE;
  }

  return FALSE;
}

static const char *
find_antecedent (MusterMatcher *self, const MusterArgument *argument, int position);

static gboolean
is_in_third_person (MusterMatcher *self)
{
  for (int i = 0; i < MIN (self->line->n_tokens, MAX_LOOK_BACK); i++)
    if (names_writer (self, i) || (muster_tokens_is (self->line, i, "he") &&
                                   !muster_tokens_is (self->line, i - 1, SUBORDINATORS)))
      return TRUE;

  return FALSE;
}

void
muster_matcher_find_writer (MusterMatcher *self, int index, MusterWord *word)
{
  const MusterTokens *line = self->line;

  if (muster_tokens_is (line, index, "he his") &&
      (muster_tokens_is (line, index - 1, SUBORDINATORS) ||
       muster_tokens_is (line, index - 2, "long")) &&
      (!is_in_third_person (self) || find_antecedent (self, &any_man, line->n_tokens) != NULL))
    word->is_idle = FALSE;
  else if (muster_tokens_is (line, index, "he him himself"))
    word->is_writer = index <= MAX_LOOK_BACK && find_antecedent (self, &any_man, index) == NULL;
  else if (!names_writer (self, index))
    word->is_idle |=
      names_writer (self, index + 1) && muster_tokens_is (line, index, MUSTER_STYLES);
  else if (muster_token_get_possessive (&line->tokens[index]) > 0 || names_writer (self, index + 1))
    word->is_idle = TRUE;
  else
    word->is_writer = !muster_tokens_is (line, index, PARTICLES);
}

static const char *
get_first_frontier_regiment (MusterMatcher *self)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (get_game (self), MUSTER_LEVEL_REGIMENT);
  const char *named = muster_game_names_lookup (self->grammar->game_names,
                                                MUSTER_NOUN_FRONTIER_REGIMENT, "Frontier", NULL);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (named == NULL && regiment->frontier)
      return regiment->id;
  }

  return named;
}

const char *
muster_matcher_resolve (MusterMatcher *self, const char *value)
{
  const MusterSheet *man = self->grammar->writer;
  const MusterUnitData *brigade;

  if (muster_same (value, "@frontier"))
    return get_first_frontier_regiment (self);
  if (*value != '@' || man == NULL)
    return *value != '@' ? value : NULL;
  if (muster_same (value, "@self"))
    return man->id;
  if (muster_same (value, "@credit"))
    return muster_game_intern_take (
      get_game (self),
      g_strdup_printf ("%d", MAX (muster_loans_get_credit (get_game (self), man), 1)));
  if (muster_same (value, "@regiment"))
    return man->regiment;

  brigade = muster_army_get_ancestor (
    get_game (self), muster_army_lookup (get_game (self), man->regiment), MUSTER_LEVEL_BRIGADE);

  return brigade != NULL ? brigade->id : NULL;
}

/* Which of several */

static gboolean
is_his (MusterMatcher *self, const char *unit)
{
  const MusterSheet *man = self->grammar->writer;
  const MusterUnitData *data = muster_army_lookup (get_game (self), unit);

  if (man == NULL || data->level == MUSTER_LEVEL_REGIMENT)
    return man != NULL && muster_same (man->regiment, unit);

  return muster_same (muster_post_of_unit (get_game (self), data, MUSTER_ROLE_COMMANDER)->holder,
                      man->id);
}

static gboolean
is_own_post (MusterMatcher *self, const MusterPost *post)
{
  const MusterUnitData *unit = muster_army_lookup (get_game (self), post->unit);
  const MusterUnitData *regiment =
    muster_army_get_ancestor (get_game (self), unit, MUSTER_LEVEL_REGIMENT);
  const MusterUnitData *own =
    muster_army_lookup (get_game (self), muster_matcher_resolve (self, "@regiment"));

  return unit != NULL && (is_his (self, regiment != NULL ? regiment->id : unit->id) ||
                          (regiment == NULL &&
                           muster_army_get_ancestor (get_game (self), own, unit->level) == unit));
}

/* Players mean players, and their own regiment's and formations' posts. */
static GPtrArray *
list_likeliest (MusterMatcher *self, const MusterArgument *argument, GPtrArray *ids)
{
  MusterGame *game = get_game (self);
  g_autoptr (GPtrArray) likeliest = g_ptr_array_new ();

  MUSTER_FOR_EACH (char, id, ids) {
    if (argument->kind == MUSTER_ARGUMENT_POST
          ? is_own_post (self, muster_post_lookup (game, id))
          : argument->kind == MUSTER_ARGUMENT_CHARACTER && !muster_sheet_lookup (game, id)->is_npc)
      g_ptr_array_add (likeliest, (gpointer) id);
  }

  return g_ptr_array_ref (likeliest->len > 0 ? likeliest : ids);
}

static gboolean
is_everyday (MusterMatcher *self, const MusterSpan *span)
{
  for (int i = span->start; i < span->end; i++)
    if (self->line->tokens[i].kind == MUSTER_TOKEN_WORD &&
        muster_word_forms_get_senses (self->grammar->book->forms, &self->line->tokens[i])
            ->words[0] == NULL &&
        !muster_tokens_is (self->line, i,
                           PARTICLES " " MUSTER_STYLES " " MUSTER_NAME_JOINTS " a an my his"))
      return FALSE;

  return TRUE;
}

static gboolean
fits_record (MusterMatcher *self, const char *typed, MusterFit fit)
{
  MUSTER_FOR_EACH (MusterRecordType, type, self->grammar->book->record_types) {
    MusterNameList *names = muster_game_names_get_records (self->grammar->game_names, type);

    if (muster_name_list_find (names, typed)->fit <= fit)
      return TRUE;
  }

  return FALSE;
}

/* "Luc" is a man, and not short for Lucile. */
static gboolean
names_player (MusterMatcher *self, const char *typed, MusterFit fit)
{
  return fit == MUSTER_FIT_ABBREVIATION &&
         muster_name_list_find (
           muster_game_names_get_list (self->grammar->game_names, MUSTER_NOUN_ACTIVE_PLAYER), typed)
             ->fit < fit;
}

/* Among hundreds of names, most short words are the beginning of one. */
static gboolean
is_credible (MusterMatcher *self, const MusterSpan *span, const char *typed, MusterFit fit)
{
  MusterArgumentKind kind = span->argument->kind;
  gboolean is_proper = kind == MUSTER_ARGUMENT_CHARACTER || kind == MUSTER_ARGUMENT_RECORD;
  gboolean is_one_word = span->end - span->start == 1;

  if (fit == MUSTER_FIT_ID || (fit == MUSTER_FIT_ID_IN_ANY_CASE && is_one_word &&
                               muster_tokens_is (self->line, span->start, MUSTER_STYLES)))
    return TRUE;
  for (int i = span->start; i < span->end; i++)
    if (self->line->tokens[i].kind == MUSTER_TOKEN_SIGN &&
        !muster_tokens_is (self->line, i,
                           kind == MUSTER_ARGUMENT_POST ? "- & . ( ' ’ ," : "- & . ( ' ’"))
      return FALSE;

  if (kind == MUSTER_ARGUMENT_REGIMENT && is_one_word &&
      muster_tokens_is (self->line, span->start, PATRONS))
    return FALSE;
  if (kind == MUSTER_ARGUMENT_CHOICE && fit == MUSTER_FIT_ABBREVIATION)
    return !is_everyday (self, span);
  /* "Major" is a rank, and not short for Brigade Major. */
  if (kind == MUSTER_ARGUMENT_POST && fit > MUSTER_FIT_WHOLE)
    return muster_name_list_find (muster_grammar_get_names (self->grammar, &any_rank), typed)->fit >
           MUSTER_FIT_WHOLE;
  if (!is_proper || (fit == MUSTER_FIT_WHOLE && !is_one_word))
    return TRUE;
  if (is_everyday (self, span))
    return fit <= MUSTER_FIT_WHOLE &&
           muster_token_is_capitalised (&self->line->tokens[span->start]) &&
           kind == MUSTER_ARGUMENT_RECORD;

  return fit <= MUSTER_FIT_WHOLE ||
         ((fit == MUSTER_FIT_SOME_WORDS ||
           muster_token_is_capitalised (&self->line->tokens[span->end - 1])) &&
          (kind == MUSTER_ARGUMENT_RECORD ? !names_player (self, typed, fit)
                                          : !fits_record (self, typed, fit)));
}

static void
add_candidates (GArray **found, const GPtrArray *ids, int end, int cost)
{
  for (guint i = 0; i < MIN (ids->len, MAX_CANDIDATES); i++) {
    MusterNameMatch name = { ids->pdata[i], end, cost + (ids->len > 1 ? MUSTER_COST_DOUBT : 0) };

    if (*found == NULL)
      *found = g_array_new (FALSE, FALSE, sizeof (MusterNameMatch));
    g_array_append_val (*found, name);
  }
}

/* The word of a name that the token at @index is a plain slip for, or NULL. Among hundreds of NPCs
 * some name is near any word, so of men only players count. */
static const char *
mend_word (MusterMatcher *self, const MusterArgument *argument, int index)
{
  const MusterToken *token = &self->line->tokens[index];
  MusterGameNames *game_names = self->grammar->game_names;
  MusterNameList *names = muster_grammar_get_names (self->grammar, argument);
  const char *meant;

  if (token->kind != MUSTER_TOKEN_WORD || muster_name_list_has_word (names, token->text) ||
      muster_word_forms_get_senses (self->grammar->book->forms, token)->words[0] != NULL)
    return NULL;

  meant = muster_name_list_mend_word (
    argument->kind == MUSTER_ARGUMENT_CHARACTER
      ? muster_game_names_get_list (game_names, MUSTER_NOUN_ACTIVE_PLAYER)
      : names,
    token->text);

  return meant == NULL || fits_record (self, token->text, MUSTER_FIT_SOME_WORDS) ||
             muster_name_list_has_word (muster_game_names_get_list (game_names, MUSTER_NOUN_PLAYER),
                                        token->text)
           ? NULL
           : meant;
}

static char *
dup_mended (MusterMatcher *self, const MusterSpan *span, gsize n_dropped)
{
  const MusterToken *tokens = self->line->tokens;
  const char *start = tokens[span->start].start;
  GString *typed = g_string_new_len (start, tokens[span->end - 1].end - start - (gssize) n_dropped);

  for (int i = span->end - 1 - (n_dropped > 0); i >= span->start; i--) {
    const char *meant = mend_word (self, span->argument, i);

    if (meant != NULL)
      g_string_insert (
        g_string_erase (typed, tokens[i].start - start, tokens[i].end - tokens[i].start),
        tokens[i].start - start, meant);
  }

  return g_string_free (typed, FALSE);
}

static void
add_names (MusterMatcher *self, const MusterSpan *span, gsize n_dropped, GArray **found)
{
  g_autofree char *typed = dup_mended (self, span, n_dropped);
  const MusterFinding *finding =
    muster_name_list_find (muster_grammar_get_names (self->grammar, span->argument), typed);
  g_autoptr (GPtrArray) ids = NULL;

  if (finding->fit == MUSTER_FIT_NONE || !is_credible (self, span, typed, finding->fit))
    return;

  ids = finding->ids->len > 1 ? list_likeliest (self, span->argument, finding->ids)
                              : g_ptr_array_ref (finding->ids);
  add_candidates (found, ids, span->end,
                  MAX ((int) finding->fit - MUSTER_FIT_WHOLE, finding->ids->len > 1));
}

static gboolean
may_be_in_name (MusterMatcher *self, const MusterArgument *argument, int index)
{
  MusterNameList *names = muster_grammar_get_names (self->grammar, argument);
  const MusterToken *token = &self->line->tokens[index];
  g_autofree char *owner = NULL;

  if (token->kind == MUSTER_TOKEN_SIGN)
    return !muster_tokens_end_sentence (self->line, index) &&
           !muster_tokens_is_dash (self->line, index);
  if (muster_name_list_has_word (names, token->text) ||
      muster_tokens_is (self->line, index, MUSTER_NAME_JOINTS) ||
      mend_word (self, argument, index) != NULL)
    return TRUE;

  owner = muster_token_get_possessive (token) > 0 ? dup_owner (token) : NULL;

  return owner != NULL && muster_name_list_has_word (names, owner);
}

static void
add_names_at (MusterMatcher *self, const MusterArgument *argument, int start, GArray **found)
{
  const MusterTokens *line = self->line;
  MusterSpan span = { argument, start, start };

  if (line->tokens[start].kind == MUSTER_TOKEN_SIGN ||
      (muster_tokens_is (line, start, "the of and n") &&
       !g_ascii_isupper (line->tokens[start].end[-1])))
    return;

  while (span.end < MIN (line->n_tokens, start + MUSTER_MAX_NAME_TOKENS) &&
         may_be_in_name (self, argument, span.end)) {
    const MusterToken *last = &line->tokens[span.end++];

    if (last->kind == MUSTER_TOKEN_SIGN ||
        (span.end > start + 1 && muster_tokens_is (line, span.end - 1, "the of and n")))
      continue;

    add_names (self, &span, 0, found);
    if (muster_token_get_possessive (last) > 0 && argument->words == NULL)
      add_names (self, &span, muster_token_get_possessive (last), found);
  }
}

int
muster_matcher_skip_styles (MusterMatcher *self, const MusterArgument *argument, int position)
{
  const char *styles = argument->kind == MUSTER_ARGUMENT_CHARACTER
                         ? MUSTER_STYLES
                         " friend patron that old bore cur swine cad puppy scoundrel odious"
                         : "mademoiselle mlle madame mme lady miss mistress";

  if (argument->kind != MUSTER_ARGUMENT_CHARACTER && argument->kind != MUSTER_ARGUMENT_RECORD)
    return position;

  for (int n = 0; n < MUSTER_MAX_NAME_TOKENS && muster_tokens_is (self->line, position, styles);
       n++) {
    position++;
    position += muster_tokens_is (self->line, position, ". -") &&
                !muster_tokens_end_sentence (self->line, position);
  }

  return position;
}

static void
add_posts_of_rank (MusterMatcher *self,
                   const MusterNameMatch *rank,
                   const char *regiment,
                   int end,
                   GArray **found)
{
  const MusterUnitData *unit = muster_army_lookup (get_game (self), regiment);
  g_autoptr (GPtrArray) posts =
    unit ? muster_post_list_in_regiment (get_game (self), unit) : g_ptr_array_new ();
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (muster_same (muster_rank_terms[muster_post_get_rank (get_game (self), post)], rank->value))
      g_ptr_array_add (ids, (gpointer) post->id);
  }
  add_candidates (found, ids, end, MUSTER_COST_DOUBT / 2);
}

/* "the Lt Colonel" of his own regiment, or "the Major of the 13th" */
static void
add_posts_by_rank (MusterMatcher *self, int position, GArray **found)
{
  g_autoptr (GArray) ranks = NULL;

  add_names_at (self, &any_rank, position, &ranks);
  for (guint i = 0; ranks != NULL && i < ranks->len; i++) {
    const MusterNameMatch *rank = &g_array_index (ranks, MusterNameMatch, i);
    int start = muster_tokens_skip_noise (self->line, rank->end + 1, self->line->n_tokens);
    g_autoptr (GArray) units = NULL;

    if (rank->cost >= MUSTER_COST_DOUBT)
      continue;

    add_posts_of_rank (self, rank, muster_matcher_resolve (self, "@regiment"), rank->end, found);
    if (muster_tokens_is (self->line, rank->end, "of in") && start < self->line->n_tokens)
      add_names_at (self, &any_regiment, start, &units);
    for (guint j = 0; units != NULL && j < units->len; j++)
      if (g_array_index (units, MusterNameMatch, j).cost < MUSTER_COST_DOUBT)
        add_posts_of_rank (self, rank, g_array_index (units, MusterNameMatch, j).value,
                           g_array_index (units, MusterNameMatch, j).end, found);
  }
}

/* The one man other than the writer, or the one lady, who is named before @position; or NULL. */
static const char *
find_antecedent (MusterMatcher *self, const MusterArgument *argument, int position)
{
  const char *only = NULL;

  for (int i = MAX (position - MAX_LOOK_BACK, 0); i < position; i++) {
    g_autoptr (GArray) names = NULL;
    const MusterNameMatch *name;

    add_names_at (self, argument, i, &names);
    name = names != NULL ? &g_array_index (names, MusterNameMatch, names->len - 1) : NULL;
    if (name == NULL)
      continue;

    i = name->end - 1;
    if (muster_same (name->value, muster_matcher_resolve (self, "@self")))
      continue;
    if (name->cost >= MUSTER_COST_DOUBT || (only != NULL && !muster_same (only, name->value)))
      return "";
    only = name->value;
  }

  return only;
}

static GArray *
list_pronoun (MusterMatcher *self, const MusterArgument *argument, int position)
{
  const char *id = find_antecedent (self, argument, position);

  return id != NULL && *id != '\0'
           ? g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MusterNameMatch)),
                                  &(MusterNameMatch){ id, position + 1 }, 1)
           : NULL;
}

GArray *
muster_matcher_list_names (MusterMatcher *self, const MusterArgument *argument, int position)
{
  int bare = muster_matcher_skip_styles (self, argument, position);
  GArray *found = NULL;

  if (argument->kind == MUSTER_ARGUMENT_CHARACTER
        ? muster_tokens_is (self->line, position, "him") ||
            (muster_tokens_is (self->line, position, "his") &&
             muster_tokens_is (self->line, position + 1,
                               "challenge party guest invitation application"))
        : argument->type == any_lady.type && muster_tokens_is (self->line, position, "her"))
    return list_pronoun (self, argument, position);

  add_names_at (self, argument, position, &found);
  if (bare > position && bare < self->line->n_tokens)
    add_names_at (self, argument, bare, &found);
  if (argument->kind == MUSTER_ARGUMENT_POST)
    add_posts_by_rank (self, position, &found);

  return found;
}

const char *
muster_matcher_lookup_misspelt (MusterMatcher *self, const MusterSpan *span)
{
  MusterNameList *names = muster_grammar_get_names (self->grammar, span->argument);
  MusterSpan bare = { span->argument,
                      muster_matcher_skip_styles (self, span->argument, span->start), span->end };
  g_autofree char *typed = muster_tokens_dup_source (self->line, bare.start, bare.end);

  for (int i = bare.start; i < bare.end; i++)
    if (muster_tokens_is (self->line, i, MUSTER_CONDITION_WORDS " no not ?") ||
        (i + 1 == bare.end && is_everyday (self, &(MusterSpan){ NULL, i, i + 1 })))
      return NULL;

  /* It is not misspelt if it is the name of something else. */
  if (muster_name_list_find (muster_grammar_get_names (self->grammar, &any_regiment), typed)->fit <=
        MUSTER_FIT_SOME_WORDS ||
      muster_name_list_find (
        muster_game_names_get_list (self->grammar->game_names, MUSTER_NOUN_ACTIVE_PLAYER), typed)
          ->fit <= MUSTER_FIT_SOME_WORDS)
    return NULL;

  /* Among hundreds of NPCs, some name is near any word. */
  if (span->argument->kind == MUSTER_ARGUMENT_CHARACTER)
    names = muster_game_names_get_list (self->grammar->game_names, MUSTER_NOUN_ACTIVE_PLAYER);

  return bare.start < bare.end ? muster_name_list_lookup_nearest (names, typed) : NULL;
}

/* Mentions */

static GArray *
add_mention (GArray *found, int end)
{
  if (found == NULL)
    found = g_array_new (FALSE, FALSE, sizeof (MusterNameMatch));

  return g_array_append_vals (found, &(MusterNameMatch){ .end = end }, 1);
}

static GArray *
list_own_units (MusterMatcher *self, const MusterArgument *argument, int position)
{
  g_autoptr (GArray) units = muster_matcher_list_names (self, argument, position);
  GArray *found = NULL;

  for (guint i = 0; units != NULL && i < units->len; i++)
    if (is_his (self, g_array_index (units, MusterNameMatch, i).value))
      found = add_mention (found, g_array_index (units, MusterNameMatch, i).end);

  return found;
}

/* The mentions of @own, a record that may be NULL. */
static GArray *
list_own (MusterMatcher *self, const MusterArgument *argument, gconstpointer own, int position)
{
  g_autoptr (GArray) names =
    own != NULL ? muster_matcher_list_names (self, argument, position) : NULL;
  GArray *found = NULL;

  for (guint i = 0; names != NULL && i < names->len; i++)
    if (muster_same (g_array_index (names, MusterNameMatch, i).value,
                     ((const MusterRecord *) own)->id))
      found = add_mention (found, g_array_index (names, MusterNameMatch, i).end);

  return found;
}

static GArray *
list_own_ranks (MusterMatcher *self, int position)
{
  const MusterSheet *man = self->grammar->writer;
  g_autoptr (GArray) ranks = muster_matcher_list_names (self, &any_rank, position);
  const MusterNameMatch *rank =
    ranks != NULL ? &g_array_index (ranks, MusterNameMatch, ranks->len - 1) : NULL;

  return man != NULL && rank != NULL && muster_same (rank->value, muster_rank_terms[man->rank])
           ? add_mention (NULL, rank->end)
           : NULL;
}

/* "Resign as Captain" is of his commission, and not of the company that a Captain has. */
static GArray *
list_titled_posts (MusterMatcher *self, int position)
{
  GArray *found = NULL;

  add_names_at (self, &any_post, position, &found);

  return found;
}

GArray *
muster_matcher_list_mentions (MusterMatcher *self, const char *sort, int position)
{
  const MusterSheet *man = self->grammar->writer;

  if (muster_same (sort, "her"))
    return muster_tokens_is (self->line, position, "her") &&
               find_antecedent (self, &any_lady, position) == NULL
             ? add_mention (NULL, position + 1)
             : NULL;
  if (muster_same (sort, "own-rank"))
    return list_own_ranks (self, position);
  if (muster_same (sort, "number"))
    return self->line->tokens[position].kind == MUSTER_TOKEN_NUMBER
             ? add_mention (NULL, position + 1)
             : NULL;
  if (muster_same (sort, "man"))
    return muster_matcher_list_names (self, &any_man, position);
  if (muster_same (sort, "post"))
    return list_titled_posts (self, position);
  if (muster_same (sort, "rank"))
    return muster_matcher_list_names (self, &any_rank, position);
  if (muster_same (sort, "own-regiment"))
    return list_own_units (self, &any_regiment, position);
  if (muster_same (sort, "own-club") && man != NULL)
    return list_own (self, &any_club, muster_club_of (get_game (self), man), position);
  if (muster_same (sort, "own-lady") && man != NULL)
    return list_own (self, &any_lady, muster_lady_of (get_game (self), man), position);
  if (muster_same (sort, "own-formation"))
    return list_own_units (self, &any_formation, position);

  MUSTER_FOR_EACH (MusterRecordType, type, self->grammar->book->record_types) {
    if (muster_same (sort, type->name))
      return muster_matcher_list_names (
        self, &(MusterArgument){ .kind = MUSTER_ARGUMENT_RECORD, .type = type }, position);
  }

  return NULL;
}
