/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

/* What lies between a unit and its target, and what that does to a shot or a charge. */

#define N_LINES 10

/* Lines from a unit to spots spread evenly over its target. */
typedef struct {
  MusterPatch own;
  MusterPatch target;
  gboolean are_drawn; /* which waits until some structure is near them */
  MusterSpot from[N_LINES];
  MusterSpot to[N_LINES];
} Lines;

static Lines
get_lines (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  return (Lines){ muster_combat_get_footprint (battle, unit),
                  muster_combat_get_target_patch (battle, target) };
}

/* How wide the line from @a to @b looks from @eye. */
static double
get_breadth (MusterSpot eye, MusterSpot a, MusterSpot b)
{
  return fabs ((a.x - eye.x) * (b.y - eye.y) - (a.y - eye.y) * (b.x - eye.x));
}

static void
draw_lines (Lines *self)
{
  MusterSpot eye = MUSTER_SPOT_OF (&self->own), corners[4];
  MusterPatch spine = self->own;
  int diagonal;

  /* They start well inside the unit, whose front rank may overlap a wall. */
  *(spine.width >= spine.depth ? &spine.depth : &spine.width) = 1;

  for (int n = 0; n < 4; n++)
    corners[n] = muster_patch_get_corner (&self->target, n);
  diagonal = get_breadth (eye, corners[1], corners[3]) > get_breadth (eye, corners[0], corners[2]);

  for (int i = 0; i < N_LINES; i++) {
    self->to[i] = muster_spot_blend (corners[diagonal], corners[diagonal + 2], (i + 0.5) / N_LINES);
    self->from[i] = muster_patch_get_nearest (&spine, self->to[i]);
  }
  self->are_drawn = TRUE;
}

/* The lines that @structure crosses, a bit for each. A unit's own shelter crosses none. */
static guint
cross (Lines *self, const MusterCombatStructure *structure)
{
  MusterPatch body = muster_combat_get_body (structure);
  guint crossed = 0;

  if (!muster_patch_is_beside (
        &body, MUSTER_SPOT_OF (&self->own), MUSTER_SPOT_OF (&self->target),
        fmax (muster_patch_get_radius (&self->own), muster_patch_get_radius (&self->target))) ||
      muster_patch_contains (&structure->patch, MUSTER_SPOT_OF (&self->own)))
    return 0;

  if (!self->are_drawn)
    draw_lines (self);
  for (int i = 0; i < N_LINES; i++)
    if (muster_patch_is_crossed (&body, self->from[i], self->to[i]))
      crossed |= 1U << i;

  return crossed;
}

static gboolean
crosses_middle (const Lines *self, const MusterCombatStructure *structure)
{
  return muster_patch_find_entry (&structure->patch, MUSTER_SPOT_OF (&self->own),
                                  MUSTER_SPOT_OF (&self->target)) > 0;
}

static gboolean
is_close (const MusterBattle *battle,
          const MusterCombatStructure *structure,
          const MusterPatch *patch)
{
  return muster_patch_is_within (&structure->patch, patch,
                                 muster_combat_get_tables (battle)->shelter_feet);
}

/* Whether @structure, which lies between, is in the way of @weapon. */
static gboolean
hinders (const MusterBattle *battle,
         const Lines *lines,
         const MusterCombatStructure *structure,
         MusterAttack weapon)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);

  if (is_close (battle, structure, &lines->target))
    return TRUE;
  if (tables->weapons[weapon].is_arced || muster_combat_get_strength (battle, structure) == 0)
    return FALSE;

  return (tables->structures[structure->kind].blinds && !structure->is_low) ||
         !is_close (battle, structure, &lines->own);
}

const MusterCombatStructure *
muster_combat_find_shelter (const MusterBattle *battle,
                            const MusterCombatUnit *unit,
                            MusterAttack weapon,
                            int target)
{
  const MusterCombatStructure *aimed_at = muster_combat_lookup_structure (battle, target),
                              *best = NULL;
  const MusterCombatStructure *shelters[N_LINES] = { NULL };
  int covers[N_LINES] = { 0 }, best_cover = -1;
  Lines lines = get_lines (battle, unit, target);

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    guint crossed = cross (&lines, structure);

    /* A wall's sections do not hide each other. */
    if (crossed == 0 || !hinders (battle, &lines, structure, weapon) ||
        (aimed_at != NULL && muster_patch_is_within (&structure->patch, &aimed_at->patch, 1)))
      continue;

    for (int i = 0, cover = muster_combat_get_cover (battle, structure); i < N_LINES; i++) {
      if (crossed & 1U << i && (shelters[i] == NULL || cover > covers[i])) {
        shelters[i] = structure;
        covers[i] = cover;
      }
    }
  }

  /* The best cover that enough of the target has. */
  for (int i = 0; i < N_LINES; i++) {
    int n_hidden = 0;

    if (shelters[i] == NULL || covers[i] <= best_cover)
      continue;

    for (int other = 0; other < N_LINES; other++)
      n_hidden += shelters[other] != NULL && covers[other] >= covers[i];
    if (n_hidden * 100 >= N_LINES * muster_combat_get_tables (battle)->shelter_percent) {
      best = shelters[i];
      best_cover = covers[i];
    }
  }

  return best;
}

