/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

/* A GM who overrules every initiative roll to a tie cannot hang the battle. */
#define MOST_TIES 50

static MusterSide
roll_initiative (MusterBattle *battle, MusterBattleDice *dice)
{
  MusterRoll roll = { 1, muster_combat_get_tables (battle)->initiative_die };
  int totals[MUSTER_N_SIDES] = { 0 };

  for (int n = 0; n < MOST_TIES && totals[MUSTER_SIDE_ATTACKER] == totals[MUSTER_SIDE_DEFENDER];
       n++)
    for (int side = 0; side < MUSTER_N_SIDES; side++)
      totals[side] =
        muster_battle_roll (battle, dice,
                            MUSTER_NEWS (COMBAT_INITIATIVE_ROLL,
                                         .text = battle->head.side_names[side], .key = { side, n }),
                            &roll)
          .total;

  return totals[MUSTER_SIDE_DEFENDER] > totals[MUSTER_SIDE_ATTACKER] ? MUSTER_SIDE_DEFENDER
                                                                     : MUSTER_SIDE_ATTACKER;
}

static gboolean
strikes_first (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  const MusterCombatUnit *quarry = muster_combat_lookup_unit (battle, unit->values[0]);

  return muster_combat_get_variant (battle, unit)->lance > 0 && quarry != NULL &&
         muster_combat_charges_home (battle, unit, unit->values[0]) &&
         quarry->formation != MUSTER_FORMATION_SQUARE &&
         muster_combat_get_gap (battle, unit, unit->values[0]) <=
           muster_combat_get_reach (battle, unit, FALSE);
}

static void
open_round (MusterBattle *battle, MusterBattleDice *dice)
{
  muster_battle_open_round (battle, dice);
  muster_combat_get_field (battle)->first = roll_initiative (battle, dice);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    unit->has_acted = FALSE;
    unit->goes_first = strikes_first (battle, unit);
  }
}

gboolean
muster_combat_decide (MusterBattle *battle, MusterBattleDice *dice)
{
  gboolean fights[MUSTER_N_SIDES] = { FALSE };

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (muster_combat_unit_is_fighting (unit))
      fights[unit->side] = TRUE;
  }

  if (!fights[MUSTER_SIDE_ATTACKER])
    muster_battle_end (
      battle, fights[MUSTER_SIDE_DEFENDER] ? MUSTER_OUTCOME_DEFENDER_WINS : MUSTER_OUTCOME_DRAW,
      dice);
  else if (!fights[MUSTER_SIDE_DEFENDER])
    muster_battle_end (battle, MUSTER_OUTCOME_ATTACKER_WINS, dice);

  return muster_battle_is_over (battle);
}

static void
roll_hit_points (MusterBattle *battle, MusterCombatUnit *unit, MusterBattleDice *dice)
{
  for (int left = muster_combat_get_size (battle, unit)->hit_dice; left > 0;
       left -= MUSTER_MAX_DICE) {
    MusterRoll roll = { MIN (left, MUSTER_MAX_DICE), muster_combat_get_tables (battle)->hit_die };

    unit->hit_points +=
      muster_battle_roll (battle, dice,
                          MUSTER_NEWS (COMBAT_HIT_POINTS_ROLL, .text = unit->name,
                                       .key = { muster_combat_get_index (battle, unit), left }),
                          &roll)
        .total;
  }
}

void
muster_combat_start (MusterBattle *battle, MusterBattleDice *dice)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (muster_combat_get_field (battle)->rolls_hit_points && unit->hit_points == 0)
      roll_hit_points (battle, unit, dice);
    muster_combat_suit_ground (battle, unit,
                               muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit)), dice);
  }

  open_round (battle, dice);
}

static void
flee (MusterBattle *battle, MusterCombatUnit *unit, MusterBattleDice *dice)
{
  MusterSum morale;

  muster_combat_run_away (battle, unit);
  if (unit->fled_in == battle->head.round)
    return;

  morale = muster_combat_get_morale (battle, unit);
  if (muster_combat_pass_check (battle, dice,
                                MUSTER_NEWS (COMBAT_RALLY_ROLL, .text = unit->name,
                                             .key = { muster_combat_get_index (battle, unit) }),
                                &morale, "nerve-rallies", "nerve-flees")) {
    unit->condition = MUSTER_CONDITION_STEADY;
    unit->facing = muster_facing_normalize (unit->facing + 180);
  } else if (++unit->failed_rallies >= muster_combat_get_tables (battle)->rallies) {
    unit->condition = MUSTER_CONDITION_FLED;
    muster_battle_tell (dice, MUSTER_NEWS (COMBAT_FLED, .text = unit->name));
  }
}

static void
tend_arms (const MusterBattle *battle, MusterCombatUnit *unit, MusterBattleDice *dice)
{
  int round = battle->head.round;

  if (round - unit->fired_in >= muster_combat_get_tables (battle)->smoke_rounds)
    unit->has_smoke = FALSE;
  if (unit->moved_in == round)
    return;

  if (unit->reloading > 0 && unit->fired_in != round)
    unit->reloading--;
  if (unit->heating == 1) {
    unit->has_heated_shot = TRUE;
    muster_battle_tell (dice, MUSTER_NEWS (COMBAT_SHOT_HEATED, .text = unit->name));
  }
  if (unit->heating > 0)
    unit->heating--;
}

static void
pass_time (MusterBattle *battle, int index, MusterBattleDice *dice)
{
  MusterCombatUnit *unit = muster_combat_get_unit (battle, index);

  if (!muster_combat_unit_is_on_field (unit))
    return;

  if (unit->condition == MUSTER_CONDITION_FLEEING)
    flee (battle, unit, dice);
  tend_arms (battle, unit, dice);

  if (unit->rounds_to_go > 0)
    unit->rounds_to_go--;
  if (unit->rounds_to_go > 0)
    return;

  if (unit->condition == MUSTER_CONDITION_FORMING) {
    unit->condition = MUSTER_CONDITION_STEADY;
    unit->formation = unit->next_formation;
    muster_battle_tell (dice, MUSTER_NEWS (COMBAT_FORMED, .text = unit->name,
                                           .what = muster_formation_terms[unit->formation]));
  } else if (unit->condition == MUSTER_CONDITION_DISSOLVING) {
    muster_combat_dissolve (battle, index, dice);
  }
}

static void
burn (MusterBattle *battle, MusterCombatStructure *structure, MusterBattleDice *dice)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  MusterBattleNews about = { MUSTER_EVENT_COMBAT_FIRE_ROLL,
                             .what = muster_structure_terms[structure->kind],
                             .key = { muster_combat_get_structure_target (battle, structure) } };

  muster_combat_harm_structure (
    battle, structure,
    muster_battle_roll (battle, dice, &about,
                        &(MusterRoll){ tables->fire_dice, tables->damage_die })
      .total,
    dice);
}

void
muster_combat_end_round (MusterBattle *battle, MusterBattleDice *dice)
{
  int n_units = muster_combat_get_n_units (battle);

  for (int i = 0; i < n_units; i++)
    pass_time (battle, i, dice);

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (structure->is_burning)
      burn (battle, structure, dice);
  }

  muster_combat_suit_all (battle, dice);
  if (muster_combat_decide (battle, dice))
    return;

  if (battle->head.round >= muster_combat_get_tables (battle)->rounds)
    muster_battle_end (battle, MUSTER_OUTCOME_DRAW, dice);
  else
    open_round (battle, dice);
}
