/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dealings.h"

#include "muster-commission.h"
#include "muster-influence.h"
#include "muster-paris-orders.h"
#include "muster-service.h"

static void
pay (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *obstacle = muster_paris_judge_order (game, man, order);
  const MusterSheet *payee = muster_sheet_lookup (game, order->who);

  if (obstacle != NULL) {
    MUSTER_RECORD (game, MONEY_NOT_SENT, .who = man->id, .text = payee ? payee->name : order->who,
                   .number = order->number, .what = obstacle);
    return;
  }

  MUSTER_RECORD (game, MONEY_SENT, .who = man->id, .other = payee->id, .crowns = -order->number);
  MUSTER_RECORD (game, MONEY_RECEIVED, .who = payee->id, .other = man->id, .crowns = order->number);
}

static void
sell_horses (MusterTurn *turn, const MusterSheet *man, int n_horses)
{
  MUSTER_EDIT (turn->game, man)->horses -= n_horses;
  MUSTER_RECORD (turn->game, HORSES_SOLD, .who = man->id, .number = n_horses,
                 .crowns = n_horses * muster_tariff_get_figure (turn->rules, "horse-sale"));
}

static void
deal (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const char *obstacle = muster_paris_judge_order (turn->game, man, order);
  int count = MAX (order->number, 1);

  switch (order->kind) {
  case MUSTER_ORDER_BUY_HORSE:
    if (obstacle == NULL)
      muster_commission_buy_horses (turn, man, count);
    else
      MUSTER_RECORD (turn->game, HORSES_NOT_BOUGHT, .who = man->id, .number = count,
                     .what = obstacle);
    break;
  case MUSTER_ORDER_SELL_HORSE:
    if (obstacle == NULL)
      sell_horses (turn, man, count);
    else
      MUSTER_RECORD (turn->game, HORSES_NOT_SOLD, .who = man->id, .number = count,
                     .what = obstacle);
    break;
  case MUSTER_ORDER_ADMIT:
  case MUSTER_ORDER_TURN_AWAY:
  case MUSTER_ORDER_WAIVE:
    if (obstacle != NULL)
      MUSTER_RECORD (turn->game, NOT_HIS_TO_ORDER, .who = man->id, .what = obstacle);
    break;
  default:
    break;
  }
}

void
muster_dealings_resolve (MusterTurn *turn)
{
  g_autoptr (GArray) payments = muster_orders_gather (turn->game, MUSTER_ORDER_PAY);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  for (guint i = 0; i < payments->len; i++) {
    const MusterGivenOrder *given = &g_array_index (payments, MusterGivenOrder, i);

    pay (turn->game, given->man, given->order);
  }

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders)
      deal (turn, man, order);
    if (muster_service_get_status (turn->game, man) == MUSTER_STATUS_PARIS)
      muster_commission_mount (turn, man, muster_army_lookup (turn->game, man->regiment),
                               man->rank);
  }
}
