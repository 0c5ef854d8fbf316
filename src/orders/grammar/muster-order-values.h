/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-names.h"
#include "muster-order.h"
#include "muster-tokens.h"

#define MUSTER_ELSE_WORDS "else otherwise"
#define MUSTER_CONDITION_WORDS "if unless provided providing assuming"
#define MUSTER_CLAUSE_ENDS ", ; . ! & and but then or " MUSTER_ELSE_WORDS

/* The arguments of orders, from what is typed to what is stored and back. */

/* Reads the tokens from @start up to @end, giving the value as muster_field_parse() takes it. */
char *muster_argument_read (const MusterArgument *self,
                            MusterGameNames *game_names,
                            const MusterTokens *line,
                            int start,
                            int end,
                            GError **error);

/* Its value in @order, or NULL if that is optional and left out. */
char *muster_argument_print (const MusterArgument *self,
                             MusterGameNames *game_names,
                             const MusterOrder *order);

/* What may stand for it, for advice: "‹2–12›". */
char *muster_argument_dup_placeholder (const MusterArgument *self);
