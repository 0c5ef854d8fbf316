/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-duellist.h"
#include "muster-order-handler.h"

/* What a man's orders for this month say to a duel. */
typedef enum {
  MUSTER_REPLY_NONE,
  MUSTER_REPLY_ACCEPT,
  MUSTER_REPLY_REFUSE,
} MusterReply;

/* Whether @man takes up a challenge of @challenger's, by name or with all others. */
gboolean muster_reply_accepts (MusterGame *game, const MusterSheet *man, const char *challenger);

/* The reply of @man, 0 or 1, in an affair that has had its challenge. A challenger who refuses
 * withdraws. */
MusterReply muster_reply_get (MusterGame *game, const MusterAffair *affair, int man);

/* The order that gives that reply, or NULL. */
const MusterOrder *muster_reply_find_order (MusterGame *game, const MusterAffair *affair, int man);

MusterJudge muster_reply_judge;
MusterRefusal muster_reply_refuse;
