/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

#define WHOLE 100

MusterRange
muster_combat_get_range (const MusterBattle *battle,
                         const MusterCombatUnit *unit,
                         MusterAttack weapon)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterVariantRules *variant = muster_combat_get_variant (battle, unit);
  MusterRange range = { tables->weapons[weapon].shortest, G_MAXINT,
                        tables->weapons[weapon].longest };

  if (weapon == MUSTER_ATTACK_MELEE) {
    range.longest = tables->contact;
  } else if (weapon == MUSTER_ATTACK_SMALL_ARMS) {
    range.longest = unit->pistols_only ? tables->pistol_range : variant->range;
    if (variant->long_range != 0)
      range.close = tables->close_range;
  } else if (weapon == MUSTER_ATTACK_CANISTER) {
    range.close = tables->point_blank;
  }

  range.close = MIN (range.close, range.longest);

  return range;
}

static void
add_attacker (const MusterBattle *battle,
              const MusterCombatUnit *unit,
              MusterAttack weapon,
              MusterSum *sum)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterVariantRules *variant = muster_combat_get_variant (battle, unit);
  gboolean is_melee = weapon == MUSTER_ATTACK_MELEE;

  muster_sum_add (sum, "attack-ability", variant->ability);
  muster_sum_add (sum, muster_variant_terms[muster_combat_unit_get_variant (unit)],
                  is_melee ? variant->melee : variant->shooting);
  for (MusterTrait trait = 0; trait < MUSTER_N_TRAITS; trait++)
    if (unit->traits[trait])
      muster_sum_add (sum, muster_trait_terms[trait],
                      is_melee ? tables->traits[trait].melee : tables->traits[trait].shooting);

  if (unit->has_smoke)
    muster_sum_add (sum, "own-smoke", tables->smoke_attack);
}

/* Returns the terrains that this has accounted for. */
static MusterTerrains
add_defender (const MusterBattle *battle,
              const MusterCombatUnit *unit,
              const MusterCombatUnit *enemy,
              const MusterCombatStructure *shelter,
              MusterSum *sum)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterFormationRules *formation = &tables->formations[enemy->formation];
  MusterBranch branch = muster_combat_unit_get_branch (enemy);
  gboolean by_guns = muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_GUNS;
  MusterTerrains counted = 0;

  muster_sum_add (sum, "target-formation",
                  (by_guns ? formation->under_guns : 0) -
                    (branch == MUSTER_BRANCH_FOOT ? formation->foot_ac : 0));
  muster_sum_add (sum, "target-evasion", -muster_combat_get_variant (battle, enemy)->evasion);

  if (!by_guns)
    muster_sum_add (sum, "target-armour", -muster_combat_get_variant (battle, enemy)->armour);
  else if (enemy->moved_in > 0 &&
           enemy->moved_in == battle->head.round - (enemy->has_acted ? 0 : 1))
    muster_sum_add (sum, "target-moving", tables->moving_target);

  if (enemy->has_smoke && branch != MUSTER_BRANCH_HORSE) {
    muster_sum_add (sum, "target-smoke", -tables->smoke_ac);
    counted |= MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_SMOKE);
  }

  if (shelter != NULL) {
    muster_sum_add (sum, "target-cover", -muster_combat_get_cover (battle, shelter));
    if (muster_combat_get_strength (battle, shelter) == 0)
      counted |= MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_RUBBLE);
  }

  return counted;
}

static void
add_environment (const MusterBattle *battle,
                 const MusterCombatUnit *unit,
                 MusterAttack weapon,
                 int target,
                 MusterTerrains counted,
                 MusterSum *sum)
{
  MusterTerrains terrains =
    muster_combat_get_terrains_attacked (battle, unit, weapon, target) & ~counted;

  /* Only house rules could fill the sum, and then the rest goes unsaid. */
  for (MusterTerrain terrain = 0; terrains >> terrain != 0 && sum->n_parts < MUSTER_MAX_PARTS;
       terrain++)
    if (terrains & MUSTER_TERRAIN_BIT (terrain))
      muster_sum_add (sum, muster_terrain_get_term (terrain),
                      muster_combat_get_tables (battle)
                        ->terrains[terrain]
                        .attack[muster_combat_unit_get_branch (unit)]);
}

