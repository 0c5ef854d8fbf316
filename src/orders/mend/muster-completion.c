/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-completion.h"

#include "muster-army.h"
#include "muster-grammar.h"
#include "muster-order-handler.h"
#include "muster-pattern.h"
#include "muster-post.h"

/* Stands for a number or a text while an order is printed. */
#define UNKNOWN 987654321
#define MAX_WORDS 16
#define MAX_NAME_WORDS 2

typedef guint Words; /* a bit for each typed word */

typedef struct {
  char *text;
  int cost;
} Offer;

typedef struct {
  MusterGame *game;
  MusterGameNames *game_names;
  MusterGrammar *grammar;
  GPtrArray *typed; /* of MusterToken, without noise */
  gboolean is_in_week;
  guint limit;
  GArray *offers;

  const MusterOrderInfo *info;
  Words known;   /* those that some phrase of it has */
  guint n_found; /* of it */
} Search;

/* The typed words that begin some word of @text. A number must be whole. */
static Words
match (const Search *self, const char *text)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (text != NULL ? text : "");
  Words found = 0;

  for (int i = 0; i < tokens->n_tokens; i++) {
    MUSTER_FOR_EACH (MusterToken, word, self->typed) {
      if (word->kind == MUSTER_TOKEN_NUMBER ? g_str_equal (tokens->tokens[i].text, word->text)
                                            : g_str_has_prefix (tokens->tokens[i].text, word->text))
        found |= 1U << word_index;
    }
  }

  return found;
}

static Words
get_all (const Search *self)
{
  return (1U << self->typed->len) - 1;
}

/* Values */

static void
add_ids (GPtrArray *values, GPtrArray *records)
{
  MUSTER_FOR_EACH (MusterRecord, record, records)
    g_ptr_array_add (values, g_strdup (record->id));

  g_ptr_array_unref (records);
}

static void
add_regiments (GPtrArray *values, MusterGame *game, gboolean only_frontier)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->frontier || !only_frontier)
      g_ptr_array_add (values, g_strdup (regiment->id));
  }
}

/* As a saved game spells them. There are none of a number or a text. */
static GPtrArray *
list_values (MusterGame *game, const MusterArgument *argument)
{
  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) words = muster_words_split (argument->words);

  for (char **word = words; *word != NULL; word++)
    g_ptr_array_add (values, g_strdup (*word));

  if (argument->kind == MUSTER_ARGUMENT_CHARACTER)
    add_ids (values, muster_sheet_list_players (game));
  else if (argument->kind == MUSTER_ARGUMENT_REGIMENT ||
           argument->kind == MUSTER_ARGUMENT_FRONTIER_REGIMENT)
    add_regiments (values, game, argument->kind == MUSTER_ARGUMENT_FRONTIER_REGIMENT);
  else if (argument->kind == MUSTER_ARGUMENT_POST)
    add_ids (values, muster_game_list (game, &muster_post_type, NULL));
  else if (argument->kind == MUSTER_ARGUMENT_RECORD)
    add_ids (values, argument->type->is_current ? muster_game_list_current (game, argument->type)
                                                : muster_game_list (game, argument->type, NULL));

  for (MusterLevel level = MUSTER_LEVEL_ARMY;
       argument->kind == MUSTER_ARGUMENT_FORMATION && level <= MUSTER_LEVEL_BRIGADE; level++)
    add_ids (values, muster_army_list_level (game, level));
  for (int rank = MUSTER_RANK_PRIVATE;
       argument->kind == MUSTER_ARGUMENT_RANK && muster_rank_terms[rank] != NULL; rank++)
    g_ptr_array_add (values, g_strdup (muster_rank_terms[rank]));

  return values;
}

static Words
match_value (const Search *self, const MusterArgument *argument, const MusterOrder *order)
{
  const MusterField *field = muster_argument_get_field (argument);
  const char *id = muster_field_get_string (field, order);
  g_autofree char *printed = muster_argument_print (argument, self->game_names, order);
  Words found = match (self, printed);

  if (argument->kind == MUSTER_ARGUMENT_CHARACTER)
    found |= match (self, muster_sheet_lookup (self->game, id)->name);
  if (argument->kind <= MUSTER_ARGUMENT_FRONTIER_REGIMENT)
    found |= match (self, id);

  return found;
}

/* Searching */

static int
get_cost (const Search *self, const char *text)
{
  const MusterToken *first = self->typed->pdata[0];
  g_autofree char *folded = muster_text_fold (text);
  gboolean is_weekly = muster_order_section_is_weekly (self->info->section);

  /* In falling weight. The length puts "rest" before "resign my post". */
  return 4000 * !g_str_has_prefix (folded, first->text) + 2000 * (is_weekly != self->is_in_week) +
         1000 * (match (self, text) != get_all (self)) + (int) strlen (text);
}

static void
add_offer (Search *self, const MusterOrder *order)
{
  g_autofree char *printed = muster_grammar_print (self->grammar, order);
  char *gap = printed != NULL ? strstr (printed, G_STRINGIFY (UNKNOWN)) : NULL;
  Offer offer;

  if (printed == NULL)
    return;

  if (gap != NULL)
    *gap = '\0';
  offer.text = g_strconcat (printed, gap != NULL ? MUSTER_COMPLETION_GAP : NULL, NULL);
  offer.cost = get_cost (self, offer.text);
  g_array_append_val (self->offers, offer);
  self->n_found++;
}

static void fill (Search *self, MusterOrder order, int place, Words taken);

