/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-names.h"
#include "muster-message.h"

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

typedef enum {
  MUSTER_LINE_BLANK,
  MUSTER_LINE_PASSED, /* a greeting, signature, quotation or comment, or struck out */
  MUSTER_LINE_READ,
  MUSTER_LINE_HELD, /* it follows press, and is kept from print */
  MUSTER_LINE_UNREAD,
} MusterLineState;

#define MUSTER_MAX_GUESSES 6

/* What became of one line of a text. */
typedef struct {
  MusterLineState state;
  const char *text;
  const char *orders; /* as they are printed, one to a line; or NULL */
  /* Of an unread line: whole lines that may have been meant, the likeliest first, each of which
   * reads in its place. An ambiguous name gives one for each candidate. NULL ends them. */
  const char *guesses[MUSTER_MAX_GUESSES + 1];
} MusterReadLine;

/* A set of the parts of a month's orders that a later message replaces one by one. */
typedef guint MusterPlaces;

#define MUSTER_PLACE_WEEK(week) (1U << ((week) -1))
#define MUSTER_PLACE_ALL_WEEKS ((1U << MUSTER_N_WEEKS) - 1)
#define MUSTER_PLACE_SECTION(section) (1U << (MUSTER_N_WEEKS + (section)))
#define MUSTER_PLACE_PRESS MUSTER_PLACE_SECTION (MUSTER_N_SECTIONS)

typedef struct {
  MusterOrderScope scope;
  MusterPlaces places; /* of the heading above it */
  const char *text;
} MusterUnreadLine;

/* What a text was understood to say, or what a form holds. */
typedef struct _MusterReading MusterReading;
struct _MusterReading {
  const MusterOrderTable *table;
  MusterPool *pool; /* owns the strings and the orders */
  const char *who;  /* a player's character; NULL if the text does not say */
  MusterMonth month;
  GPtrArray *orders[MUSTER_N_SCOPES]; /* of MusterOrder; NULL for a scope that it leaves alone */
  const char *press;
  const char *held; /* what followed the press, and is kept from print */
  const char *notes;
  GArray *unread; /* of MusterUnreadLine */

  MusterPlaces given;    /* those of the month that it fills or empties under their headings */
  gboolean replaces_all; /* nothing stands of what he sent earlier for the month */
  int month_line;        /* where its heading is, or 0 */
  MusterReading *next;   /* a further month of the same text, or NULL */

  /* The rest is of the whole text, and is set in its first month only. */
  const char *text;   /* tidied */
  GArray *lines;      /* of MusterReadLine */
  GPtrArray *remarks; /* of MusterRemark, in order of line */
  int who_line;
  gboolean names_month;   /* in a heading or a title */
  gboolean has_clash;     /* it has two orders for one place, both of which are unread */
  gboolean quotes_orders; /* a quotation in it has some */
};

typedef struct _MusterReadingCache MusterReadingCache;

/* What stands unless a text says otherwise. Any member may be left at zero. */
typedef struct {
  const char *who;
  MusterMonth month; /* MUSTER_MONTH_NONE stands for this one */
  MusterContent content;
  const MusterOrderTable *table; /* NULL stands for the game's */
  MusterReadingCache *cache;     /* from earlier readings by that table, or NULL */
} MusterAssumptions;

/* Reads @text, which need not be tidy. What is not understood becomes a remark: it fails only for
 * a text over the limit, or a saved mail message. */
MusterReading *muster_reading_parse_assuming (MusterGame *game,
                                              const char *text,
                                              const MusterAssumptions *assumed,
                                              GError **error);

/* The same, assuming only that the orders are those of @sender, which may be NULL. */
MusterReading *
muster_reading_parse (MusterGame *game, const char *text, const char *sender, GError **error);

/* A reading with no orders, for @who this month. */
MusterReading *muster_reading_new (MusterGame *game, const char *who);

/* An empty reading for a further @month of @first. */
MusterReading *muster_reading_new_part (const MusterReading *first, MusterMonth month);

