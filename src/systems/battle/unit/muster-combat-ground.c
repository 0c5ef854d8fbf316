/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

gboolean
muster_combat_is_on_field (const MusterBattle *battle, int x, int y)
{
  const MusterCombatField *field = muster_combat_get_field (battle);

  return x >= 0 && y >= 0 && x <= field->width && y <= field->depth;
}

MusterTerrains
muster_combat_get_terrains (const MusterBattle *battle, MusterSpot spot)
{
  MusterTerrains terrains = 0;

  for (MusterTerrain terrain = MUSTER_FIRST_WEATHER; terrain < MUSTER_N_TERRAINS; terrain++)
    if (muster_combat_get_field (battle)->weather[terrain])
      terrains |= MUSTER_TERRAIN_BIT (terrain);

  MUSTER_FOR_EACH_COMBAT_AREA (area, battle) {
    if ((area->is_round ? muster_patch_ellipse_contains : muster_patch_contains) (&area->patch,
                                                                                  spot))
      terrains |= MUSTER_TERRAIN_BIT (area->terrain);
  }

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (muster_combat_get_strength (battle, structure) == 0 &&
        muster_patch_contains (&structure->patch, spot))
      terrains |= MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_RUBBLE);
  }

  return terrains;
}

MusterTerrains
muster_terrains_relate (MusterTerrains from, MusterTerrains to)
{
  MusterTerrains high = MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_HIGH_GROUND);

  if (!(from & high))
    return to;

  return to & high ? to & ~high : to | MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_DOWNHILL);
}

MusterTerrain
muster_combat_find_bar (const MusterBattle *battle,
                        MusterTerrains terrains,
                        MusterFormation formation)
{
  for (MusterTerrain terrain = 0; terrains >> terrain != 0; terrain++)
    if (terrains & MUSTER_TERRAIN_BIT (terrain) &&
        muster_combat_get_tables (battle)->terrains[terrain].bars[formation])
      return terrain;

  return MUSTER_N_TERRAINS;
}

MusterCombatStructure *
muster_combat_lookup_structure (const MusterBattle *battle, int target)
{
  if (target < MUSTER_FIRST_STRUCTURE_TARGET)
    return NULL;

  return muster_battle_lookup_part (battle, &muster_combat_structure_type,
                                    target - MUSTER_FIRST_STRUCTURE_TARGET);
}

int
muster_combat_get_structure_target (const MusterBattle *battle,
                                    const MusterCombatStructure *structure)
{
  return MUSTER_FIRST_STRUCTURE_TARGET +
         (int) (structure - muster_combat_lookup_structure (battle, MUSTER_FIRST_STRUCTURE_TARGET));
}

static int
get_full_strength (const MusterBattle *battle, const MusterCombatStructure *structure)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterStructureRules *kind = &tables->structures[structure->kind];
  gint64 strength = kind->hit_points;

  if (kind->is_by_square_foot)
    strength *= (gint64) structure->patch.width * tables->wall_height;
  else if (kind->section > 0)
    strength *= (structure->patch.width + kind->section - 1) / kind->section;

  return (int) MIN (strength, MUSTER_MAX_AMOUNT);
}

int
muster_combat_get_strength (const MusterBattle *battle, const MusterCombatStructure *structure)
{
  int left = get_full_strength (battle, structure) - structure->damage;

  return MAX (left, 0);
}

int
muster_combat_get_cover (const MusterBattle *battle, const MusterCombatStructure *structure)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterStructureRules *kind = &tables->structures[structure->kind];
  int cover = structure->is_low && kind->low_cover > 0 ? kind->low_cover : kind->cover;
  int strength = muster_combat_get_strength (battle, structure);

  if (strength == 0)
    return tables->rubble_cover;

  return strength >= structure->damage ? cover : cover / 2;
}

gboolean
muster_combat_shelters (const MusterBattle *battle,
                        const MusterCombatStructure *structure,
                        const MusterCombatUnit *unit,
                        const MusterCombatUnit *attacker)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterPatch *patch = &structure->patch;
  MusterPatch footprint = muster_combat_get_footprint (battle, unit);

  return MAX (patch->width, patch->depth) * 100 >= footprint.width * tables->shelter_percent &&
         muster_patch_is_within (patch, &footprint, tables->shelter_feet) &&
         muster_patch_is_crossed (patch, MUSTER_SPOT_OF (attacker), MUSTER_SPOT_OF (unit)) &&
         !muster_patch_contains (patch, MUSTER_SPOT_OF (attacker));
}

const MusterCombatStructure *
muster_combat_find_shelter (const MusterBattle *battle,
                            const MusterCombatUnit *unit,
                            const MusterCombatUnit *attacker)
{
  const MusterCombatStructure *best = NULL;

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (muster_combat_shelters (battle, structure, unit, attacker) &&
        (best == NULL ||
         muster_combat_get_cover (battle, structure) > muster_combat_get_cover (battle, best)))
      best = structure;
  }

  return best;
}

void
muster_combat_harm_structure (MusterBattle *battle,
                              MusterCombatStructure *structure,
                              int damage,
                              MusterBattleDice *dice)
{
  int strength = muster_combat_get_strength (battle, structure);

  structure->damage += MIN (damage, strength);
  muster_battle_tell (dice, MUSTER_NEWS (COMBAT_STRUCTURE_HARMED,
                                         .what = muster_structure_terms[structure->kind],
                                         .number = damage));

  if (damage >= strength) {
    structure->is_burning = FALSE;
    muster_battle_tell (
      dice, MUSTER_NEWS (COMBAT_COLLAPSED, .what = muster_structure_terms[structure->kind]));
  }
}
