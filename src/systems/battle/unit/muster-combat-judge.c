/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

/* The commander weighs many orders, so a reason is translated only if somebody wants it. */
#define REFUSE(...) (error != NULL && muster_fail (error, MUSTER_ERROR_REFUSED, __VA_ARGS__))

gboolean
muster_combat_refuse_nonsense (GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Unit combat has no such order"));
}

static gboolean
judge_target (const MusterBattle *battle,
              const MusterCombatUnit *unit,
              MusterAttack weapon,
              int target,
              GError **error)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  const MusterCombatUnit *enemy = muster_combat_lookup_unit (battle, target);
  const MusterCombatStructure *structure = muster_combat_lookup_structure (battle, target);

  if (enemy != NULL) {
    if (enemy->side == unit->side)
      /* Translators: in these refusals, %s is the name of a unit. */
      return REFUSE (_ ("%s is not an enemy"), enemy->name);

    return muster_combat_unit_is_on_field (enemy) ||
           REFUSE (_ ("%s is no longer on the field"), enemy->name);
  }

  if (structure == NULL)
    return muster_combat_refuse_nonsense (error);
  if (muster_combat_get_strength (battle, structure) == 0)
    return REFUSE (_ ("That structure is already a ruin"));
  if (weapon == MUSTER_ATTACK_MELEE && (tables->structures[structure->kind].fears_blades ||
                                        muster_combat_get_variant (battle, unit)->saps))
    return TRUE;
  if (weapon == MUSTER_ATTACK_SMALL_ARMS && tables->structures[structure->kind].fears_bullets)
    return TRUE;

  return tables->weapons[weapon].harms_structures ||
         REFUSE (_ ("That weapon cannot harm that structure"));
}

static gboolean
judge_weapon (const MusterBattle *battle,
              const MusterCombatUnit *unit,
              MusterAttack weapon,
              GError **error)
{
  const MusterVariantRules *variant = muster_combat_get_variant (battle, unit);

  if (!muster_combat_has_weapon (battle, unit, weapon))
    return REFUSE (_ ("%1$s has no such attack: %2$s"), unit->name,
                   muster_term_get_label (muster_attack_terms[weapon]));
  if (variant->only_skirmishes && unit->formation != MUSTER_FORMATION_SKIRMISH)
    return REFUSE (_ ("%s attacks only in Skirmish"), unit->name);
  if (weapon == MUSTER_ATTACK_MELEE)
    return TRUE;
  if (unit->formation == MUSTER_FORMATION_HAULED)
    return REFUSE (_ ("%s must unlimber before it can fire"), unit->name);
  if (unit->reloading > 0)
    return REFUSE (g_dngettext (GETTEXT_PACKAGE, "%1$s needs %2$d more round to reload",
                                "%1$s needs %2$d more rounds to reload", unit->reloading),
                   unit->name, unit->reloading);
  if (weapon == MUSTER_ATTACK_GRENADES && unit->has_thrown_grenades)
    return REFUSE (_ ("%s has thrown its grenades"), unit->name);
  if (weapon == MUSTER_ATTACK_SMALL_ARMS && variant->magazine > 0 &&
      unit->volleys >= variant->magazine)
    return REFUSE (_ ("%s has emptied its magazines"), unit->name);
  if ((weapon == MUSTER_ATTACK_HEATED_BALL || weapon == MUSTER_ATTACK_ARCED_HEATED_BALL) &&
      !unit->has_heated_shot)
    return REFUSE (_ ("%s has no heated shot ready"), unit->name);

  return TRUE;
}

/* Some shot must be aimed at a structure rather than at what it hides. */
static gboolean
judge_shelter (const MusterBattle *battle,
               const MusterCombatUnit *unit,
               MusterAttack weapon,
               int target,
               GError **error)
{
  const MusterAttackRules *shot = &muster_combat_get_tables (battle)->weapons[weapon];
  const MusterCombatUnit *enemy = muster_combat_lookup_unit (battle, target);
  const MusterCombatStructure *shelter;

  if (enemy ? weapon < MUSTER_ATTACK_BALL || shot->reaches_occupants : shot->is_arced)
    return TRUE;

  shelter = muster_combat_find_shelter (battle, unit, weapon, target);
  if (shelter == NULL || muster_combat_get_strength (battle, shelter) == 0)
    return TRUE;
  if (enemy == NULL)
    return REFUSE (_ ("Another structure is in the way: %s"),
                   muster_term_get_label (muster_structure_terms[shelter->kind]));

  return REFUSE (_ ("%s is in cover. Fire at the structure, or use grape, canister or arced ball"),
                 enemy->name);
}