/* What is stored for @man: this month's orders, and the lasting ones in force. It has no remarks
 * or lines; parse its `text`, or else muster_reading_print_whole() of it, for those. */
MusterReading *muster_reading_new_stored (MusterGame *game, const MusterSheet *man);

/* The same for the orders of @month, which need not be this one. */
MusterReading *
muster_reading_new_stored_for (MusterGame *game, const MusterSheet *man, MusterMonth month);

/* What @dispatch, which @man sent for @scope, holds. */
MusterReading *muster_reading_new_sent (MusterGame *game,
                                        const MusterSheet *man,
                                        MusterOrderScope scope,
                                        const MusterDispatch *dispatch);

void muster_reading_free (MusterReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReading, muster_reading_free)

/* Adds a copy of @order, in its place in the canonical order. It replaces its rivals, and then
 * returns TRUE. */
gboolean muster_reading_add (MusterReading *self, MusterOrderScope scope, const MusterOrder *order);

void muster_reading_add_unread (MusterReading *self,
                                MusterOrderScope scope,
                                MusterPlaces places,
                                const char *text);

/* @first and @second, either of which may be NULL, as a string of the pool. */
const char *muster_reading_join (MusterReading *self,
                                 const char *first,
                                 const char *separator,
                                 const char *second);

/* The week of @order, or else its section. */
MusterPlaces muster_reading_get_place (const MusterReading *self, const MusterOrder *order);

void muster_reading_remark (MusterReading *self,
                            MusterRemarkKind kind,
                            int line,
                            const char *format,
                            ...) G_GNUC_PRINTF (4, 5);

/* Whether any month of it gives an order, or ends lasting ones. */
gboolean muster_reading_has_orders (const MusterReading *self);

/* Whether any month of it does that, has press, or withdraws something. */
gboolean muster_reading_has_substance (const MusterReading *self);

/* Whether this one month of it says anything beside lasting orders. */
gboolean muster_reading_touches_month (const MusterReading *self);

int muster_reading_count_remarks (const MusterReading *self, MusterRemarkKind kind);

/* The part of @self that is for @month, or NULL. */
const MusterReading *muster_reading_lookup_month (const MusterReading *self, MusterMonth month);

/* The latest of its months, or MUSTER_MONTH_NONE if any was not understood. */
MusterMonth muster_reading_get_last_month (const MusterReading *self);

/* Puts under @self what it leaves standing of @scope of @earlier, another reading of the same
 * month. Returns whether there was any such thing. */
gboolean
muster_reading_underlay (MusterReading *self, const MusterReading *earlier, MusterOrderScope scope);

/* Fails for orders that are nobody's in play, or for a month that is over. */
gboolean
muster_reading_check_storable (const MusterReading *self, MusterGame *game, GError **error);

/* Whether storing it would replace another text of the man's. */
gboolean muster_reading_replaces_earlier (const MusterReading *self, MusterGame *game);

/* Stores it as the GM's own text, in one transaction, in place of all that the man sent earlier for
 * the same months and scopes. Problems do not stop it, but it refuses orders for nobody or for a
 * month that is over. It counts as a correction of the messages that those came in. */
gboolean muster_reading_store (const MusterReading *self, MusterGame *game, GError **error);

/* The same for a text that came as the message @source. */
gboolean muster_reading_store_from (const MusterReading *self,
                                    MusterGame *game,
                                    const char *source,
                                    GError **error);

/* Within a transaction, makes @scope of this one month the man's dispatch, and returns that. */
MusterDispatch *
muster_reading_write (const MusterReading *self, MusterGame *game, MusterOrderScope scope);

/* The orders, press and notes as understood, in the one form that all their spellings share. It
 * reads back. */
char *muster_reading_print (const MusterReading *self, MusterGame *game);

/* The same, with what was kept from print and what was not understood, for the GM to correct. */
char *muster_reading_print_whole (const MusterReading *self, MusterGame *game);

/* One order as it is printed: "set death die to 10". */
char *muster_order_print (const MusterOrder *order, MusterGame *game);
