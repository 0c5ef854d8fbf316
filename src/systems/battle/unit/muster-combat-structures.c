/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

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

void
muster_combat_ignite (const MusterBattle *battle,
                      MusterCombatStructure *structure,
                      MusterBattleDice *dice)
{
  if (muster_combat_get_tables (battle)->structures[structure->kind].is_flammable &&
      !structure->is_burning && muster_combat_get_strength (battle, structure) > 0) {
    structure->is_burning = TRUE;
    muster_battle_tell (
      dice, MUSTER_NEWS (COMBAT_IGNITED, .what = muster_structure_terms[structure->kind]));
  }
}

int
muster_combat_get_section (const MusterBattle *battle, const MusterCombatStructure *structure)
{
  int section = muster_combat_get_tables (battle)->structures[structure->kind].section;

  return structure->damage == 0 && structure->patch.width > section ? section : 0;
}

/* The length of @wall from @start to @end, in feet from its left. */
static MusterPatch
get_length (const MusterPatch *wall, int start, int end)
{
  MusterSpot centre =
    muster_spot_step (MUSTER_SPOT_OF (wall), wall->facing + 90, (start + end - wall->width) / 2.0);

  return (MusterPatch){ (int) lround (centre.x), (int) lround (centre.y), wall->facing, end - start,
                        wall->depth };
}

/* The same from @inner outward to @outer, less what it must lose to keep its centre on the field.
 */
static MusterPatch
get_remainder (const MusterBattle *battle, const MusterPatch *wall, int inner, int outer)
{
  for (;; outer += inner > outer ? 1 : -1) {
    MusterPatch length = get_length (wall, MIN (inner, outer), MAX (inner, outer));

    if (inner == outer || muster_combat_is_on_field (battle, length.x, length.y))
      return length;
  }
}

void
muster_combat_cut_section (MusterBattle *battle, int target, MusterSpot spot)
{
  MusterCombatStructure wall = *muster_combat_lookup_structure (battle, target);
  int section = muster_combat_get_section (battle, &wall), width = wall.patch.width, start, end;
  MusterSpot right = muster_spot_step ((MusterSpot){ 0 }, wall.patch.facing + 90, 1);
  double along =
    width / 2.0 + (spot.x - wall.patch.x) * right.x + (spot.y - wall.patch.y) * right.y;
  MusterPatch lengths[3];

  if (section == 0 ||
      battle->parts[MUSTER_COMBAT_PART_STRUCTURE]->len + 2 > MUSTER_MAX_BATTLE_PARTS)
    return;

  start = CLAMP ((int) lround (along), 0, width - 1) / section * section;
  end = MIN (start + section, width);
  lengths[0] = get_length (&wall.patch, start, end);
  lengths[1] = get_remainder (battle, &wall.patch, start, 0);
  lengths[2] = get_remainder (battle, &wall.patch, end, width);

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    MusterCombatStructure *part;

    if (lengths[i].width == 0)
      continue;

    part = i == 0 ? muster_combat_lookup_structure (battle, target)
                  : muster_battle_add_part (battle, &muster_combat_structure_type);
    *part = wall;
    muster_combat_set_patch (battle, part, lengths[i]);
  }
}

MusterPatch
muster_combat_get_body (const MusterCombatStructure *structure)
{
  MusterPatch body = structure->patch;

  body.width += 2;

  return body;
}

gboolean
muster_combat_stops (const MusterBattle *battle,
                     const MusterCombatStructure *structure,
                     const MusterCombatUnit *unit)
{
  const MusterStructureRules *kind =
    &muster_combat_get_tables (battle)->structures[structure->kind];

  return (muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_FOOT
            ? kind->stops_foot && !structure->is_low
            : kind->stops_horse) &&
         muster_combat_get_strength (battle, structure) > 0;
}

const MusterCombatStructure *
muster_combat_find_obstacle (const MusterBattle *battle,
                             const MusterCombatUnit *unit,
                             MusterSpot from,
                             MusterSpot to,
                             double *feet)
{
  const MusterCombatStructure *first = NULL;
  double least = G_MAXDOUBLE;

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    MusterPatch body = muster_combat_get_body (structure), berth = muster_patch_grow (&body, 1);
    double entry = muster_patch_find_entry (&berth, from, to);

    /* A foot's berth keeps a place that is rounded out of the wall. What is in it may leave. */
    if (entry == 0)
      entry = muster_patch_find_entry (&body, from, to);
    if (entry > 0 && entry < least && muster_combat_stops (battle, structure, unit)) {
      first = structure;
      least = entry;
    }
  }

  if (first != NULL && feet != NULL)
    *feet = least * muster_spot_get_distance (from, to);

  return first;
}
