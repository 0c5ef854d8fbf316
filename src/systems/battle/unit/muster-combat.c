/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <glib/gi18n-lib.h>

/* A round has four turns: each side's charging lancers, and then the rest of each side. */
#define NO_TURN (2 * MUSTER_N_SIDES)

static int
get_unit_turn (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  if (unit->has_acted || unit->condition != MUSTER_CONDITION_STEADY)
    return NO_TURN;

  return (unit->goes_first ? 0 : MUSTER_N_SIDES) +
         (unit->side == muster_combat_get_field (battle)->first ? 0 : 1);
}

static int
get_turn (const MusterBattle *battle)
{
  int earliest = NO_TURN;

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    int turn = get_unit_turn (battle, unit);

    earliest = MIN (earliest, turn);
  }

  return earliest;
}

static MusterSide
get_side_to_act (const MusterBattle *battle)
{
  MusterSide first = muster_combat_get_field (battle)->first;
  int turn = get_turn (battle);

  if (turn == NO_TURN)
    return MUSTER_SIDE_NEITHER;

  return turn % MUSTER_N_SIDES == 0 ? first : muster_side_get_enemy (first);
}

gboolean
muster_combat_awaits_order (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  int turn = get_unit_turn (battle, unit);

  return turn != NO_TURN && muster_battle_has_started (battle) && !muster_battle_is_over (battle) &&
         turn == get_turn (battle);
}

/* The parts of a unit count with the unit that they came from. */
static void
count (const MusterBattle *battle, GArray *tallies)
{
  guint first = tallies->len;

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    MusterTally tally = {
      unit->name,
      unit->regiment,
      unit->side,
      unit->men - unit->detached,
      muster_combat_unit_get_standing (unit),
      { [MUSTER_LOSS_DEAD] = unit->dead, [MUSTER_LOSS_WOUNDED] = unit->wounded }
    };

    if (unit->origin == 0)
      g_array_append_val (tallies, tally);
    else
      muster_tally_add (&g_array_index (tallies, MusterTally, first + unit->origin - 1), &tally);
  }
}

static gboolean
refuse (GError **error, const char *reason, const char *name)
{
  muster_fail (error, MUSTER_ERROR_REFUSED, "%s", reason);

  return muster_error_blame (error, name);
}

static gboolean
judge_unit (const MusterBattle *battle, const MusterCombatUnit *unit, GError **error)
{
  if (unit == NULL)
    return muster_combat_refuse_nonsense (error);
  if (!muster_combat_unit_is_on_field (unit))
    return refuse (error, _ ("It is no longer on the field"), unit->name);
  if (unit->condition == MUSTER_CONDITION_FLEEING)
    return refuse (error, _ ("It is fleeing, and takes no orders until it rallies"), unit->name);
  if (unit->condition != MUSTER_CONDITION_STEADY)
    return refuse (error, _ ("It must finish its manoeuvre first"), unit->name);
  if (unit->has_acted)
    return refuse (error, _ ("It has had its action this round"), unit->name);

  return muster_combat_awaits_order (battle, unit) ||
         refuse (error, _ ("Its turn has not come"), unit->name);
}

static gboolean
judge (const MusterBattle *battle, const MusterBattleAction *action, GError **error)
{
  MusterSide awaited;

  if (action->verb == MUSTER_COMBAT_VERB_AREA_EFFECT)
    return muster_combat_judge_effect (battle, action, error);
  if (action->verb >= MUSTER_COMBAT_VERB_HOLD)
    return judge_unit (battle, muster_combat_lookup_unit (battle, action->unit), error) &&
           muster_combat_judge_order (battle, action, error);

  awaited = get_side_to_act (battle);
  if (action->verb == MUSTER_COMBAT_VERB_NEXT)
    return awaited == MUSTER_SIDE_NEITHER ||
           refuse (error, _ ("Some units still await orders"), battle->head.side_names[awaited]);
  if (action->verb < 0 || (guint) action->side >= MUSTER_N_SIDES)
    return muster_combat_refuse_nonsense (error);

  return action->verb == MUSTER_COMBAT_VERB_WITHDRAW || action->side == awaited ||
         refuse (error, _ ("Its turn has not come"), battle->head.side_names[action->side]);
}

