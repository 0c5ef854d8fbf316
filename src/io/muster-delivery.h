/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-mail.h"
#include "muster-message.h"
#include "muster-orders-text.h"

/* Mail on its way into a game: read first, which is slow and changes nothing, and then stored. */

typedef enum {
  MUSTER_ARRIVAL_STORED,
  MUSTER_ARRIVAL_HELD,     /* it waits for the GM */
  MUSTER_ARRIVAL_OUTDATED, /* a later message had come already */
  MUSTER_ARRIVAL_KNOWN,    /* it was imported before, and nothing was done */
  MUSTER_N_ARRIVALS,
} MusterArrivalKind;

typedef struct {
  MusterMessage message; /* its strings belong to the reading */
  MusterReading *reading;
  gboolean is_mime;
  gboolean names_month;
  MusterArrivalKind kind; /* set by storing */
} MusterArrival;

/* Reads @mails, of MusterMail, by @game or a copy of it. Returns an array of MusterArrival, oldest
 * first, which is incomplete if @progress was cancelled. */
GPtrArray *
muster_delivery_read (MusterGame *game, const GPtrArray *mails, const MusterProgress *progress);

/* Stores @arrivals in one transaction. Whatever cannot be stored as orders waits for the GM. */
gboolean muster_delivery_store (MusterGame *game, GPtrArray *arrivals, GError **error);

int muster_delivery_count (const GPtrArray *arrivals, MusterArrivalKind kind);

/* Whether a line of it, or all of it, was not understood. */
gboolean muster_arrival_has_problems (const MusterArrival *self);

/* Stores @text, which is that of @self as the GM has corrected it, as the orders of @man for this
 * month, whoever and whenever it says it is for. */
gboolean muster_message_accept (MusterGame *game,
                                const MusterMessage *self,
                                const char *text,
                                const MusterSheet *man,
                                GError **error);
