/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-values.h"

/* Reads and prints single orders, by a table of orders and the names of a game. */
typedef struct _MusterGrammar MusterGrammar;

/* @game_names must outlive it, and @pool gets the strings of the orders that it reads. */
MusterGrammar *
muster_grammar_new (const MusterOrderTable *table, MusterGameNames *game_names, MusterPool *pool);
void muster_grammar_free (MusterGrammar *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterGrammar, muster_grammar_free)

/* Reads the longest order that starts at @position and stops at the end of a clause, no later than
 * @limit, and moves @position past it.
 *
 * Orders of @section are tried first; conditions and extras only if it is theirs. With
 * @previous, the order may be that one again with its opening words left out ("else 53rd").
 *
 * Fails with MUSTER_ERROR_INVALID if the words are nearly an order, saying what is wrong or what
 * may have been meant, and otherwise with MUSTER_ERROR_NOT_FOUND. */
gboolean muster_grammar_read (MusterGrammar *self,
                              const MusterTokens *line,
                              int *position,
                              int limit,
                              MusterOrderSection section,
                              const MusterOrder *previous,
                              MusterOrder *order,
                              GError **error);

/* Whether the first word from @start on is one that opens some order. */
gboolean muster_grammar_opens (MusterGrammar *self, const MusterTokens *line, int start);

/* Whether the token at @index is a word that opens some extra. */
gboolean muster_grammar_opens_extra (MusterGrammar *self, const MusterTokens *line, int index);

/* The first token from @start on that suggests an order in the midst of other words, or -1. */
int muster_grammar_find_hint (MusterGrammar *self, const MusterTokens *line, int start);

/* Whether @line has a word that belongs to some order. */
gboolean muster_grammar_recognizes (MusterGrammar *self, const MusterTokens *line);

char *muster_grammar_print (MusterGrammar *self, const MusterOrder *order);