static void
add_melee (const MusterBattle *battle,
           const MusterCombatUnit *unit,
           const MusterCombatUnit *enemy,
           MusterAim *aim)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);

  /* Horse that strikes late in the round after its gallop is answered in the next. */
  if (unit->has_set_bayonets && enemy->charged_in > 0 &&
      battle->head.round <= enemy->charged_in + 2)
    muster_sum_add (&aim->factors, "set-bayonets", tables->bayonets);

  if (muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_HORSE ||
      enemy->formation == MUSTER_FORMATION_SQUARE)
    return;

  if (muster_combat_charges_home (battle, unit, muster_combat_get_index (battle, enemy))) {
    muster_sum_add (&aim->target_number, "couched-lances",
                    muster_combat_get_variant (battle, unit)->lance);
    muster_sum_add (&aim->factors, "charging", tables->charge);
  }

  if (muster_combat_unit_get_branch (enemy) == MUSTER_BRANCH_FOOT)
    muster_sum_add (&aim->factors, "trampling", tables->trample);
}

int
muster_aim_get_damage (const MusterAim *self, int rolled)
{
  double numerator = rolled, denominator = 1;

  for (int i = 0; i < self->factors.n_parts; i++) {
    numerator *= self->factors.parts[i].value;
    denominator *= WHOLE;
  }

  return (int) fmax (floor (numerator / denominator), 1);
}

static MusterAim
take_aim (const MusterBattle *battle,
          const MusterCombatUnit *unit,
          MusterAttack weapon,
          int target,
          int n_targets,
          const MusterCombatStructure *shelter)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterVariantRules *variant = muster_combat_get_variant (battle, unit);
  const MusterCombatUnit *enemy = muster_combat_lookup_unit (battle, target);
  gboolean is_close = muster_combat_get_gap (battle, unit, target) <=
                      muster_combat_get_range (battle, unit, weapon).close;
  MusterAim aim = {
    .n_dice = variant->n_dice,
    .bonus =
      muster_combat_get_size (battle, unit)->bonus[CLAMP (n_targets, 1, MUSTER_MAX_TARGETS) - 1]
  };
  MusterTerrains counted = 0;

  add_attacker (battle, unit, weapon, &aim.target_number);
  if (tables->formations[unit->formation].damage_percent != WHOLE)
    muster_sum_add (&aim.factors, muster_formation_terms[unit->formation],
                    tables->formations[unit->formation].damage_percent);

  if (weapon == MUSTER_ATTACK_SMALL_ARMS && !is_close)
    muster_sum_add (&aim.target_number, "long-range", variant->long_range);
  else if (weapon == MUSTER_ATTACK_GRENADES)
    muster_sum_add (&aim.factors, "grenades", tables->grenades);
  else if (weapon == MUSTER_ATTACK_MELEE && enemy != NULL)
    add_melee (battle, unit, enemy, &aim);

  if (enemy != NULL)
    counted = add_defender (battle, unit, enemy, shelter, &aim.target_number);
  add_environment (battle, unit, weapon, target, counted, &aim.target_number);

  if (weapon == MUSTER_ATTACK_CANISTER && is_close &&
      muster_combat_is_ahead (battle, unit, target)) {
    aim.is_obscured = muster_combat_is_obscured (battle, unit, target);
    aim.is_automatic = !aim.is_obscured;
  }
  aim.chance = aim.is_automatic
                 ? 1
                 : muster_combat_get_chance (battle, muster_sum_get_total (&aim.target_number));
  aim.least_damage = muster_aim_get_damage (&aim, aim.n_dice + aim.bonus);
  aim.most_damage = muster_aim_get_damage (&aim, aim.n_dice * tables->damage_die + aim.bonus);

  return aim;
}

MusterAim
muster_combat_aim (const MusterBattle *battle,
                   const MusterCombatUnit *unit,
                   MusterAttack weapon,
                   int target,
                   int n_targets)
{
  return take_aim (battle, unit, weapon, target, n_targets,
                   muster_combat_find_shelter (battle, unit, weapon, target));
}

MusterAim
muster_combat_aim_through (const MusterBattle *battle,
                           const MusterCombatUnit *unit,
                           MusterAttack weapon,
                           int target,
                           const MusterCombatStructure *struck)
{
  return take_aim (battle, unit, weapon, target, 1, struck);
}