static gboolean
judge_line_of_fire (const MusterBattle *battle,
                    const MusterCombatUnit *unit,
                    MusterAttack weapon,
                    int target,
                    GError **error)
{
  const MusterAttackRules *shot = &muster_combat_get_tables (battle)->weapons[weapon];
  MusterPatch patch = muster_combat_get_target_patch (battle, target);
  MusterSpot mark = muster_patch_get_nearest (&patch, MUSTER_SPOT_OF (unit));

  if (shot->is_ahead_only && !muster_combat_is_ahead (battle, unit, target))
    return REFUSE (_ ("%s can fire that shot only straight ahead"), unit->name);
  if (shot->is_arced)
    return TRUE;

  MUSTER_FOR_EACH_COMBAT_UNIT (other, battle) {
    MusterPatch footprint = muster_combat_get_footprint (battle, other);

    if (other != unit && other->side == unit->side && muster_combat_unit_is_on_field (other) &&
        muster_patch_is_crossed (&footprint, MUSTER_SPOT_OF (unit), mark))
      return REFUSE (_ ("%s is in the line of fire"), other->name);
  }

  return TRUE;
}

gboolean
muster_combat_judge_attack (const MusterBattle *battle,
                            const MusterCombatUnit *unit,
                            MusterAttack weapon,
                            int target,
                            GError **error)
{
  MusterRange range = muster_combat_get_range (battle, unit, weapon);
  int gap;

  if (!judge_weapon (battle, unit, weapon, error) ||
      !judge_target (battle, unit, weapon, target, error))
    return FALSE;
  if (weapon == MUSTER_ATTACK_MELEE)
    return muster_combat_touches (battle, unit, target) ||
           REFUSE (_ ("%s is not in contact with that target"), unit->name);

  gap = muster_combat_get_gap (battle, unit, target);
  if (gap < range.shortest || gap > range.longest)
    return REFUSE (_ ("The target is %1$d ft away, and the range is %2$d to %3$d ft"), gap,
                   range.shortest, range.longest);
  if (weapon != MUSTER_ATTACK_CANISTER && muster_combat_is_engaged (battle, unit))
    return REFUSE (_ ("%s is fighting hand to hand"), unit->name);

  return judge_shelter (battle, unit, weapon, target, error) &&
         (weapon < MUSTER_ATTACK_BALL || judge_line_of_fire (battle, unit, weapon, target, error));
}

static gboolean
judge_targets (const MusterBattle *battle,
               const MusterCombatUnit *unit,
               const int *values,
               GError **error)
{
  int n_targets = values[1], most = muster_combat_get_size (battle, unit)->n_targets;
  const int *targets = values + 2;

  if ((guint) values[0] >= MUSTER_N_ATTACKS || n_targets < 1)
    return muster_combat_refuse_nonsense (error);
  if (values[0] == MUSTER_ATTACK_GRENADES)
    most = 1;
  if (n_targets > most)
    return REFUSE (g_dngettext (GETTEXT_PACKAGE, "%1$s can attack only %2$d target at a time",
                                "%1$s can attack only %2$d targets at a time", most),
                   unit->name, most);

  for (int i = 0; i < n_targets; i++) {
    if (!muster_combat_judge_attack (battle, unit, values[0], targets[i], error))
      return FALSE;

    for (int earlier = 0; earlier < i; earlier++)
      if (targets[earlier] == targets[i])
        return REFUSE (_ ("One attack cannot have the same target twice"));
  }

  return TRUE;
}

static gboolean
refuse_obstacle (const MusterCombatUnit *unit,
                 const MusterCombatStructure *obstacle,
                 GError **error)
{
  return REFUSE (_ ("%1$s must go round that structure: %2$s"), unit->name,
                 muster_term_get_label (muster_structure_terms[obstacle->kind]));
}

static gboolean
judge_move (const MusterBattle *battle,
            const MusterCombatUnit *unit,
            const MusterBattleAction *order,
            GError **error)
{
  MusterMarch march;

  if (order->values[2] < MUSTER_FACE_THE_WAY || order->values[2] > 359)
    return muster_combat_refuse_nonsense (error);
  if (order->verb == MUSTER_COMBAT_VERB_GALLOP &&
      muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_HORSE)
    return REFUSE (_ ("Only cavalry can gallop"));
  if (!muster_combat_is_on_field (battle, order->values[0], order->values[1]))
    return REFUSE (_ ("That is off the field"));

  march = muster_combat_plan_march (battle, order);
  if (march.end.x != unit->x || march.end.y != unit->y || march.end.facing != unit->facing)
    return TRUE;
  if (march.obstacle != NULL)
    return refuse_obstacle (unit, march.obstacle, error);
  if (order->values[0] == unit->x && order->values[1] == unit->y)
    return REFUSE (_ ("%s is already there"), unit->name);

  return march.is_barred ? REFUSE (_ ("Guns cannot cross that ground"))
                         : REFUSE (_ ("The enemy bars the way of %s"), unit->name);
}

