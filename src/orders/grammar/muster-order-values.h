/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-names.h"
#include "muster-order.h"
#include "muster-tokens.h"

#define MUSTER_ELSE_WORDS "else otherwise"
#define MUSTER_CONDITION_WORDS "if unless provided providing assuming"
#define MUSTER_CLAUSE_ENDS ", ; . ! & and but then or " MUSTER_ELSE_WORDS

/* A cause that opens with one of these is rather a date. */
#define MUSTER_TIME_WORDS "week wk next this"

/* What may stand before a man's name. */
#define MUSTER_STYLES                                                                              \
  "the m monsieur mr sir lord chevalier baron vicomte viscount comte count earl marquis duc duke " \
  "private pte pvt trooper subaltern sub captain capitaine capt cpt major maj lt colonel col "     \
  "brigadier bdr brig general gen field marshal marechal brevet bvt minister"

/* The arguments of orders, from what is typed to what is stored and back. */

/* Reads the tokens from @start up to @end, giving the value as muster_field_parse() takes it. */
char *muster_argument_read (const MusterArgument *self,
                            MusterGameNames *game_names,
                            const MusterTokens *line,
                            int start,
                            int end,
                            GError **error);

/* A quick test that a number, a split or a list can start at the token @index. */
gboolean
muster_argument_may_start (const MusterArgument *self, const MusterTokens *line, int index);

/* The names that one which is an id or a rank can have. */
MusterNameList *muster_argument_get_names (const MusterArgument *self, MusterGameNames *game_names);

/* The words of a choice or a list. */
MusterNameList *muster_argument_list_choices (const MusterArgument *self);

/* Its value in @order, or NULL if that is optional and left out. */
char *muster_argument_print (const MusterArgument *self,
                             MusterGameNames *game_names,
                             const MusterOrder *order);

/* What may stand for it, for advice: "‹2–12›". */
char *muster_argument_dup_placeholder (const MusterArgument *self);
