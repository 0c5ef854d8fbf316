/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* One man's orders as text: see docs/orders.md. */

typedef enum {
  MUSTER_REMARK_PROBLEM, /* something was not understood */
  MUSTER_REMARK_WARNING, /* it was understood, but may not do what he wants */
} MusterRemarkKind;

typedef struct {
  MusterRemarkKind kind;
  int line; /* from 1, or 0 for the message as a whole */
  char *message;
} MusterRemark;

/* What a text was understood to say, or what a form holds. */
typedef struct {
  const MusterOrderTable *table;
  MusterPool *pool; /* owns the strings and the orders */
  const char *who;  /* a player's character; NULL if the text does not say */
  MusterMonth month;
  GPtrArray *orders[MUSTER_N_SCOPES]; /* of MusterOrder; NULL for a scope that it leaves alone */
  const char *press;
  const char *notes;
  const char *text;    /* tidied; its lines are those that remarks count */
  GPtrArray *remarks;  /* of MusterRemark, in order of line */
  const char *message; /* the id of the MusterMessage that it came in, or NULL */

  int who_line; /* where its headings are, or 0 */
  int month_line;
  gboolean names_month; /* in a heading or a title */
} MusterReading;

/* Reads @text, which need not be tidy. @sender, which may be NULL, is the character whose orders
 * they are unless they say otherwise. What is not understood becomes a remark: it fails only for
 * a text over the limit, or a saved mail message. */
MusterReading *
muster_reading_parse (MusterGame *game, const char *text, const char *sender, GError **error);

/* The same, for @month unless the text says otherwise. MUSTER_MONTH_NONE stands for this one. */
MusterReading *muster_reading_parse_for (MusterGame *game,
                                         const char *text,
                                         const char *sender,
                                         MusterMonth month,
                                         GError **error);

/* The same as muster_reading_parse(), by another table than the game's. */
MusterReading *muster_reading_parse_by (const MusterOrderTable *table,
                                        MusterGame *game,
                                        const char *text,
                                        const char *sender,
                                        GError **error);

/* A reading with no orders, for @who this month. */
MusterReading *muster_reading_new (MusterGame *game, const char *who);

/* What is stored for @man: this month's orders, and the lasting ones in force. It has no remarks;
 * parse its `text` for those. */
MusterReading *muster_reading_new_stored (MusterGame *game, const MusterSheet *man);

void muster_reading_free (MusterReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReading, muster_reading_free)

/* Adds a copy of @order, in its place in the canonical order. It replaces an order of its kind
 * unless the kind repeats or belongs to a week, and then returns TRUE. */
gboolean muster_reading_add (MusterReading *self, MusterOrderScope scope, const MusterOrder *order);

void muster_reading_remark (MusterReading *self,
                            MusterRemarkKind kind,
                            int line,
                            const char *format,
                            ...) G_GNUC_PRINTF (4, 5);

/* Whether it gives any order, or ends lasting ones. */
gboolean muster_reading_has_orders (const MusterReading *self);

int muster_reading_count_remarks (const MusterReading *self, MusterRemarkKind kind);

/* How much of the text of @self, which @who sent and which may be NULL, is not understood. */
int muster_dispatch_count_problems (MusterGame *game, const MusterDispatch *self, const char *who);

/* Stores it in one transaction, in place of what the man sent earlier for the same month and
 * scopes. Problems do not stop it, but it refuses orders for nobody or for a month that is over.
 * Without a `message` it counts as a correction of whatever message those came in. */
gboolean muster_reading_store (const MusterReading *self, MusterGame *game, GError **error);

/* The orders as understood, in the one form that all their spellings share. It reads back. */
char *muster_reading_print (const MusterReading *self, MusterGame *game);

/* One order as it is printed: "set death die to 10". */
char *muster_order_print (const MusterOrder *order, MusterGame *game);
