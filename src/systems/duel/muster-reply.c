/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reply.h"

static gboolean
names (MusterGame *game, const MusterSheet *man, MusterOrderKind kind, const char *opponent)
{
  return muster_duellist_find_order (game, man, kind, opponent) != NULL;
}

static MusterReply
get_reply_to_all (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_month (game, man, month);
  MusterReply reply = MUSTER_REPLY_NONE;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_ACCEPT_CHALLENGES)
      reply = MUSTER_REPLY_ACCEPT;
    else if (order->kind == MUSTER_ORDER_REFUSE_CHALLENGES)
      reply = MUSTER_REPLY_REFUSE;
  }

  return reply;
}

gboolean
muster_reply_accepts (MusterGame *game, const MusterSheet *man, const char *challenger)
{
  return !names (game, man, MUSTER_ORDER_REFUSE_CHALLENGE, challenger) &&
         (names (game, man, MUSTER_ORDER_ACCEPT_CHALLENGE, challenger) ||
          get_reply_to_all (game, man, muster_game_get_month (game)) == MUSTER_REPLY_ACCEPT);
}

MusterReply
muster_reply_get (MusterGame *game, const MusterAffair *affair, int man)
{
  const MusterSheet *sheet = muster_sheet_lookup (game, affair->men[man]);
  const char *opponent = affair->men[!man];
  MusterMonth month = muster_game_get_month (game);

  if (names (game, sheet, MUSTER_ORDER_REFUSE_CHALLENGE, opponent))
    return MUSTER_REPLY_REFUSE;
  if (man == 0)
    return MUSTER_REPLY_NONE;
  if (names (game, sheet, MUSTER_ORDER_ACCEPT_CHALLENGE, opponent) ||
      names (game, sheet, MUSTER_ORDER_CHALLENGE, opponent))
    return MUSTER_REPLY_ACCEPT;

  /* A duel that he accepted while he refused all others is an exception that he made by name. */
  if (affair->stage >= MUSTER_AFFAIR_ACCEPTED &&
      get_reply_to_all (game, sheet, month - 1) == MUSTER_REPLY_REFUSE)
    return MUSTER_REPLY_NONE;

  return get_reply_to_all (game, sheet, month);
}
