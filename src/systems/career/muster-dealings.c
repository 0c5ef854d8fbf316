/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dealings.h"

#include "muster-commission.h"
#include "muster-prices.h"
#include "muster-service.h"

const char *
muster_payment_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *payee = muster_sheet_lookup (game, order->who);

  if (payee == NULL || payee == man || payee->is_npc || !muster_sheet_is_active (payee))
    return "no-such-payee";

  return order->number > 0 ? NULL : "price-beyond-him";
}

int
muster_payment_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return order->number;
}

void
muster_payment_refuse (MusterGame *game,
                       const MusterSheet *man,
                       const MusterOrder *order,
                       const char *bar)
{
  const MusterSheet *payee = muster_sheet_lookup (game, order->who);

  MUSTER_TELL (game, MONEY_NOT_SENT, .who = man->id, .text = payee ? payee->name : order->who,
               .number = order->number, .what = bar);
}

gboolean
muster_payment_make (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MUSTER_TELL (turn->game, MONEY_SENT, .who = man->id, .other = order->who,
               .crowns = -order->number);
  MUSTER_TELL (turn->game, MONEY_RECEIVED, .who = order->who, .other = man->id,
               .crowns = order->number);

  return TRUE;
}

static int
count_horses (const MusterOrder *order)
{
  return MAX (order->number, 1);
}

const char *
muster_horses_judge_purchase (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (man->fate == MUSTER_FATE_CAPTIVE)
    return "behind-bars";

  return count_horses (order) > MUSTER_MAX_HORSES - man->horses ? "stables-full" : NULL;
}

int
muster_horses_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return MIN (count_horses (order), MUSTER_MAX_HORSES) *
         muster_career_get_figure (muster_game_get_rules (game), "horse");
}

void
muster_horses_refuse_purchase (MusterGame *game,
                               const MusterSheet *man,
                               const MusterOrder *order,
                               const char *bar)
{
  MUSTER_TELL (game, HORSES_NOT_BOUGHT, .who = man->id, .number = count_horses (order),
               .what = bar);
}

gboolean
muster_horses_buy (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  return muster_commission_buy_horses (turn, man, count_horses (order)) > 0;
}

/* 4.2.2.3 */
const char *
muster_horses_judge_sale (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  int needed = muster_prices_count_horses (muster_game_get_rules (game),
                                           muster_army_lookup (game, man->regiment), man->rank);
  int left = man->horses - count_horses (order);

  if (man->fate == MUSTER_FATE_CAPTIVE)
    return "behind-bars";
  if (left < 0)
    return "too-few-horses";

  return left < needed ? "horses-needed" : NULL;
}

void
muster_horses_refuse_sale (MusterGame *game,
                           const MusterSheet *man,
                           const MusterOrder *order,
                           const char *bar)
{
  MUSTER_TELL (game, HORSES_NOT_SOLD, .who = man->id, .number = count_horses (order), .what = bar);
}

gboolean
muster_horses_sell (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  int n_horses = count_horses (order);

  MUSTER_EDIT (turn->game, man)->horses -= n_horses;
  MUSTER_TELL (turn->game, HORSES_SOLD, .who = man->id, .number = n_horses,
               .crowns = n_horses * muster_career_get_figure (turn->rules, "horse-sale"));

  return TRUE;
}

void
muster_dealings_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);

  muster_orders_attempt_all (turn, MUSTER_PHASE_PAYMENTS);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    muster_orders_attempt (turn, man, MUSTER_PHASE_DEALINGS);
    if (muster_service_get_status (turn->game, man) == MUSTER_STATUS_PARIS)
      muster_commission_mount (turn, man, muster_army_lookup (turn->game, man->regiment),
                               man->rank);
  }
}
