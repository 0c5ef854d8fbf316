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
  MUSTER_HOLD_STRANGER, /* it would replace orders from the player's own address */
} MusterHold;

/* A text that came in, as it was sent. Its id is a digest, by which it is known if it comes again.
 * Its orders are in force for as long as a dispatch names it. */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterMonth received;
  MusterHold hold;
  gboolean replaces; /* he had sent orders for that month before */

  /* As far as they could be told. */
  const char *who;
  MusterMonth month;

  const char *source; /* the file that it came in */
  const char *from;
  const char *subject;
  const char *date; /* in UTC, as "2026-12-21T17:04:11Z" */
  const char *text;
  const char *cover; /* what else was in the same mail */
  const char *fault; /* why it could not be read */
} MusterMessage;

extern const MusterRecordType muster_message_type;

/* NULL if @id is NULL or unknown. */
const MusterMessage *muster_message_lookup (MusterGame *game, const char *id);

/* The message that @dispatch, which may be NULL, came in, or NULL. */
const MusterMessage *muster_dispatch_get_message (MusterGame *game, const MusterDispatch *dispatch);

/* Those that wait for the GM, and the others that came this month or are for it. */
GPtrArray *muster_message_list_current (MusterGame *game);
GPtrArray *muster_message_list_held (MusterGame *game);

/* A dispatch that came in @self and has not been replaced, or NULL. */
const MusterDispatch *muster_message_get_dispatch (MusterGame *game, const MusterMessage *self);

static inline gboolean
muster_message_is_in_force (MusterGame *game, const MusterMessage *self)
{
  return muster_message_get_dispatch (game, self) != NULL;
}

/* Whether it came from another address than its character's, when both are known. */
gboolean muster_message_is_foreign (MusterGame *game, const MusterMessage *self);

/* Whether @address is among those on the sheet of @man. */
gboolean muster_sheet_has_address (const MusterSheet *man, const char *address);

/* What the GM should know of it, as sentences: why it waits, a foreign address, a replacement. */
GStrv muster_message_list_notices (MusterGame *game, const MusterMessage *self);

/* Stops these MusterMessage waiting, in one transaction. They can still be stored later. */
gboolean muster_messages_set_aside (MusterGame *game, const GPtrArray *messages, GError **error);
