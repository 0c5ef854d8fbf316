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
muster_combat_get_terrains_along (const MusterBattle *battle, MusterSpot from, MusterSpot to)
{
  MusterTerrains terrains = 0;

  MUSTER_FOR_EACH_COMBAT_AREA (area, battle) {
    if ((area->is_round ? muster_patch_ellipse_is_crossed : muster_patch_is_crossed) (&area->patch,
                                                                                      from, to))
      terrains |= MUSTER_TERRAIN_BIT (area->terrain);
  }

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (muster_combat_get_strength (battle, structure) == 0 &&
        muster_patch_is_crossed (&structure->patch, from, to))
      terrains |= MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_RUBBLE);
  }

  return terrains & ~MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_HIGH_GROUND);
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
