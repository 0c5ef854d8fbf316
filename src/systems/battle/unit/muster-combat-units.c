/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include "muster-terms.h"

MusterCombatUnit *
muster_combat_lookup_unit (const MusterBattle *battle, int target)
{
  return target >= 0 && target < muster_combat_get_n_units (battle)
           ? muster_combat_get_unit (battle, target)
           : NULL;
}

const char *
muster_combat_get_target_name (const MusterBattle *battle, int target)
{
  const MusterCombatUnit *unit = muster_combat_lookup_unit (battle, target);

  return unit ? unit->name
              : muster_term_get_label (
                  muster_structure_terms[muster_combat_lookup_structure (battle, target)->kind]);
}

MusterPatch
muster_combat_get_target_patch (const MusterBattle *battle, int target)
{
  const MusterCombatUnit *unit = muster_combat_lookup_unit (battle, target);

  return unit ? muster_combat_get_footprint (battle, unit)
              : muster_combat_lookup_structure (battle, target)->patch;
}

MusterPatch
muster_combat_get_footprint (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  const MusterSizeRules *size = muster_combat_get_size (battle, unit);

  return (MusterPatch){ unit->x, unit->y, unit->facing, MAX (size->width[unit->formation], 1),
                        MAX (size->depth[unit->formation], 1) };
}

int
muster_combat_get_full_hit_points (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  int average = muster_combat_get_size (battle, unit)->hit_dice *
                (muster_combat_get_tables (battle)->hit_die + 1) / 2;

  return unit->hit_points > 0 ? unit->hit_points : average;
}

int
muster_combat_get_hit_points (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  int left = muster_combat_get_full_hit_points (battle, unit) - unit->damage;

  return MAX (left, 0);
}

int
muster_combat_get_guns (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  int guns = unit->guns > 0 ? unit->guns : muster_combat_get_size (battle, unit)->fewest_guns;

  return MAX (guns - unit->guns_lost, 0);
}

/* Those that it would dissolve into: 0 for single men. */
int
muster_combat_get_n_parts (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  int guns_in_squad = muster_combat_get_tables (battle)->sizes[MUSTER_SIZE_GUN_SQUAD].most_guns;
  int n_parts = unit->size == MUSTER_SIZE_BATTERY
                  ? muster_combat_get_guns (battle, unit) / MAX (guns_in_squad, 1)
                  : muster_combat_get_size (battle, unit)->dissolve_parts;

  return muster_size_is_smallest (unit->size) ? 0 : MAX (n_parts, 1);
}

gboolean
muster_combat_has_formation (const MusterBattle *battle,
                             const MusterCombatUnit *unit,
                             MusterFormation formation)
{
  return muster_combat_get_size (battle, unit)->rounds[formation] > 0 &&
         muster_combat_get_variant (battle, unit)->speed[formation] > 0;
}

gboolean
muster_combat_has_weapon (const MusterBattle *battle,
                          const MusterCombatUnit *unit,
                          MusterAttack weapon)
{
  if (weapon == MUSTER_ATTACK_GRENADES)
    return muster_combat_get_variant (battle, unit)->has_grenades;
  if (muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_GUNS)
    return weapon < MUSTER_ATTACK_GRENADES;
  if (unit->variant == MUSTER_VARIANT_ROCKETS || weapon == MUSTER_ATTACK_ROCKETS)
    return unit->variant == MUSTER_VARIANT_ROCKETS && weapon == MUSTER_ATTACK_ROCKETS;

  return weapon >= MUSTER_ATTACK_BALL &&
         (!unit->mortars || muster_combat_get_tables (battle)->weapons[weapon].is_arced);
}

int
muster_combat_get_gap (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  MusterPatch own = muster_combat_get_footprint (battle, unit);
  MusterPatch other = muster_combat_get_target_patch (battle, target);

  return muster_patch_get_gap (&own, &other);
}

gboolean
muster_combat_touches (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  MusterPatch own = muster_combat_get_footprint (battle, unit);
  MusterPatch other = muster_combat_get_target_patch (battle, target);

  return muster_patch_is_within (&own, &other, muster_combat_get_tables (battle)->contact);
}