static gboolean
judge_assault (const MusterBattle *battle,
               const MusterCombatUnit *unit,
               const MusterBattleAction *order,
               GError **error)
{
  MusterMarch march;

  if (!judge_weapon (battle, unit, MUSTER_ATTACK_MELEE, error) ||
      !judge_target (battle, unit, MUSTER_ATTACK_MELEE, order->values[0], error))
    return FALSE;

  march = muster_combat_plan_march (battle, order);

  return march.obstacle == NULL || march.end.x != unit->x || march.end.y != unit->y ||
         refuse_obstacle (unit, march.obstacle, error);
}

static gboolean
judge_charge (const MusterBattle *battle,
              const MusterCombatUnit *unit,
              const MusterBattleAction *order,
              GError **error)
{
  const char *bar;

  if (muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_HORSE ||
      (unit->formation != MUSTER_FORMATION_LINE && unit->formation != MUSTER_FORMATION_WEDGE))
    return REFUSE (_ ("Only cavalry in Line or Wedge can charge"));
  if (muster_combat_lookup_unit (battle, order->values[0]) == NULL)
    return REFUSE (_ ("Only a unit can be charged"));
  if (!judge_target (battle, unit, MUSTER_ATTACK_MELEE, order->values[0], error))
    return FALSE;
  if (muster_combat_is_engaged (battle, unit) ||
      muster_combat_get_gap (battle, unit, order->values[0]) <=
        muster_combat_get_reach (battle, unit, FALSE))
    return REFUSE (_ ("%s is too close to the enemy to reach a gallop"), unit->name);

  bar = muster_combat_find_charge_bar (battle, unit, order->values[0]);

  return bar == NULL || REFUSE (_ ("%1$s cannot charge over that ground: %2$s"), unit->name,
                                muster_term_get_label (bar));
}

static gboolean
judge_formation (const MusterBattle *battle,
                 const MusterCombatUnit *unit,
                 int formation,
                 GError **error)
{
  MusterTerrain bar;

  if ((guint) formation >= MUSTER_N_FORMATIONS)
    return muster_combat_refuse_nonsense (error);
  if (!muster_combat_has_formation (battle, unit, formation))
    return REFUSE (_ ("%1$s has no such formation: %2$s"), unit->name,
                   muster_term_get_label (muster_formation_terms[formation]));
  if (unit->formation == (MusterFormation) formation)
    return REFUSE (_ ("%s is already in that formation"), unit->name);

  bar = muster_combat_find_bar (battle, muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit)),
                                formation);

  return bar == MUSTER_N_TERRAINS || REFUSE (_ ("That formation is barred here: %s"),
                                             muster_term_get_label (muster_terrain_get_term (bar)));
}

gboolean
muster_combat_judge_order (const MusterBattle *battle,
                           const MusterBattleAction *order,
                           GError **error)
{
  const MusterCombatUnit *unit = muster_combat_get_unit (battle, order->unit);

  switch (order->verb) {
  case MUSTER_COMBAT_VERB_HOLD:
    return TRUE;
  case MUSTER_COMBAT_VERB_MOVE:
  case MUSTER_COMBAT_VERB_GALLOP:
    return judge_move (battle, unit, order, error);
  case MUSTER_COMBAT_VERB_CHARGE:
    return judge_charge (battle, unit, order, error);
  case MUSTER_COMBAT_VERB_ASSAULT:
    return judge_assault (battle, unit, order, error);
  case MUSTER_COMBAT_VERB_ATTACK:
    return judge_targets (battle, unit, order->values, error);
  case MUSTER_COMBAT_VERB_FORM:
    return judge_formation (battle, unit, order->values[0], error);
  case MUSTER_COMBAT_VERB_SET_BAYONETS:
    if (muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_FOOT)
      return REFUSE (_ ("Only infantry has bayonets"));
    return !unit->has_set_bayonets || REFUSE (_ ("%s has already set bayonets"), unit->name);
  case MUSTER_COMBAT_VERB_HEAT_SHOT:
    if (!muster_combat_has_weapon (battle, unit, MUSTER_ATTACK_ARCED_HEATED_BALL))
      return REFUSE (_ ("%s has no shot to heat"), unit->name);
    return (!unit->has_heated_shot && unit->heating == 0) ||
           REFUSE (_ ("%s already has shot in the furnace"), unit->name);
  case MUSTER_COMBAT_VERB_DISSOLVE:
    if (muster_combat_get_n_units (battle) + muster_combat_get_n_parts (battle, unit) >
        MUSTER_MAX_BATTLE_PARTS)
      return REFUSE (_ ("The battle has no room for more units"));
    return muster_combat_get_size (battle, unit)->dissolve_rounds > 0 ||
           REFUSE (_ ("%s cannot be dissolved"), unit->name);
  default:
    return muster_combat_refuse_nonsense (error);
  }
}
