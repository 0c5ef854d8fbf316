/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-reading.h"

/* A text that some of a man's orders for this month are read from. A mend is made there, and not in
 * the orders, so that it still holds when more mail has them worked out afresh. */

typedef enum {
  MUSTER_SOURCE_MESSAGE, /* its correction takes the mend, and what was sent stays */
  MUSTER_SOURCE_TEXT,    /* the GM's own */
  MUSTER_SOURCE_BASE,    /* the same, under later mail */
  MUSTER_SOURCE_PRINTED, /* orders that have no text, written out */
} MusterSourceKind;

typedef struct {
  MusterSourceKind kind;
  const MusterSheet *man;
  MusterOrderScope scope;
  const MusterMessage *message; /* for any kind, the one that it came as; or NULL */
  char *text;
} MusterSource;

/* Of MusterSource, the newest first. Those that are printed come last, and hold every unread line.
 */
GPtrArray *muster_source_list (MusterGame *game, const MusterSheet *man);

/* @message need not count. */
MusterSource *muster_source_new_for_message (MusterGame *game, const MusterMessage *message);

void muster_source_free (MusterSource *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSource, muster_source_free)

/* Reads @text as if it were that of @self. Never NULL. */
MusterReading *muster_source_read (const MusterSource *self, MusterGame *game, const char *text);

/* Within a transaction, makes @text its text, and works out afresh the orders that it bears on. */
void muster_source_write (const MusterSource *self, MusterGame *game, const char *text);
