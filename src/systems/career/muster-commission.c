/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-commission.h"

#include "muster-influence.h"
#include "muster-prices.h"
#include "muster-purse.h"
#include "muster-service.h"

const MusterSheet *
muster_commission_lookup_chief (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterUnitData *first = muster_army_get_part (game, regiment, MUSTER_LEVEL_BATTALION, 1);
  const char *holder = muster_post_of_unit (game, regiment, MUSTER_ROLE_COMMANDER)->holder;

  return muster_sheet_lookup (
    game, holder ? holder : muster_post_of_unit (game, first, MUSTER_ROLE_COMMANDER)->holder);
}

const char *
muster_commission_judge_chief (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return regiment != NULL && muster_commission_lookup_chief (game, regiment) == man
           ? NULL
           : "needs-own-regiment";
}

/* The player's character who decides for @regiment wherever he is (4.2.1), or NULL for an NPC. */
static const MusterSheet *
lookup_player_colonel (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterSheet *colonel = muster_commission_lookup_chief (game, regiment);

  return colonel != NULL && !colonel->is_npc ? colonel : NULL;
}

/* The order of @kind that @colonel has given about @man, or for NULL about all comers. */
static const MusterOrder *
find_order (MusterGame *game,
            const MusterSheet *colonel,
            MusterOrderKind kind,
            const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, colonel);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind && muster_same (order->who, man ? man->id : NULL))
      return order;
  }

  return NULL;
}

const MusterOrder *
muster_commission_find_answer (MusterGame *game,
                               const MusterSheet *man,
                               const MusterUnitData *regiment)
{
  static const MusterOrderKind kinds[] = { MUSTER_ORDER_TURN_AWAY, MUSTER_ORDER_ADMIT,
                                           MUSTER_ORDER_WAIVE };
  const MusterSheet *colonel = lookup_player_colonel (game, regiment);
  const MusterOrder *answer = NULL;

  /* What he says of the man himself outweighs what he says of all comers. */
  for (gsize i = 0; colonel != NULL && answer == NULL && i < 2 * G_N_ELEMENTS (kinds); i++)
    answer = find_order (game, colonel, kinds[i % G_N_ELEMENTS (kinds)],
                         i < G_N_ELEMENTS (kinds) ? man : NULL);

  return answer;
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

  penalty = n_rejections / muster_career_get_figure (turn->rules, "rejections");
  influence = muster_influence_spend (turn, &matter, man, "colonel");
  if (penalty > 0)
    muster_sum_add (&bonus, "rejections", -penalty);
  if (influence > 0)
    muster_sum_add (&bonus, "influence", influence);

  target =
    muster_sum_from_table (muster_career_get_entry_cell (turn->rules, regiment, man->sl)->value);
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
  const MusterOrder *answer = muster_commission_find_answer (turn->game, man, regiment);
  g_autofree char *attempt = g_strconcat (regiment->id, "-", which, NULL);

  if (colonel == NULL)
    return muster_commission_roll_entry (turn, man, regiment, which, n_rejections);
  if (answer != NULL)
    return answer->kind != MUSTER_ORDER_TURN_AWAY;

  return muster_same (
    muster_turn_decide (turn,
                        MUSTER_ABOUT (CONSENT_ASKED, .who = man->id, .other = colonel->id,
                                      .unit = regiment->id, .which = attempt),
                        "admit turn-away", "admit")
      .choice,
    "admit");
}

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
  const MusterSheet *colonel = lookup_player_colonel (game, regiment);

  return colonel != NULL && find_order (game, colonel, MUSTER_ORDER_WAIVE, man) != NULL &&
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
    MUSTER_UNDER_ORDER (
      turn->game, payer != man ? find_order (turn->game, payer, MUSTER_ORDER_WAIVE, man) : NULL);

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