static void
fill_number (Search *self, MusterOrder order, int place, Words taken)
{
  const MusterArgument *argument = &self->info->arguments[place];
  int *number = G_STRUCT_MEMBER_P (&order, muster_argument_get_field (argument)->offset);

  MUSTER_FOR_EACH (MusterToken, word, self->typed) {
    if (word->kind == MUSTER_TOKEN_NUMBER && !(taken & (1U << word_index)) &&
        word->number >= argument->min && word->number <= argument->max) {
      *number = word->number;
      fill (self, order, place + 1, taken | (1U << word_index));
      return;
    }
  }

  *number = argument->optional ? 0 : UNKNOWN;
  fill (self, order, place + 1, taken);
}

static void
fill_name (Search *self, MusterOrder order, int place, Words taken)
{
  const MusterArgument *argument = &self->info->arguments[place];
  const char **id = G_STRUCT_MEMBER_P (&order, muster_argument_get_field (argument)->offset);
  g_autoptr (GPtrArray) values = NULL;
  gboolean is_wanted = (taken | self->known) != get_all (self);
  guint n_before = self->n_found;

  if (argument->optional)
    fill (self, order, place + 1, taken);
  if (argument->optional && !is_wanted)
    return;

  values = list_values (self->game, argument);
  for (guint i = 0; i < values->len && self->n_found < self->limit; i++) {
    Words found;

    *id = values->pdata[i];
    found = is_wanted ? match_value (self, argument, &order) & ~taken : 0;
    if (!is_wanted || (found & ~self->known) != 0)
      fill (self, order, place + 1, taken | found);
  }

  if (!argument->optional && self->n_found == n_before) {
    *id = G_STRINGIFY (UNKNOWN);
    if (argument->kind == MUSTER_ARGUMENT_TEXT || argument->kind == MUSTER_ARGUMENT_SPLIT)
      fill (self, order, place + 1, taken);
  }
}

/* Gives @order its arguments from @place on, so as to account for the words not yet @taken. */
static void
fill (Search *self, MusterOrder order, int place, Words taken)
{
  if (place == muster_order_info_count_arguments (self->info)) {
    if ((taken | self->known) == get_all (self))
      add_offer (self, &order);
  } else if (muster_field_is_string (muster_argument_get_field (&self->info->arguments[place]))) {
    fill_name (self, order, place, taken);
  } else {
    fill_number (self, order, place, taken);
  }
}

static void
search_kind (Search *self, MusterOrderKind kind, gboolean by_name)
{
  static MusterPattern placeholder = { "\\{\\w+\\}" };

  self->info = muster_order_kind_get_info (kind);
  self->known = self->n_found = 0;
  for (int i = 0; i < MUSTER_MAX_PHRASES && self->info->phrases[i] != NULL; i++) {
    g_autofree char *words = g_regex_replace_literal (muster_pattern_get (&placeholder),
                                                      self->info->phrases[i], -1, 0, " ", 0, NULL);

    self->known |= match (self, words);
  }

  /* The first word says which order, unless it is a name. A later one may be either. */
  if (by_name) {
    self->known &= ~1U;
    fill (self, (MusterOrder){ &muster_order_type, .kind = kind }, 0, 0);
  } else if (self->known & 1U) {
    Words known = self->known;

    fill (self, (MusterOrder){ &muster_order_type, .kind = kind }, 0, 0);
    self->known = 1U;
    if (known != 1U)
      fill (self, (MusterOrder){ &muster_order_type, .kind = kind }, 0, 0);
  }
}

static void
search (Search *self, gboolean with_extras, gboolean by_name)
{
  for (MusterOrderKind kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++) {
    const MusterOrderInfo *info = muster_order_kind_get_info (kind);

    if (muster_order_is_played (self->game, info) && info->section != MUSTER_SECTION_CONDITION &&
        (info->section != MUSTER_SECTION_EXTRA || with_extras) &&
        (!by_name || (info->section == MUSTER_SECTION_WEEK) == self->is_in_week))
      search_kind (self, kind, by_name);
  }
}

static int
compare_offers (gconstpointer a, gconstpointer b)
{
  return ((const Offer *) a)->cost - ((const Offer *) b)->cost;
}

static int
find_last_clause (const MusterTokens *line)
{
  int start = line->n_tokens;

  while (start > 0 && !muster_tokens_is (line, start - 1, ", ; : else then"))
    start--;

  return start;
}

GStrv
muster_completion_list (MusterGame *game, const char *typed, gboolean is_in_week, guint limit)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (typed);
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (MusterGrammar) grammar = muster_grammar_new (&muster_order_table, game_names, NULL);
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  GPtrArray *texts = g_ptr_array_new_null_terminated (limit, NULL, TRUE);
  int start = find_last_clause (line);
  g_autofree char *stem = muster_tokens_dup_source (line, 0, start);
  Search self = { game, game_names, grammar, words, is_in_week, limit, offers };

  for (int i = start; i < line->n_tokens; i++)
    if (line->tokens[i].kind != MUSTER_TOKEN_SIGN &&
        (i + 1 == line->n_tokens || !muster_token_is_noise (&line->tokens[i])))
      g_ptr_array_add (words, &line->tokens[i]);

  if (words->len > 0 && words->len <= MAX_WORDS) {
    search (&self, muster_tokens_is (line, start - 1, ","), FALSE);
    if (offers->len == 0 && words->len <= MAX_NAME_WORDS)
      search (&self, FALSE, TRUE);
  }

  g_array_sort (offers, compare_offers);
  for (guint i = 0; i < offers->len; i++) {
    g_autofree char *order = g_array_index (offers, Offer, i).text;
    g_autofree char *text = g_strconcat (stem, start > 0 ? " " : "", order, NULL);

    if (texts->len < limit && !g_ptr_array_find_with_equal_func (texts, text, g_str_equal, NULL))
      g_ptr_array_add (texts, g_steal_pointer (&text));
  }

  return (GStrv) g_ptr_array_free (texts, FALSE);
}
