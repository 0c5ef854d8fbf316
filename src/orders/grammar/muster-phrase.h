/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-word-forms.h"

/* One way to write something, as a graph whose paths are its wordings. muster-order-table.h gives
 * the notation. */

typedef enum {
  MUSTER_NODE_TEXT,     /* takes nothing from a line; prints `text`, if it has any */
  MUSTER_NODE_FORK,     /* goes on to `next` or to `other` */
  MUSTER_NODE_WORD,     /* takes a form of `text` */
  MUSTER_NODE_ARGUMENT, /* {number} takes a value, and {number-1} one less than it */
  MUSTER_NODE_VALUE,    /* {number=50} sets one to `text` */
  MUSTER_NODE_NAME,     /* {@man} takes a name of the sort `text`, and keeps nothing of it */
  MUSTER_NODE_TEST,     /* {?in-week} takes nothing, but the test `text` must hold there */
  MUSTER_NODE_REASON,   /* {…} takes the rest of the clause, unless that may qualify the order */
  MUSTER_NODE_NOT,      /* {not} negates a condition */
  MUSTER_NODE_NOTHING,  /* {nothing}: he says that he does not, which needs no order */
  MUSTER_NODE_PROMISE,  /* {promise}: the order itself must come later on the line */
  MUSTER_NODE_DOUBT,    /* {doubt}: this wording is only ever suggested */
  MUSTER_NODE_AFTER,    /* {^join}: it follows an order of the kind `text` */
  MUSTER_NODE_END,
} MusterNodeKind;

typedef struct _MusterNode MusterNode;
struct _MusterNode {
  MusterNodeKind kind;
  const char *text;
  int argument;
  int offset;
  MusterNode *next;
  MusterNode *other;
};

typedef struct {
  const MusterOrderInfo *info; /* NULL if it is no order's */
  GPtrArray *nodes;            /* the first is where it starts */
  GPtrArray *openings;         /* the words that can come first */
  GStringChunk *texts;         /* of the nodes */
  gboolean opens_with_value;
  gboolean is_printed; /* it is the first of its order */
} MusterPhrase;

/* @forms learns its words, and must outlive it. */
MusterPhrase *
muster_phrase_new (const char *pattern, const MusterOrderInfo *info, MusterWordForms *forms);
void muster_phrase_free (MusterPhrase *self);

/* Its first wording that has just the arguments in @values, filled in; or NULL. */
char *muster_phrase_fill (const MusterPhrase *self, char *const *values);
