/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

/* The scenario's units come first, and each later one is a part of one of them. */
static gboolean
is_sound (const MusterBattle *battle, const MusterCombatUnit *unit, int n_originals)
{
  if (muster_combat_unit_get_standing (unit) < 0 || unit->failed_rallies > battle->head.round)
    return FALSE;
  if (unit->origin == 0)
    return muster_combat_get_index (battle, unit) == n_originals;

  return unit->origin <= n_originals &&
         muster_combat_get_unit (battle, unit->origin - 1)->side == unit->side;
}

gboolean
muster_combat_check (const MusterBattle *battle, gconstpointer *culprit, GError **error)
{
  int n_fields = (int) battle->parts[MUSTER_COMBAT_PART_FIELD]->len;
  int n_originals = 0;

  if (n_fields > 1)
    *culprit = muster_battle_lookup_part (battle, &muster_combat_field_type, 1);
  if (n_fields != 1)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Unit combat needs exactly one <%s>"),
                        muster_combat_field_type.name);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    *culprit = unit;
    if (!is_sound (battle, unit, n_originals))
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("The losses or the orders of %s are impossible"), unit->name);
    if (unit->origin == 0)
      n_originals++;
  }

  return TRUE;
}

static gboolean
check_numbers (const MusterBattle *battle, const MusterCombatUnit *unit, GError **error)
{
  const MusterSizeRules *size = muster_combat_get_size (battle, unit);
  int fewest_men = muster_size_is_smallest (unit->size) ? 1 : size->fewest_men;
  int guns = muster_combat_get_guns (battle, unit);

  if (unit->men < fewest_men || unit->men > size->most_men)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The men in a unit of this size must number from %1$d to %2$d"),
                        fewest_men, size->most_men);
  if (muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_GUNS)
    return (unit->guns == 0 && !unit->mortars && !unit->has_heated_shot) ||
           muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Only artillery has guns, mortars or heated shot"));
  if (guns < size->fewest_guns || guns > size->most_guns)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The guns in a unit of this size must number from %1$d to %2$d"),
                        size->fewest_guns, size->most_guns);

  return TRUE;
}

static gboolean
check_unit (const MusterBattle *battle, const MusterCombatUnit *unit, GError **error)
{
  MusterBranch branch = muster_combat_unit_get_branch (unit);

  if (muster_variant_get_branch (muster_combat_unit_get_variant (unit)) != branch)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("These troops belong to another arm: %s"),
                        muster_term_get_label (muster_variant_terms[unit->variant]));
  if (!muster_combat_has_formation (battle, unit, unit->formation))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("These troops have no such formation: %s"),
                        muster_term_get_label (muster_formation_terms[unit->formation]));
  if (!muster_combat_is_on_field (battle, unit->x, unit->y))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("It is off the field"));
  if (unit->pistols_only && branch != MUSTER_BRANCH_HORSE)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Only cavalry carries pistols"));
  if (branch == MUSTER_BRANCH_GUNS &&
      (unit->traits[MUSTER_TRAIT_MARKSMEN] || unit->traits[MUSTER_TRAIT_FANATICAL]))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Gunners cannot be marksmen or fanatics"));
  if (branch == MUSTER_BRANCH_GUNS &&
      muster_combat_find_bar (battle, muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit)),
                              unit->formation) != MUSTER_N_TERRAINS)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Guns cannot stand on that ground"));

  return check_numbers (battle, unit, error);
}

static gboolean
check_structure (const MusterBattle *battle, const MusterCombatStructure *structure, GError **error)
{
  if (!muster_combat_is_on_field (battle, structure->patch.x, structure->patch.y))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("It is off the field"));

  return !structure->is_low ||
         muster_combat_get_tables (battle)->structures[structure->kind].low_cover > 0 ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("It cannot be of half height"));
}

gboolean
muster_combat_check_ready (const MusterBattle *battle, gconstpointer *culprit, GError **error)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    *culprit = unit;
    if (!check_unit (battle, unit, error))
      return muster_error_blame (error, unit->name);
  }

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    *culprit = structure;
    if (!check_structure (battle, structure, error))
      return muster_error_blame (error,
                                 muster_term_get_label (muster_structure_terms[structure->kind]));
  }

  return TRUE;
}
