/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reply.h"

#include "muster-affairs.h"

static gboolean
names (MusterGame *game, const MusterSheet *man, MusterOrderKind kind, const char *opponent)
{
  return muster_duellist_find_order (game, man, kind, opponent) != NULL;
}

static const MusterOrder *
find_reply_to_all (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_followed (game, man, month);
  const MusterOrder *last = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_ACCEPT_CHALLENGES ||
        order->kind == MUSTER_ORDER_REFUSE_CHALLENGES)
      last = order;
  }

  return last;
}

static MusterReply
read_reply (const MusterOrder *order)
{
  if (order == NULL)
    return MUSTER_REPLY_NONE;

  return order->kind == MUSTER_ORDER_REFUSE_CHALLENGE ||
             order->kind == MUSTER_ORDER_REFUSE_CHALLENGES
           ? MUSTER_REPLY_REFUSE
           : MUSTER_REPLY_ACCEPT;
}

const char *
muster_reply_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *opponent = muster_sheet_lookup (game, order->who);
  const MusterAffair *affair = opponent ? muster_affair_lookup (game, man->id, opponent->id) : NULL;

  return opponent != NULL && (affair == NULL || muster_affair_awaits_challenge (affair))
           ? "no-challenge"
           : NULL;
}

void
muster_reply_refuse (MusterGame *game,
                     const MusterSheet *man,
                     const MusterOrder *order,
                     const char *bar)
{
  MUSTER_TELL (game, REPLY_VOID, .who = man->id, .other = order->who);
}

gboolean
muster_reply_accepts (MusterGame *game, const MusterSheet *man, const char *challenger)
{
  return !names (game, man, MUSTER_ORDER_REFUSE_CHALLENGE, challenger) &&
         (names (game, man, MUSTER_ORDER_ACCEPT_CHALLENGE, challenger) ||
          read_reply (find_reply_to_all (game, man, muster_game_get_month (game))) ==
            MUSTER_REPLY_ACCEPT);
}

const MusterOrder *
muster_reply_find_order (MusterGame *game, const MusterAffair *affair, int man)
{
  const MusterSheet *sheet = muster_sheet_lookup (game, affair->men[man]);
  const char *opponent = affair->men[!man];
  MusterMonth month = muster_game_get_month (game);
  const MusterOrder *order =
    muster_duellist_find_order (game, sheet, MUSTER_ORDER_REFUSE_CHALLENGE, opponent);

  if (order != NULL || man == 0)
    return order;

  order = muster_duellist_find_order (game, sheet, MUSTER_ORDER_ACCEPT_CHALLENGE, opponent);
  if (order == NULL)
    order = muster_duellist_find_order (game, sheet, MUSTER_ORDER_CHALLENGE, opponent);

  /* A duel that he accepted while he refused all others is an exception that he made by name. */
  if (order != NULL ||
      (affair->stage >= MUSTER_AFFAIR_ACCEPTED &&
       read_reply (find_reply_to_all (game, sheet, month - 1)) == MUSTER_REPLY_REFUSE))
    return order;

  order = find_reply_to_all (game, sheet, month);

  return order != NULL && order->word != NULL && affair->has_cause ? NULL : order;
}

MusterReply
muster_reply_get (MusterGame *game, const MusterAffair *affair, int man)
{
  return read_reply (muster_reply_find_order (game, affair, man));
}
