/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-message.h"

/* All that this month's orders leave for the GM to settle, across the players. */

typedef enum {
  MUSTER_ATTENTION_MESSAGE, /* it waits, or is a bounce */
  MUSTER_ATTENTION_LINE,    /* unread */
  MUSTER_ATTENTION_HELD,    /* a paragraph that is kept from print */
} MusterAttentionKind;

typedef struct {
  MusterAttentionKind kind;
  const MusterSheet *man;       /* NULL for a message that is nobody's */
  const MusterMessage *message; /* only of that kind */
  char *text;                   /* of the other two */
} MusterAttention;

/* Of MusterAttention. Messages come first, since storing one can bring unread lines or replace
 * them; then each man's lines and paragraphs. It reads no text. */
GPtrArray *muster_attention_list (MusterGame *game);

MusterAttention *muster_attention_copy (const MusterAttention *self);
void muster_attention_free (MusterAttention *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterAttention, muster_attention_free)

gboolean muster_attention_equal (gconstpointer a, gconstpointer b);
