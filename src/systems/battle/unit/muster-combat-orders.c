/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

G_STATIC_ASSERT (MUSTER_N_ORDER_VALUES == MUSTER_MAX_ACTION_VALUES);
G_STATIC_ASSERT (MUSTER_MAX_TARGETS + 2 <= MUSTER_MAX_ACTION_VALUES);

static void
offer (const MusterBattle *battle, GArray *orders, MusterBattleAction order)
{
  if (muster_combat_judge_order (battle, &order, NULL))
    g_array_append_val (orders, order);
}

static void
offer_attacks (const MusterBattle *battle, const MusterCombatUnit *unit, int target, GArray *orders)
{
  offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, CHARGE, target));
  offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, ASSAULT, target));
  for (MusterAttack weapon = 0; weapon < MUSTER_N_ATTACKS; weapon++)
    offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, ATTACK, weapon, 1, target));
}

GArray *
muster_combat_list_orders (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  GArray *orders = g_array_new (FALSE, FALSE, sizeof (MusterBattleAction));

  offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, HOLD, 0));

  for (int turn = 0; turn < 360; turn += 90) {
    for (int gallops = FALSE; gallops <= TRUE; gallops++) {
      MusterSpot spot = muster_spot_step (MUSTER_SPOT_OF (unit), unit->facing + turn,
                                          muster_combat_get_reach (battle, unit, gallops));
      MusterBattleAction move = MUSTER_COMBAT_ORDER (battle, unit, MOVE, (int) lround (spot.x),
                                                     (int) lround (spot.y), MUSTER_FACE_THE_WAY);

      if (gallops)
        move.verb = MUSTER_COMBAT_VERB_GALLOP;
      offer (battle, orders, move);
    }
  }

  for (int target = 0; target < muster_combat_get_n_units (battle); target++)
    offer_attacks (battle, unit, target, orders);
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle)
    offer_attacks (battle, unit, muster_combat_get_structure_target (battle, structure), orders);
  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++)
    offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, FORM, formation));

  offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, SET_BAYONETS, 0));
  offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, HEAT_SHOT, 0));
  offer (battle, orders, MUSTER_COMBAT_ORDER (battle, unit, DISSOLVE, 0));

  return orders;
}

MusterBattleAction
muster_combat_get_standing_order (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  MusterBattleAction order = { unit->verb, unit->side, muster_combat_get_index (battle, unit) };

  memcpy (order.values, unit->values, sizeof order.values);

  /* A charge that can gallop no further strikes home. */
  if (order.verb == MUSTER_COMBAT_VERB_CHARGE && !muster_combat_judge_order (battle, &order, NULL))
    order.verb = MUSTER_COMBAT_VERB_ASSAULT;

  return order.verb != 0 && muster_combat_judge_order (battle, &order, NULL)
           ? order
           : MUSTER_COMBAT_ORDER (battle, unit, HOLD, 0);
}

static void
take_up (MusterCombatUnit *unit, const MusterBattleAction *order)
{
  unit->has_acted = TRUE;
  unit->in_reserve &= order->verb == MUSTER_COMBAT_VERB_HOLD;

  /* Only moves and attacks stand. */
  unit->verb = order->verb > MUSTER_COMBAT_VERB_HOLD && order->verb <= MUSTER_COMBAT_VERB_ATTACK
                 ? order->verb
                 : 0;
  for (int i = 0; i < MUSTER_N_ORDER_VALUES; i++)
    unit->values[i] = CLAMP (order->values[i], -MUSTER_MAX_AMOUNT, MUSTER_MAX_AMOUNT);
}

void
muster_combat_carry_out (MusterBattle *battle,
                         const MusterBattleAction *order,
                         MusterBattleDice *dice)
{
  MusterCombatUnit *unit = muster_combat_get_unit (battle, order->unit);
  const MusterSizeRules *size = muster_combat_get_size (battle, unit);
  const int *values = order->values;

  take_up (unit, order);

  switch (order->verb) {
  case MUSTER_COMBAT_VERB_MOVE:
  case MUSTER_COMBAT_VERB_GALLOP:
    muster_combat_march (battle, order, dice);
    break;
  case MUSTER_COMBAT_VERB_CHARGE:
    if (!muster_combat_is_charging (battle, unit))
      muster_battle_tell (
        dice, MUSTER_NEWS (COMBAT_CHARGES, .text = unit->name,
                           .other_text = muster_combat_get_target_name (battle, values[0])));
    unit->charged_in = battle->head.round;
    muster_combat_march (battle, order, dice);
    break;
  case MUSTER_COMBAT_VERB_ASSAULT:
    /* The last stretch of a charge must be as open as the rest. */
    if (muster_combat_is_charging (battle, unit) &&
        !muster_combat_charges_home (battle, unit, values[0]))
      unit->charged_in = 0;
    muster_combat_march (battle, order, dice);
    if (muster_combat_touches (battle, unit, values[0]))
      muster_combat_attack (battle, order->unit, MUSTER_ATTACK_MELEE, values, 1, dice);
    break;
  case MUSTER_COMBAT_VERB_ATTACK:
    muster_combat_attack (battle, order->unit, values[0], values + 2, values[1], dice);
    break;
  case MUSTER_COMBAT_VERB_FORM:
    unit->condition = MUSTER_CONDITION_FORMING;
    unit->next_formation = values[0];
    unit->rounds_to_go = size->rounds[values[0]];
    break;
  case MUSTER_COMBAT_VERB_SET_BAYONETS:
    muster_battle_tell (dice, MUSTER_NEWS (COMBAT_BAYONETS, .text = unit->name));
    break;
  case MUSTER_COMBAT_VERB_HEAT_SHOT:
    unit->heating = muster_combat_get_tables (battle)->heating_rounds;
    break;
  case MUSTER_COMBAT_VERB_DISSOLVE:
    unit->condition = MUSTER_CONDITION_DISSOLVING;
    unit->rounds_to_go = size->dissolve_rounds;
    break;
  default:
    return;
  }

  muster_combat_get_unit (battle, order->unit)->has_set_bayonets =
    order->verb == MUSTER_COMBAT_VERB_SET_BAYONETS;
}