gboolean
muster_combat_is_ahead (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  MusterPatch patch = muster_combat_get_target_patch (battle, target);
  int bearing = muster_spot_get_bearing (MUSTER_SPOT_OF (unit),
                                         muster_patch_get_nearest (&patch, MUSTER_SPOT_OF (unit)));
  int turn = muster_facing_get_turn (unit->facing, bearing);

  return ABS (turn) <= muster_combat_get_tables (battle)->arc;
}

gboolean
muster_combat_is_charging (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  return unit->charged_in > 0 && unit->charged_in == battle->head.round - 1;
}

gboolean
muster_combat_charges_home (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  return muster_combat_is_charging (battle, unit) &&
         muster_combat_find_charge_bar (battle, unit, target) == NULL;
}

static gboolean
is_at_grips (const MusterBattle *battle,
             const MusterCombatUnit *unit,
             const MusterCombatUnit *other)
{
  return other->side != unit->side && muster_combat_unit_is_fighting (other) &&
         muster_combat_touches (battle, unit, muster_combat_get_index (battle, other));
}

gboolean
muster_combat_is_engaged (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (other, battle) {
    if (is_at_grips (battle, unit, other))
      return TRUE;
  }

  return FALSE;
}

const MusterCombatUnit *
muster_combat_find_nearest_enemy (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  const MusterCombatUnit *nearest = NULL;
  double least = G_MAXDOUBLE;

  MUSTER_FOR_EACH_COMBAT_UNIT (other, battle) {
    double distance = muster_spot_get_distance (MUSTER_SPOT_OF (unit), MUSTER_SPOT_OF (other));

    if (other->side != unit->side && muster_combat_unit_is_fighting (other) && distance < least) {
      nearest = other;
      least = distance;
    }
  }

  return nearest;
}

static MusterSum
get_charisma (const MusterBattle *battle, const MusterCombatUnit *unit, gboolean for_orders)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterVariantRules *variant = muster_combat_get_variant (battle, unit);
  MusterSum sum = { 0 };

  muster_sum_add (&sum, "charisma", unit->charisma > 0 ? unit->charisma : tables->charisma);
  muster_sum_add (&sum, muster_variant_terms[muster_combat_unit_get_variant (unit)],
                  for_orders ? variant->orders : variant->morale);
  for (MusterTrait trait = 0; trait < MUSTER_N_TRAITS; trait++)
    if (unit->traits[trait])
      muster_sum_add (&sum, muster_trait_terms[trait],
                      for_orders ? tables->traits[trait].orders : tables->traits[trait].morale);

  return sum;
}

MusterSum
muster_combat_get_morale (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  MusterSum sum = get_charisma (battle, unit, FALSE);
  int fear = 0;

  MUSTER_FOR_EACH_COMBAT_UNIT (other, battle) {
    int intimidation = muster_combat_get_variant (battle, other)->intimidation;

    if (intimidation < fear && is_at_grips (battle, unit, other))
      fear = intimidation;
  }

  muster_sum_add (&sum, "intimidated", fear);

  return sum;
}

MusterSum
muster_combat_get_obedience (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  return get_charisma (battle, unit, TRUE);
}

static int
get_lowest_failure (const MusterBattle *battle, int target_number)
{
  return target_number + (muster_combat_get_tables (battle)->equal_succeeds ? 1 : 0);
}

double
muster_combat_get_chance (const MusterBattle *battle, int target_number)
{
  int sides = muster_combat_get_tables (battle)->check_die;
  int n_passing = get_lowest_failure (battle, target_number) - 1;

  return (double) CLAMP (n_passing, 0, sides) / sides;
}

gboolean
muster_combat_pass_check (const MusterBattle *battle,
                          MusterBattleDice *dice,
                          const MusterBattleNews *about,
                          const MusterSum *target_number,
                          const char *success,
                          const char *failure)
{
  int lowest_failure = get_lowest_failure (battle, muster_sum_get_total (target_number));
  MusterBands bands = { 2, { { success, 0 }, { failure, lowest_failure } } };
  MusterRoll roll = { 1, muster_combat_get_tables (battle)->check_die, .target = target_number,
                      .bands = &bands };

  return muster_battle_roll (battle, dice, about, &roll).total < lowest_failure;
}
