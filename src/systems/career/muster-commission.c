/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-commission.h"

#include "muster-admission.h"
#include "muster-chain-of-command.h"
#include "muster-prices.h"
#include "muster-purse.h"
#include "muster-service.h"

static int
get_price (MusterTurn *turn,
           const MusterSheet *man,
           const MusterUnitData *regiment,
           MusterRank rank)
{
  return muster_prices_get_rank (turn->rules, regiment, rank,
                                 !muster_same (man->regiment, regiment->id));
}

/* The colonel if he has waived the price and can stand it, and otherwise the man himself. */
static const MusterSheet *
get_payer (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment, int price)
{
  const MusterSheet *colonel = muster_command_get_colonel (game, regiment);

  return muster_admission_find_order (game, regiment, MUSTER_ORDER_WAIVE, man) != NULL &&
             muster_purse_can_afford (colonel, price)
           ? colonel
           : man;
}

gboolean
muster_commission_is_waived (MusterTurn *turn,
                             const MusterSheet *man,
                             const MusterUnitData *regiment,
                             MusterRank rank)
{
  return get_payer (turn->game, man, regiment, get_price (turn, man, regiment, rank)) != man;
}

const char *
muster_commission_judge_purchase (MusterTurn *turn,
                                  const MusterSheet *man,
                                  const MusterUnitData *regiment,
                                  MusterRank rank)
{
  int price = get_price (turn, man, regiment, rank);

  if (price == MUSTER_NOT_FOR_SALE)
    return "rank-not-sold";
  if (man->sl < muster_service_get_lowest_sl (turn->rules, regiment, rank))
    return "beneath-the-rank";
  if (get_payer (turn->game, man, regiment, price) != man)
    price = 0;

  return muster_prices_judge_means (turn->rules, man, regiment, rank, price);
}

/* Adds @crowns to the coffers, as a line in the regiment's own history that names @man. */
static void
fill_coffers (MusterGame *game, const MusterUnitData *regiment, const MusterSheet *man, int crowns)
{
  MUSTER_EDIT (game, regiment)->coffers = MIN (regiment->coffers + crowns, MUSTER_MAX_AMOUNT);
  MUSTER_TELL (game, COFFERS_FILLED, .unit = regiment->id, .text = man->name, .number = crowns);
}

void
muster_commission_pay (MusterTurn *turn,
                       const MusterSheet *man,
                       const MusterUnitData *regiment,
                       MusterRank rank)
{
  int price = get_price (turn, man, regiment, rank);
  const MusterSheet *payer = get_payer (turn->game, man, regiment, price);

  if (price > 0) {
    MusterEvent line = { .kind = MUSTER_EVENT_COMMISSION_PAID,
                         .who = payer->id,
                         .unit = regiment->id,
                         .rank = muster_rank_terms[rank],
                         .crowns = -price };
    MUSTER_UNDER_ORDER (turn->game, payer != man ? muster_admission_find_order (
                                                     turn->game, regiment, MUSTER_ORDER_WAIVE, man)
                                                 : NULL);

    if (payer != man) {
      line.kind = MUSTER_EVENT_PRICE_WAIVED;
      line.other = man->id;
      MUSTER_TELL (turn->game, PRICE_SPARED, .who = man->id, .other = payer->id);
    }
    muster_purse_charge (turn->game, &line);
    fill_coffers (turn->game, regiment, man, price);
  }

  muster_commission_mount (turn, man, regiment, rank);
}

int
muster_commission_buy_horses (MusterTurn *turn, const MusterSheet *man, int n_horses)
{
  int price = muster_career_get_figure (turn->rules, "horse");
  int room = MUSTER_MAX_HORSES - man->horses;

  n_horses = MIN (n_horses, price > 0 ? MIN (room, man->cash / price) : room);
  if (n_horses <= 0)
    return 0;

  MUSTER_EDIT (turn->game, man)->horses += n_horses;
  MUSTER_TELL (turn->game, HORSES_BOUGHT, .who = man->id, .number = n_horses,
               .crowns = -n_horses * price);

  return n_horses;
}

void
muster_commission_mount (MusterTurn *turn,
                         const MusterSheet *man,
                         const MusterUnitData *regiment,
                         MusterRank rank)
{
  muster_commission_buy_horses (
    turn, man, muster_prices_count_horses (turn->rules, regiment, rank) - man->horses);
}