static void
give_order (MusterBattle *battle, const MusterBattleAction *order, MusterBattleDice *dice)
{
  const MusterCombatUnit *unit = muster_combat_get_unit (battle, order->unit);
  MusterBattleAction standing;

  if (unit->player_officer) {
    MusterSum obedience = muster_combat_get_obedience (battle, unit);

    standing = muster_combat_get_standing_order (battle, unit);
    if ((order->verb != standing.verb ||
         memcmp (order->values, standing.values, sizeof standing.values) != 0) &&
        !muster_combat_pass_check (
          battle, dice, MUSTER_NEWS (COMBAT_ORDER_ROLL, .text = unit->name, .key = { order->unit }),
          &obedience, "order-heard", "order-lost"))
      order = &standing;
  }

  muster_combat_carry_out (battle, order, dice);
  muster_combat_decide (battle, dice);
}

typedef MusterBattleAction (*ChooseFunc) (const MusterBattle *battle, const MusterCombatUnit *unit);

static void
play_turn (MusterBattle *battle, ChooseFunc choose, MusterBattleDice *dice)
{
  int turn = get_turn (battle);

  for (int i = 0; i < muster_combat_get_n_units (battle) && !muster_battle_is_over (battle); i++) {
    if (get_unit_turn (battle, muster_combat_get_unit (battle, i)) == turn) {
      MusterBattleAction order = choose (battle, muster_combat_get_unit (battle, i));

      give_order (battle, &order, dice);
    }
  }
}

static void
apply (MusterBattle *battle, const MusterBattleAction *action, MusterBattleDice *dice)
{
  if (action->verb == MUSTER_COMBAT_VERB_WITHDRAW) {
    muster_battle_tell (
      dice, MUSTER_NEWS (BATTLE_WITHDRAWAL, .text = battle->head.side_names[action->side]));
    muster_battle_end (battle, muster_side_get_victory (muster_side_get_enemy (action->side)),
                       dice);
  } else if (action->verb == MUSTER_COMBAT_VERB_DONE) {
    play_turn (battle, muster_combat_get_standing_order, dice);
  } else if (action->verb == MUSTER_COMBAT_VERB_NEXT) {
    muster_combat_end_round (battle, dice);
  } else if (action->verb == MUSTER_COMBAT_VERB_AREA_EFFECT) {
    muster_combat_let_loose (battle, action, dice);
  } else {
    give_order (battle, action, dice);
  }
}

static void
command (MusterBattle *battle, MusterBattleDice *dice)
{
  MusterSide side = get_side_to_act (battle);

  if (side == MUSTER_SIDE_NEITHER)
    muster_combat_end_round (battle, dice);
  else if (muster_combat_concedes (battle, side))
    apply (battle, &(MusterBattleAction){ MUSTER_COMBAT_VERB_WITHDRAW, side }, dice);
  else
    play_turn (battle, muster_combat_choose_order, dice);
}

static char *
dup_action_name (const MusterBattle *battle, const MusterBattleAction *action)
{
  switch (action->verb) {
  case MUSTER_COMBAT_VERB_WITHDRAW:
    return g_strdup_printf (_ ("Withdraw %s"), battle->head.side_names[action->side]);
  case MUSTER_COMBAT_VERB_DONE:
    return g_strdup_printf (_ ("Finish the Orders of %s"), battle->head.side_names[action->side]);
  case MUSTER_COMBAT_VERB_NEXT:
    return g_strdup (_ ("End the Round"));
  case MUSTER_COMBAT_VERB_AREA_EFFECT:
    return g_strdup (_ ("Apply an Area Effect"));
  default:
    return g_strdup_printf (_ ("Give an Order to %s"),
                            muster_combat_get_unit (battle, action->unit)->name);
  }
}

static const MusterRecordType *const part_types[] = {
  [MUSTER_COMBAT_PART_FIELD] = &muster_combat_field_type,
  [MUSTER_COMBAT_PART_AREA] = &muster_combat_area_type,
  [MUSTER_COMBAT_PART_STRUCTURE] = &muster_combat_structure_type,
  [MUSTER_COMBAT_PART_UNIT] = &muster_combat_unit_type,
  NULL,
};

const MusterBattleSystem muster_combat_system = {
  .id = "unit",
  .title = N_ ("Unit Combat"),
  .part_types = part_types,
  .tables_size = sizeof (MusterCombatTables),
  .read_tables = muster_combat_tables_read,
  .lay_out = muster_combat_lay_out,
  .enlist = muster_combat_enlist,
  .check = muster_combat_check,
  .check_ready = muster_combat_check_ready,
  .count = count,
  .start = muster_combat_start,
  .get_side_to_act = get_side_to_act,
  .judge = judge,
  .apply = apply,
  .dup_action_name = dup_action_name,
  .command = command,
  .highest_level = MUSTER_LEVEL_REGIMENT,
  .lowest_level = MUSTER_LEVEL_COMPANY,
};
