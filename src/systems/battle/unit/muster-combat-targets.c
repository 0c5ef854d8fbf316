/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

/* How the computer commander picks a weapon and its targets. Worth is measured in the hit dice
 * that a shot can expect to put out of action. The figures are his judgement, not rules. */

#define WORTH_OF_SHOCK 0.1
#define WORTH_OF_FUGITIVES 0.2
#define WORTH_OF_A_BREACH 0.2
#define RISK_OF_MISFIRE 0.7

static double
get_share (const MusterAim *aim, int hit_points)
{
  double damage = (aim->least_damage + aim->most_damage) / 2.0;

  return damage < hit_points ? damage / hit_points : 1;
}

static double
weigh (const MusterBattle *battle,
       const MusterCombatUnit *unit,
       MusterAttack weapon,
       int target,
       int n_targets)
{
  const MusterAttackRules *shot = &muster_combat_get_tables (battle)->weapons[weapon];
  const MusterCombatUnit *enemy = muster_combat_get_unit (battle, target);
  MusterAim aim = muster_combat_aim (battle, unit, weapon, target, n_targets);
  double share = get_share (&aim, muster_combat_get_hit_points (battle, enemy)) +
                 (shot->forces_morale ? WORTH_OF_SHOCK : 0);

  return aim.chance * share * muster_combat_get_size (battle, enemy)->hit_dice *
         (shot->misfire > 0 ? RISK_OF_MISFIRE : 1) *
         (muster_combat_unit_is_fighting (enemy) ? 1 : WORTH_OF_FUGITIVES);
}

/* Weighs @enemy's shelter as a target, and keeps it if it is the best so far. */
static void
consider_breach (const MusterBattle *battle,
                 const MusterCombatUnit *unit,
                 MusterAttack weapon,
                 const MusterCombatUnit *enemy,
                 MusterBattleAction *order,
                 double *best)
{
  const MusterCombatStructure *shelter =
    muster_combat_find_shelter (battle, unit, weapon, muster_combat_get_index (battle, enemy));
  MusterAim aim;
  double worth;
  int target, strength;

  if (shelter == NULL)
    return;

  target = muster_combat_get_structure_target (battle, shelter);
  if (!muster_combat_judge_attack (battle, unit, weapon, target, NULL))
    return;

  aim = muster_combat_aim (battle, unit, weapon, target, 1);
  strength = muster_combat_get_section (battle, shelter) > 0
               ? muster_combat_get_tables (battle)->structures[shelter->kind].hit_points
               : muster_combat_get_strength (battle, shelter);
  worth = aim.chance * get_share (&aim, strength) * WORTH_OF_A_BREACH *
          muster_combat_get_size (battle, enemy)->hit_dice;
  if (worth > *best) {
    *best = worth;
    *order = MUSTER_COMBAT_ORDER (battle, unit, ATTACK, weapon, 1, target);
  }
}

static void
consider_weapon (const MusterBattle *battle,
                 const MusterCombatUnit *unit,
                 MusterAttack weapon,
                 MusterBattleAction *order,
                 double *best)
{
  MusterPatch own = muster_combat_get_footprint (battle, unit);
  int range = muster_combat_get_range (battle, unit, weapon).longest;
  int targets[2] = { 0 };
  double worths[2] = { 0 };
  double divided = 0;

  MUSTER_FOR_EACH_COMBAT_UNIT (enemy, battle) {
    int target = muster_combat_get_index (battle, enemy);
    MusterPatch other = muster_combat_get_footprint (battle, enemy);
    double worth;

    if (enemy->side == unit->side || !muster_combat_unit_is_on_field (enemy) ||
        !muster_patch_is_within (&own, &other, range))
      continue;

    consider_breach (battle, unit, weapon, enemy, order, best);
    worth = muster_combat_judge_attack (battle, unit, weapon, target, NULL)
              ? weigh (battle, unit, weapon, target, 1)
              : 0;
    if (worth > worths[1]) {
      int place = worth > worths[0] ? 0 : 1;

      targets[1] = targets[0];
      worths[1] = worths[0];
      targets[place] = target;
      worths[place] = worth;
    }
  }

  if (worths[1] > 0 && weapon != MUSTER_ATTACK_GRENADES &&
      muster_combat_get_size (battle, unit)->n_targets > 1)
    divided =
      weigh (battle, unit, weapon, targets[0], 2) + weigh (battle, unit, weapon, targets[1], 2);

  if (MAX (divided, worths[0]) > *best) {
    *best = MAX (divided, worths[0]);
    *order = divided > worths[0]
               ? MUSTER_COMBAT_ORDER (battle, unit, ATTACK, weapon, 2, targets[0], targets[1])
               : MUSTER_COMBAT_ORDER (battle, unit, ATTACK, weapon, 1, targets[0]);
  }
}

double
muster_combat_choose_attack (const MusterBattle *battle,
                             const MusterCombatUnit *unit,
                             MusterBattleAction *order)
{
  double best = 0;

  for (MusterAttack weapon = 0; weapon < MUSTER_N_ATTACKS; weapon++)
    if (muster_combat_has_weapon (battle, unit, weapon))
      consider_weapon (battle, unit, weapon, order, &best);

  return best;
}
