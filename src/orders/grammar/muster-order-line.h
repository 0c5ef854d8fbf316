/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-grammar.h"

/* Where a line stands among the orders. */
typedef struct {
  const MusterOrderTable *table;
  MusterOrderSection section; /* of the last heading; MUSTER_N_SECTIONS before the first */
  gboolean in_week;
  const MusterOrder *previous; /* the last action of this week so far, or NULL */
} MusterLineContext;

/* Reads the orders from token @start to the end of @line, with the "and", "if" and "else" between
 * them, as an array of MusterOrder with no week set. Fails as muster_grammar_read() does. */
GArray *muster_order_line_read (MusterGrammar *grammar,
                                const MusterLineContext *context,
                                const MusterTokens *line,
                                int start,
                                GError **error);
