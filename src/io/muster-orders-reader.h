/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-headings.h"
#include "muster-letter.h"
#include "muster-order-line.h"
#include "muster-orders-text.h"

/* The state of reading one message, shared by muster-orders-reader.c, which follows its layout,
 * and muster-orders-reader-lines.c, which takes the orders from its lines. */
typedef struct {
  MusterGame *game;
  MusterReading *reading;
  MusterVocabulary *vocabulary;
  MusterGrammar *grammar;
  MusterLexicon *headings;
  MusterLetter *letter;
  int index; /* of the line being read */
  int n_lines_read;

  MusterOrderScope scope;
  MusterOrderSection section; /* MUSTER_N_SECTIONS before any heading */
  guint weeks;                /* a bit for each week that the orders are for */

  gboolean has_month_heading;
  int n_signature_lines; /* how many more may be the name under "Thanks" */
  GArray *given;         /* of MusterGivenOrder */
  GString *press;
  GString *notes;
} MusterOrdersReader;

typedef struct {
  int line;
  MusterOrder order;
} MusterGivenOrder;

/* Takes the orders from token @start of the present line, and from the lines that it was wrapped
 * onto. On failure it takes nothing, and fails as muster_grammar_read() does. */
gboolean muster_orders_reader_take (MusterOrdersReader *self,
                                    const MusterTokens *line,
                                    int start,
                                    GError **error);

/* Adds the warnings that need the whole message. */
void muster_orders_reader_review (MusterOrdersReader *self);
