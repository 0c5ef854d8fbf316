/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-commission.h"

#include "muster-influence.h"
#include "muster-paris-orders.h"
#include "muster-purse.h"
#include "muster-service.h"

/* The player's character who decides for @regiment wherever he is (4.2.1), or NULL for an NPC. */
static const MusterSheet *
lookup_player_colonel (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterSheet *colonel = muster_paris_lookup_chief (game, regiment);

  return colonel != NULL && !colonel->is_npc ? colonel : NULL;
}

/* Whether @colonel has given an order of @kind about @man, or for NULL about all comers. */
static gboolean
has_ordered (MusterGame *game,
             const MusterSheet *colonel,
             MusterOrderKind kind,
             const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, colonel);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind && muster_same (order->who, man ? man->id : NULL))
      return TRUE;
  }

  return FALSE;
}

static gboolean
ask_colonel (MusterTurn *turn, const MusterSheet *colonel, const MusterEvent *about)
{
  /* What he says of the man himself outweighs what he says of all comers. */
  const MusterSheet *subjects[] = { muster_sheet_lookup (turn->game, about->who), NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    if (has_ordered (turn->game, colonel, MUSTER_ORDER_TURN_AWAY, subjects[i]))
      return FALSE;
    if (has_ordered (turn->game, colonel, MUSTER_ORDER_ADMIT, subjects[i]) ||
        has_ordered (turn->game, colonel, MUSTER_ORDER_WAIVE, subjects[i]))
      return TRUE;
  }

  return muster_same (muster_turn_decide (turn, about, "admit turn-away", "admit").choice, "admit");
}

gboolean
muster_commission_roll_entry (MusterTurn *turn,
                              const MusterSheet *man,
                              const MusterUnitData *regiment,
                              const char *which,
                              int n_rejections)
{
  g_autofree char *attempt = g_strconcat (regiment->id, "-", which, NULL);
  MusterEvent about = {
    .kind = MUSTER_EVENT_ENTRY_ROLL, .who = man->id, .unit = regiment->id, .which = attempt
  };
  MusterOrder matter = { .kind = MUSTER_ORDER_FAVOUR_JOINING, .unit = regiment->id };
  MusterSum target, bonus = { 0 };
  MusterBands bands;
  int penalty, influence;

  if (regiment->frontier)
    return TRUE;

  penalty = n_rejections / muster_tariff_get_figure (turn->rules, "rejections");
  influence = muster_influence_spend (turn, &matter, man, "colonel");
  if (penalty > 0)
    muster_sum_add (&bonus, "rejections", -penalty);
  if (influence > 0)
    muster_sum_add (&bonus, "influence", influence);

  target =
    muster_sum_from_table (muster_tariff_get_entry_cell (turn->rules, regiment, man->sl)->value);
  bands = muster_bands_for_target (muster_sum_get_total (&target) + 1, "turned-away", "admitted");

  return muster_same (
    muster_turn_roll (turn, &about,
                      &(MusterRoll){ 1, 6, &target, bonus.n_parts > 0 ? &bonus : NULL, &bands })
      .outcome,
    "admitted");
}

gboolean
muster_commission_seek_entry (MusterTurn *turn,
                              const MusterSheet *man,
                              const MusterUnitData *regiment,
                              const char *which,
                              int n_rejections)
{
  const MusterSheet *colonel = lookup_player_colonel (turn->game, regiment);
  g_autofree char *attempt = g_strconcat (regiment->id, "-", which, NULL);

  if (colonel == NULL)
    return muster_commission_roll_entry (turn, man, regiment, which, n_rejections);

  return ask_colonel (turn, colonel,
                      MUSTER_ABOUT (CONSENT_ASKED, .who = man->id, .other = colonel->id,
                                    .unit = regiment->id, .which = attempt));
}

static int
get_price (MusterTurn *turn,
           const MusterSheet *man,
           const MusterUnitData *regiment,
           MusterRank rank)
{
  return muster_tariff_get_rank_price (turn->rules, regiment, rank,
                                       !muster_same (man->regiment, regiment->id));
}

/* The colonel if he has waived the price and can stand it, and otherwise the man himself. */
static const MusterSheet *
get_payer (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment, int price)
{
  const MusterSheet *colonel = lookup_player_colonel (game, regiment);

  return colonel != NULL && has_ordered (game, colonel, MUSTER_ORDER_WAIVE, man) &&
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

  return muster_tariff_judge_means (turn->rules, man, regiment, rank, price);
}

/* Adds @crowns to the coffers, as a line in the regiment's own history that names @man. */
static void
fill_coffers (MusterGame *game, const MusterUnitData *regiment, const MusterSheet *man, int crowns)
{
  MUSTER_EDIT (game, regiment)->coffers = MIN (regiment->coffers + crowns, MUSTER_MAX_AMOUNT);
  MUSTER_RECORD (game, COFFERS_FILLED, .unit = regiment->id, .text = man->name, .number = crowns);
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

    if (payer != man) {
      line.kind = MUSTER_EVENT_PRICE_WAIVED;
      line.other = man->id;
      MUSTER_RECORD (turn->game, PRICE_SPARED, .who = man->id, .other = payer->id);
    }
    muster_purse_charge (turn->game, &line);
    fill_coffers (turn->game, regiment, man, price);
  }

  muster_commission_mount (turn, man, regiment, rank);
}

int
muster_commission_buy_horses (MusterTurn *turn, const MusterSheet *man, int n_horses)
{
  int price = muster_tariff_get_figure (turn->rules, "horse");
  int room = MUSTER_MAX_HORSES - man->horses;

  n_horses = MIN (n_horses, price > 0 ? MIN (room, man->cash / price) : room);
  if (n_horses <= 0)
    return 0;

  MUSTER_EDIT (turn->game, man)->horses += n_horses;
  MUSTER_RECORD (turn->game, HORSES_BOUGHT, .who = man->id, .number = n_horses,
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
    turn, man, muster_tariff_count_horses (turn->rules, regiment, rank) - man->horses);
}