gboolean
muster_combat_is_occupant (const MusterBattle *battle,
                           const MusterCombatUnit *unit,
                           const MusterCombatStructure *structure,
                           const MusterCombatUnit *other)
{
  int target = muster_combat_get_index (battle, other);
  Lines lines = get_lines (battle, unit, target);

  return other->side != unit->side && muster_combat_unit_is_on_field (other) &&
         is_close (battle, structure, &lines.target) &&
         (cross (&lines, structure) != 0 || crosses_middle (&lines, structure));
}

/* The terrains between the front of the unit and the middle of its target that hinder fire. */
static MusterTerrains
get_screens (const MusterBattle *battle, const Lines *lines)
{
  MusterSpot mark = MUSTER_SPOT_OF (&lines->target);
  MusterTerrains screens =
    muster_combat_get_terrains_along (battle, muster_patch_get_nearest (&lines->own, mark), mark);

  for (MusterTerrain terrain = 0; screens >> terrain != 0; terrain++)
    if (!muster_combat_get_tables (battle)->terrains[terrain].screens)
      screens &= ~MUSTER_TERRAIN_BIT (terrain);

  return screens;
}

MusterTerrains
muster_combat_get_terrains_attacked (const MusterBattle *battle,
                                     const MusterCombatUnit *unit,
                                     MusterAttack weapon,
                                     int target)
{
  Lines lines = get_lines (battle, unit, target);
  MusterTerrains own = muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit));
  MusterTerrains terrains = muster_terrains_relate (
    own, muster_combat_get_terrains (battle, MUSTER_SPOT_OF (&lines.target)));

  if (weapon == MUSTER_ATTACK_MELEE || muster_combat_get_tables (battle)->weapons[weapon].is_arced)
    return terrains;

  /* Firing out of a wood costs nothing. */
  return terrains | (get_screens (battle, &lines) & ~own);
}

gboolean
muster_combat_is_obscured (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  Lines lines = get_lines (battle, unit, target);
  MusterTerrains terrains = get_screens (battle, &lines) |
                            muster_combat_get_terrains (battle, MUSTER_SPOT_OF (&lines.target));

  for (MusterTerrain terrain = 0; terrains >> terrain != 0; terrain++)
    if (terrains & MUSTER_TERRAIN_BIT (terrain) &&
        muster_combat_get_tables (battle)->terrains[terrain].is_cover)
      return TRUE;

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (crosses_middle (&lines, structure) &&
        hinders (battle, &lines, structure, MUSTER_ATTACK_CANISTER))
      return TRUE;
  }

  return muster_combat_find_shelter (battle, unit, MUSTER_ATTACK_CANISTER, target) != NULL;
}

const char *
muster_combat_find_charge_bar (const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  Lines lines = get_lines (battle, unit, target);
  MusterSpot start = MUSTER_SPOT_OF (unit), goal = muster_patch_get_nearest (&lines.target, start);
  MusterTerrains terrains = muster_combat_get_terrains_along (battle, start, goal) |
                            muster_combat_get_terrains (battle, MUSTER_SPOT_OF (&lines.target));

  for (MusterTerrain terrain = 0; terrains >> terrain != 0; terrain++) {
    const MusterTerrainRules *rules = &muster_combat_get_tables (battle)->terrains[terrain];

    if (terrains & MUSTER_TERRAIN_BIT (terrain) &&
        (rules->bars_charge || rules->bars[unit->formation]))
      return muster_terrain_get_term (terrain);
  }

  /* Riders part round a tree or a wagon, unless it is right in their path. */
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (muster_patch_find_entry (&structure->patch, start, goal) > 0 ||
        (muster_combat_stops (battle, structure, unit) && cross (&lines, structure) != 0))
      return muster_structure_terms[structure->kind];
  }

  return NULL;
}
