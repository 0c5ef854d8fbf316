/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-table.h"

/* The most orders that one man gives for one scope. */
#define MUSTER_MAX_ORDERS 200

/* How long orders hold. */
typedef enum {
  MUSTER_SCOPE_MONTH,
  MUSTER_SCOPE_STANDING, /* every month, until replaced */
  MUSTER_SCOPE_FALLBACK, /* every month for which he sends none, until replaced */
  MUSTER_N_SCOPES,
} MusterOrderScope;

/* One order. Its id is "month|1630-03|AdT|001". A kind uses the members that its arguments name.
 *
 * A week's orders are a chain of alternatives, of which the first that succeeds is the week's
 * action. A condition is a record of its own, before the order that it guards, and an extra
 * is one after the order that it adds to. */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterOrderKind kind;
  int week;            /* 0 outside the weeks */
  gboolean negated;    /* of a condition */
  const char *proviso; /* the conditions of an order outside the weeks: see muster-proviso.h */

  const char *word;
  const char *other_word;
  int number;
  int other_number;
  const char *who;
  const char *unit;
  const char *other_unit;
  const char *post;
  const char *rank;
  const char *text;
} MusterOrder;

/* What came with one man's orders of one scope. Its id is "month|1630-03|AdT|", or for a
 * lasting scope "standing|AdT|1630-03|". */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterMonth month;
  const char *text; /* that it was read from; NULL from the form, or from several messages */
  const char *press;
  const char *held; /* what followed the press, and is kept from print until the GM decides */
  const char *notes;
  const char *unread;  /* the lines that were not understood, as they were typed */
  const char *sources; /* a word list of the messages that it is made of, oldest first */

  /* Mail is laid over the GM's own text afresh whenever more comes, in the order of its stamps. */
  const char *base;  /* that text, once there is mail over it */
  const char *since; /* the stamp of that text */
  const char *mail;  /* a word list of the messages, those that were replaced included */
} MusterDispatch;

extern const MusterRecordType muster_order_type;
extern const MusterRecordType muster_dispatch_type;

/* Says that an order's proviso failed in one month. Its id is the month's code and the order's id.
 */
extern const MusterRecordType muster_lapse_type;

const MusterField *muster_argument_get_field (const MusterArgument *self);

/* Whether it is a standing or a fallback order. */
gboolean muster_order_is_lasting (const MusterOrder *self);

/* Whether two orders of @table, outside the weeks and with the same proviso, cannot both hold. */
gboolean muster_orders_are_rivals (const MusterOrderTable *table,
                                   const MusterOrder *a,
                                   const MusterOrder *b);

/* The orders that @man follows this month, in the order given: those that he sent, after the
 * standing and fallback orders that they leave in force. Once the month has tested the provisos,
 * the orders that lapsed are left out. */
GPtrArray *muster_orders_list (MusterGame *game, const MusterSheet *man);
GPtrArray *
muster_orders_list_followed (MusterGame *game, const MusterSheet *man, MusterMonth month);

/* The same whatever became of their provisos. */
GPtrArray *
muster_orders_list_for_month (MusterGame *game, const MusterSheet *man, MusterMonth month);

/* The last of this month's that is of @kind, or NULL. */
const MusterOrder *
muster_orders_find (MusterGame *game, const MusterSheet *man, MusterOrderKind kind);

/* What he has sent for this month, or his standing or fallback orders now in force, or NULL. */
const MusterDispatch *
muster_dispatch_lookup (MusterGame *game, const MusterSheet *man, MusterOrderScope scope);

/* The same for what was sent for @month itself. */
const MusterDispatch *muster_dispatch_lookup_sent (MusterGame *game,
                                                   const MusterSheet *man,
                                                   MusterOrderScope scope,
                                                   MusterMonth month);

/* What was in force in @month. */
const MusterDispatch *muster_dispatch_lookup_in_force (MusterGame *game,
                                                       const MusterSheet *man,
                                                       MusterOrderScope scope,
                                                       MusterMonth month);

/* Whether he has sent anything for this month, if only lasting orders. */
gboolean muster_orders_have_arrived (MusterGame *game, const MusterSheet *man);

/* Whether @self, which may be NULL, is no more than press, notes, duelling orders or unread lines.
 * That leaves his fallback orders in force. */
gboolean muster_dispatch_is_partial (MusterGame *game, const MusterDispatch *self);

/* The orders of @self, which may be NULL. */
GPtrArray *muster_dispatch_list_orders (MusterGame *game, const MusterDispatch *self);

/* These work within a transaction. */

/* Removes @self, which may be NULL, with its orders. */
void muster_dispatch_remove (MusterGame *game, const MusterDispatch *self);

/* An empty, writable dispatch, in place of any that he sent for @scope and @month. */
MusterDispatch *muster_dispatch_replace (MusterGame *game,
                                         const MusterSheet *man,
                                         MusterOrderScope scope,
                                         MusterMonth month);

/* Takes @order out of this month. */
void muster_order_lapse (MusterGame *game, const MusterOrder *order);

/* Adds a copy of @order. */
void muster_dispatch_add (MusterGame *game, const MusterDispatch *self, const MusterOrder *order);

/* Adds a copy of @order to his orders for this month. */
void muster_orders_add (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
