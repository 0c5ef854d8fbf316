/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* Why a message waits for the GM. */
typedef enum {
  MUSTER_HOLD_NONE,
  MUSTER_HOLD_UNREADABLE,
  MUSTER_HOLD_NO_ORDERS,
  MUSTER_HOLD_NOBODY,
  MUSTER_HOLD_OUT_OF_PLAY,
  MUSTER_HOLD_OTHER_MONTH,
  MUSTER_HOLD_SENDER, /* for its MusterDoubt alone */
  MUSTER_HOLD_QUOTED, /* its only orders are in a quotation */
  MUSTER_HOLD_CLASH,  /* it has two orders for one place */
  MUSTER_HOLD_TIE,    /* another, with other orders, has the same stamp */
  MUSTER_HOLD_FUTURE,
  MUSTER_HOLD_OVERTAKEN, /* it is older than the GM's own text, but came in after it */
  MUSTER_N_HOLDS,
} MusterHold;

/* Why it may not be from the player whose orders it holds. */
typedef enum {
  MUSTER_DOUBT_NONE,
  MUSTER_DOUBT_ADDRESS,
  MUSTER_DOUBT_FORWARDED,
  MUSTER_DOUBT_LIST,
  MUSTER_DOUBT_UNVERIFIED,
  MUSTER_DOUBT_GENERATED,
} MusterDoubt;

/* Why it neither counts nor waits. */
typedef enum {
  MUSTER_IGNORED_NONE,
  MUSTER_IGNORED_SET_ASIDE,
  MUSTER_IGNORED_SENT, /* one of Muster's letters, or the GM's own mail */
  MUSTER_IGNORED_BOUNCE,
  MUSTER_IGNORED_AUTOMATIC,
  MUSTER_IGNORED_DELETED,
  MUSTER_IGNORED_EMPTY, /* all of it is passed over */
} MusterIgnored;

/* What its subject says that it holds. The first three are as in MusterOrderScope. */
typedef enum {
  MUSTER_CONTENT_MONTH,
  MUSTER_CONTENT_STANDING,
  MUSTER_CONTENT_FALLBACK,
  MUSTER_CONTENT_DUELS,
} MusterContent;

typedef enum {
  MUSTER_MESSAGE_COUNTS,
  MUSTER_MESSAGE_WAITS,
  MUSTER_MESSAGE_IGNORED, /* or replaced */
} MusterMessageState;

/* A text that came in, as it was sent. Its id is a digest, by which it is known if it comes again.
 * It counts for as long as it is among the sources of a dispatch. */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterMonth received;
  MusterHold hold;
  MusterDoubt doubt;
  MusterIgnored ignored;
  gboolean replaces; /* it took the place of all that he had sent for that month */

  /* As far as they could be told. */
  const char *who;
  MusterMonth month;
  MusterMonth last_month; /* if it holds several */
  MusterContent content;

  const char *source; /* the file that it came in */
  const char *from;
  const char *via; /* who forwarded it */
  const char *subject;
  const char *date; /* its stamp, in ISO 8601, which is its place among his messages */

  const char *text;
  const char *correction; /* the text as the GM has mended it, or NULL */
  const char *cover;      /* what else was in the same mail */
  const char *fault;      /* why it could not be read */
} MusterMessage;

extern const MusterRecordType muster_message_type;

/* NULL if @id is NULL or unknown. */
const MusterMessage *muster_message_lookup (MusterGame *game, const char *id);

/* The messages of a word list of ids. */
GPtrArray *muster_messages_lookup (MusterGame *game, const char *ids);

/* The latest source of @dispatch, which may be NULL, or NULL. */
const MusterMessage *muster_dispatch_get_message (MusterGame *game, const MusterDispatch *dispatch);

/* Those that wait for the GM, and the others that came this month or are for it. */
GPtrArray *muster_message_list_current (MusterGame *game);
GPtrArray *muster_message_list_held (MusterGame *game);

/* This month's bounces that the GM has not set aside. */
GPtrArray *muster_message_list_bounces (MusterGame *game);

/* The first dispatch that has @self among its sources, or NULL. */
const MusterDispatch *muster_message_get_dispatch (MusterGame *game, const MusterMessage *self);

MusterMessageState muster_message_get_state (MusterGame *game, const MusterMessage *self);

/* What is read: the GM's correction if there is one. Never NULL. */
const char *muster_message_get_text (const MusterMessage *self);

/* Each is one transaction. What was set aside can still be stored later. */
gboolean muster_messages_set_aside (MusterGame *game, const GPtrArray *messages, GError **error);
gboolean muster_message_correct (MusterGame *game,
                                 const MusterMessage *self,
                                 const char *text,
                                 GError **error);

/* A stamp in microseconds since 1970, and back. NULL is 0. */
gint64 muster_stamp_parse (const char *stamp);
char *muster_stamp_format (gint64 time);

/* A time after all that @dispatch, which may be NULL, is made of. */
gint64 muster_dispatch_get_next_time (MusterGame *game, const MusterDispatch *dispatch);
