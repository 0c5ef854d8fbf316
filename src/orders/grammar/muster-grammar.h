/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-values.h"
#include "muster-phrasebook.h"

/* What orders are read and printed by: a table of them, and the names of a game. */
typedef struct {
  const MusterOrderTable *table;
  MusterGameNames *game_names;
  MusterPool *pool;
  MusterPhrasebook *book;
  const MusterSheet *writer; /* or NULL */
  MusterTokens *writer_words;
  GHashTable *choices; /* name lists, by argument */
} MusterGrammar;

/* @game_names must outlive it, and @pool gets the strings of the orders that it reads. */
MusterGrammar *
muster_grammar_new (const MusterOrderTable *table, MusterGameNames *game_names, MusterPool *pool);
void muster_grammar_free (MusterGrammar *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterGrammar, muster_grammar_free)

/* Says whom "I" and "my regiment" mean. @who may be NULL. */
void muster_grammar_set_writer (MusterGrammar *self, const char *who);

/* The names or words that @argument can have. */
MusterNameList *muster_grammar_get_names (MusterGrammar *self, const MusterArgument *argument);

/* Whether the first word from @start on is one that opens some order. */
gboolean muster_grammar_opens (MusterGrammar *self, const MusterTokens *line, int start);

/* The first token from @start on that suggests an order in the midst of other words, or -1. */
int muster_grammar_find_hint (MusterGrammar *self, const MusterTokens *line, int start);

/* Whether the token at @index opens an order or an extra, and is no everyday word. */
gboolean muster_grammar_is_hint (MusterGrammar *self, const MusterTokens *line, int index);

/* Whether @line has a word that belongs to some order. */
gboolean muster_grammar_recognizes (MusterGrammar *self, const MusterTokens *line);

/* A condition is printed with its "if", and an order with its proviso. */
char *muster_grammar_print (MusterGrammar *self, const MusterOrder *order);

/* The same with neither. NULL if no phrase has just the arguments that it has. */
char *muster_grammar_print_bare (MusterGrammar *self, const MusterOrder *order);

/* What stands between two orders of one week's chain: ", ", " then " or @before_choice. */
const char *muster_grammar_get_link (MusterGrammar *self,
                                     const MusterOrder *previous,
                                     const MusterOrder *order,
                                     const char *before_choice);

/* How an order is written, with what may stand for each argument. */
char *muster_grammar_dup_usage (MusterGrammar *self, const MusterOrderInfo *info);
