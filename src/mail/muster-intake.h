/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-mail.h"
#include "muster-message.h"
#include "muster-reading.h"

/* Mail on its way into a game: read first, which is slow and changes nothing, and then stored. */

typedef enum {
  MUSTER_ARRIVAL_STORED,
  MUSTER_ARRIVAL_HELD,     /* it waits for the GM */
  MUSTER_ARRIVAL_OUTDATED, /* a later message had come already */
  MUSTER_ARRIVAL_IGNORED,
  MUSTER_ARRIVAL_KNOWN, /* it was imported before, and nothing was done */
  MUSTER_N_ARRIVALS,
} MusterArrivalKind;

typedef struct {
  MusterMessage message; /* its strings belong to the reading */
  MusterReading *reading;
  gboolean is_mime;       /* otherwise it is the GM's own text */
  MusterArrivalKind kind; /* set by storing */
} MusterArrival;

/* Reads @mails, of MusterMail, by @game or a copy of it. Returns an array of MusterArrival, oldest
 * first, which is incomplete if @progress was cancelled. */
GPtrArray *
muster_intake_read (MusterGame *game, const GPtrArray *mails, const MusterProgress *progress);

/* Stores @arrivals in one transaction. Whatever cannot be stored as orders waits for the GM. */
gboolean muster_intake_store (MusterGame *game, GPtrArray *arrivals, GError **error);

int muster_intake_count (const GPtrArray *arrivals, MusterArrivalKind kind);

/* Whether a line of it, or all of it, was not understood. */
gboolean muster_arrival_has_problems (const MusterArrival *self);

/* Reads @text as if it were that of @self, whose subject and sender then hold unless it says
 * otherwise. Never NULL. */
MusterReading *muster_message_read (MusterGame *game, const MusterMessage *self, const char *text);

/* What its first quotation says, without the marks; or NULL. */
char *muster_message_dup_quotation (const MusterMessage *self);

/* Each of these is one transaction. */

/* Makes @self, as the GM has corrected it, count among the orders of @man, whoever it says it is
 * for. It is for this month unless it names a later one. */
gboolean muster_message_accept (MusterGame *game,
                                const MusterMessage *self,
                                const MusterSheet *man,
                                GError **error);

/* The same, and adds its address to his sheet, so that his other mail from there counts too. */
gboolean muster_message_accept_address (MusterGame *game,
                                        const MusterMessage *self,
                                        const MusterSheet *man,
                                        GError **error);

/* Whether that would add an address, and one that is no other player's. */
gboolean muster_message_has_new_address (MusterGame *game,
                                         const MusterMessage *self,
                                         const MusterSheet *man);

/* Lets those of @arrivals count that wait only for their sender. */
gboolean muster_intake_accept_senders (MusterGame *game, GPtrArray *arrivals, GError **error);
