/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-grammar.h"

#include "muster-proviso.h"

/* Orders have these too, but they are no sign of one. */
#define EVERYDAY_WORDS                                                                          \
  "all allow always am and any anyone anything are as ask at back be being best but by call "   \
  "come coming do does doing end everyone first for from get getting go goes going has have "   \
  "having help hold home i if in is it just keep keeping let live look make me money month my " \
  "name never no nobody not nothing of on once only out place play post put run see send set "  \
  "should show start stay stop take taking time to try trying up use wait we when will with "   \
  "without work you"

/* The table is constant, so its phrases are compiled once. */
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
  self->choices = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) muster_name_list_free);

  return self;
}

void
muster_grammar_free (MusterGrammar *self)
{
  if (self->table != &muster_order_table)
    muster_phrasebook_free (self->book);
  g_clear_pointer (&self->writer_words, muster_tokens_free);
  g_hash_table_unref (self->choices);
  g_free (self);
}

void
muster_grammar_set_writer (MusterGrammar *self, const char *who)
{
  const MusterSheet *man = muster_sheet_lookup (muster_game_names_get_game (self->game_names), who);
  g_autofree char *names = NULL;

  if (man == self->writer)
    return;

  self->writer = man;
  g_clear_pointer (&self->writer_words, muster_tokens_free);
  if (man != NULL) {
    names = g_strjoin (" ", man->id, man->name, NULL);
    self->writer_words = muster_tokens_new (names);
  }
}

MusterNameList *
muster_grammar_get_names (MusterGrammar *self, const MusterArgument *argument)
{
  if (argument->words == NULL)
    return muster_argument_get_names (argument, self->game_names);

  if (!g_hash_table_contains (self->choices, argument))
    g_hash_table_insert (self->choices, (gpointer) argument,
                         muster_argument_list_choices (argument));

  return g_hash_table_lookup (self->choices, argument);
}

/* Signs of an order */

gboolean
muster_grammar_opens (MusterGrammar *self, const MusterTokens *line, int start)
{
  start = muster_tokens_skip_noise (line, start, line->n_tokens);

  return start < line->n_tokens && line->tokens[start].kind == MUSTER_TOKEN_WORD &&
         muster_phrasebook_opens (self->book, &line->tokens[start], FALSE);
}

static gboolean
is_hint (MusterGrammar *self, const MusterTokens *line, int index, gboolean with_extras)
{
  return line->tokens[index].kind == MUSTER_TOKEN_WORD &&
         muster_phrasebook_opens (self->book, &line->tokens[index], with_extras) &&
         !muster_tokens_is (line, index, EVERYDAY_WORDS);
}

gboolean
muster_grammar_is_hint (MusterGrammar *self, const MusterTokens *line, int index)
{
  return is_hint (self, line, index, TRUE);
}

int
muster_grammar_find_hint (MusterGrammar *self, const MusterTokens *line, int start)
{
  for (int i = start; i < line->n_tokens; i++)
    if (muster_tokens_is (line, i, "week weeks wk hostility") || is_hint (self, line, i, FALSE))
      return i;

  return -1;
}

gboolean
muster_grammar_recognizes (MusterGrammar *self, const MusterTokens *line)
{
  for (int i = 0; i < line->n_tokens; i++)
    if (line->tokens[i].kind == MUSTER_TOKEN_WORD && strlen (line->tokens[i].text) > 2 &&
        muster_phrasebook_has_word (self->book, &line->tokens[i]) &&
        !muster_tokens_is (line, i, EVERYDAY_WORDS))
      return TRUE;

  return FALSE;
}

/* Printing */

/* Fills the first phrase that has just the arguments in @values, and frees them. */
static char *
fill_first_phrase (MusterGrammar *self, const MusterOrderInfo *info, char **values)
{
  char *text = NULL;

  MUSTER_FOR_EACH (MusterPhrase, phrase, self->book->phrases) {
    if (text == NULL && phrase->info == info)
      text = muster_phrase_fill (phrase, values);
  }

  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
    g_free (values[i]);

  return text;
}

char *
muster_grammar_print_bare (MusterGrammar *self, const MusterOrder *order)
{
  const MusterOrderInfo *info = &self->table->entries[order->kind];
  char *values[MUSTER_MAX_ARGUMENTS] = { NULL };

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    values[i] = muster_argument_print (&info->arguments[i], self->game_names, order);

  return fill_first_phrase (self, info, values);
}

static void
append_order (MusterGrammar *self, GString *text, const MusterOrder *order)
{
  g_autofree char *words = muster_grammar_print_bare (self, order);

  if (self->table->entries[order->kind].section == MUSTER_SECTION_CONDITION)
    g_string_append (text, order->negated ? "if not " : "if ");
  g_string_append (text, words != NULL ? words : "");
}

char *
muster_grammar_print (MusterGrammar *self, const MusterOrder *order)
{
  g_autoptr (MusterProviso) proviso = muster_proviso_parse (self->table, order->proviso);
  GString *text = g_string_new (NULL);

  for (int i = 0; proviso != NULL && i < proviso->n_conditions; i++) {
    append_order (self, text, &proviso->conditions[i]);
    g_string_append (text, " then ");
  }
  append_order (self, text, order);

  return g_string_free (text, FALSE);
}

const char *
muster_grammar_get_link (MusterGrammar *self,
                         const MusterOrder *previous,
                         const MusterOrder *order,
                         const char *before_choice)
{
  if (self->table->entries[order->kind].section == MUSTER_SECTION_EXTRA)
    return ", ";

  return self->table->entries[previous->kind].section == MUSTER_SECTION_CONDITION ? " then "
                                                                                  : before_choice;
}

char *
muster_grammar_dup_usage (MusterGrammar *self, const MusterOrderInfo *info)
{
  char *values[MUSTER_MAX_ARGUMENTS] = { NULL };

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    values[i] = muster_argument_dup_placeholder (&info->arguments[i]);

  return fill_first_phrase (self, info, values);
}
