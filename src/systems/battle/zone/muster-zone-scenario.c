/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-private.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

#define MIDDLING_COMMANDER 3
#define MEN_IN_NEW_UNIT 500
#define ONE_IN_RESERVE_OF 5

void
muster_zone_lay_out (MusterBattle *battle)
{
  muster_battle_add_part (battle, &muster_zone_field_type);
  for (int i = 0; i < MUSTER_N_ZONES; i++)
    muster_battle_add_part (battle, &muster_zone_type);

  for (int i = 0; i < MUSTER_N_SIDES; i++) {
    MusterZoneArmy *army = muster_battle_add_part (battle, &muster_zone_army_type);

    army->commander = MIDDLING_COMMANDER;
  }
}

MusterZoneUnit *
muster_zone_add_unit (MusterBattle *battle, MusterSide side, MusterBox box)
{
  MusterZoneUnit *unit = muster_battle_add_part (battle, &muster_zone_unit_type);
  g_autofree char *name = g_strdup_printf (_ ("Unit %d"), muster_zone_get_n_units (battle));

  unit->name = muster_pool_intern (battle->pool, name);
  unit->side = side;
  unit->box = box;
  unit->troop_class = MUSTER_CLASS_MI;
  unit->grade = MUSTER_GRADE_C;
  unit->men = MEN_IN_NEW_UNIT;
  unit->missiles = MUSTER_MISSILES_FIREARMS;

  return unit;
}

/* Horse to a wing and foot to any zone, whichever is weakest. */
static MusterBox
choose_zone (const double *strengths, gboolean is_horse)
{
  MusterBox wing =
    strengths[MUSTER_BOX_RIGHT] < strengths[MUSTER_BOX_LEFT] ? MUSTER_BOX_RIGHT : MUSTER_BOX_LEFT;

  return is_horse || strengths[wing] < strengths[MUSTER_BOX_CENTRE] ? wing : MUSTER_BOX_CENTRE;
}

void
muster_zone_enlist (MusterBattle *battle, MusterSide side, const MusterLevy *levy)
{
  double strengths[MUSTER_N_BOXES] = { 0 };
  int n_placed = 0;

  for (int i = muster_zone_get_n_units (battle) - 1; i >= 0; i--)
    if (muster_zone_get_unit (battle, i)->side == side)
      muster_battle_remove_part (battle, &muster_zone_unit_type, i);

  muster_zone_get_army (battle, side)->commander = CLAMP (levy->commander, 1, MUSTER_MAX_COMMANDER);
  muster_zone_get_army (battle, side)->circumstances[MUSTER_CIRCUMSTANCE_AMBUSH] = FALSE;

  /* The horse goes first, so that the foot can even out the line. */
  for (int is_horse = TRUE; is_horse >= FALSE; is_horse--) {
    for (int i = 0; i < levy->n_contingents; i++) {
      const MusterContingent *troops = &levy->contingents[i];
      MusterZoneUnit *unit;

      if (muster_class_is_cavalry (troops->troop_class) != is_horse)
        continue;

      unit = muster_zone_add_unit (battle, side,
                                   ++n_placed % ONE_IN_RESERVE_OF == 0
                                     ? MUSTER_BOX_RESERVE_1
                                     : choose_zone (strengths, is_horse));
      unit->name = troops->name;
      unit->regiment = troops->regiment;
      unit->troop_class = troops->troop_class;
      unit->grade = troops->grade;
      unit->training = troops->training;
      unit->men = troops->men;
      unit->missiles =
        troops->arm == MUSTER_ARM_CAVALRY ? MUSTER_MISSILES_NONE : MUSTER_MISSILES_FIREARMS;
      strengths[unit->box] += muster_zone_get_value (battle, unit);
    }
  }
}

static gboolean
check_count (const MusterBattle *battle,
             const MusterRecordType *type,
             int wanted,
             gconstpointer *culprit,
             GError **error)
{
  int found = (int) muster_battle_get_parts (battle, type)->len;

  if (found > wanted)
    *culprit = muster_battle_lookup_part (battle, type, wanted);

  return found == wanted || muster_fail (error, MUSTER_ERROR_INVALID,
                                         _ ("A zone battle needs exactly %1$d of <%2$s>, not %3$d"),
                                         wanted, type->name, found);
}

static gboolean
is_sound (const MusterZoneUnit *unit)
{
  gboolean needs_zone = unit->flanking || unit->order == MUSTER_ZONE_ORDER_CHARGE;

  if (needs_zone && !(muster_box_is_front (unit->box) &&
                      muster_box_is_front (muster_zone_unit_get_target (unit))))
    return FALSE;

  return muster_zone_unit_get_standing (unit) >= (unit->box == MUSTER_BOX_GONE ? 0 : 1);
}

gboolean
muster_zone_check (const MusterBattle *battle, gconstpointer *culprit, GError **error)
{
  if (!check_count (battle, &muster_zone_field_type, 1, culprit, error) ||
      !check_count (battle, &muster_zone_type, MUSTER_N_ZONES, culprit, error) ||
      !check_count (battle, &muster_zone_army_type, MUSTER_N_SIDES, culprit, error))
    return FALSE;

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    *culprit = unit;
    if (!is_sound (unit))
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("The losses or the orders of %s are impossible"), unit->name);
  }

  return TRUE;
}

static gboolean
check_unit (const MusterBattle *battle, const MusterZoneUnit *unit, GError **error)
{
  gboolean is_horse = muster_class_is_cavalry (unit->troop_class);

  if (unit->pressed > unit->men)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("It has more wounded men in the ranks than it has men"));
  if (is_horse && (unit->pikes || unit->forms_square))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Cavalry cannot carry pikes or form square"));
  if (!is_horse && (unit->lances || unit->chivalry))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Only cavalry can carry lances or count as chivalry"));
  if (muster_zone_get_field (battle)->night_attack && unit->side == MUSTER_SIDE_ATTACKER &&
      unit->training == MUSTER_TRAINING_IRREGULAR && !unit->night_trained)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Irregulars cannot attack at night unless they are trained to"));

  return muster_zone_judge_placing (unit, unit->box, error);
}

static gboolean
check_army (const MusterBattle *battle, MusterSide side, GError **error)
{
  gboolean has_front = FALSE, has_woods = FALSE, has_foresters = FALSE;

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    has_front |= unit->side == side && muster_box_is_front (unit->box);
    has_foresters |= unit->side == side && unit->foresters;
  }

  for (MusterBox zone = 0; zone < MUSTER_N_ZONES; zone++) {
    MusterGround ground = muster_zone_get_zone (battle, zone)->ground;

    has_woods |= ground == MUSTER_GROUND_WOODS || ground == MUSTER_GROUND_FOREST;
  }

  if (!has_front)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("At least one unit must start in a front zone"));
  if (muster_zone_get_army (battle, side)->circumstances[MUSTER_CIRCUMSTANCE_AMBUSH] &&
      !(has_woods && has_foresters))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("An ambush needs woods or forest, and a unit of forester scouts"));

  return TRUE;
}

static gboolean
check_builder (const MusterBattle *battle,
               const MusterZoneUnit *unit,
               MusterWorks works,
               GError **error)
{
  const MusterZoneArmy *army = muster_zone_get_army (battle, unit->side);
  const MusterTable *table = muster_ruleset_get_table (battle->rules, "zone-works");
  int row = muster_table_get_row (table, muster_works_terms[works]);
  gboolean is_regular = unit->training == MUSTER_TRAINING_REGULAR;
  gboolean is_picked = unit->elite || (is_regular && unit->grade == MUSTER_GRADE_A);
  const char *column = is_regular ? "regular-hours" : "other-hours";
  int hours = muster_table_get_int (table, row, column);

  if (muster_table_get_word (table, row, column) == NULL ||
      (muster_table_get_int (table, row, "elite") && !is_picked))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The troops in this zone are not good enough to build them"));
  if (!army->artificer &&
      muster_table_get_int (table, row, is_regular ? "regular-artificer" : "other-artificer"))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The army needs an artificer to build them"));

  return army->hours >= hours ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      g_dngettext (GETTEXT_PACKAGE, "The army needs %d hour to build them",
                                   "The army needs %d hours to build them", hours),
                      hours);
}

/* Any one unit in the zone may have built its works. */
static gboolean
check_works (const MusterBattle *battle, MusterSide side, MusterBox zone, GError **error)
{
  MusterWorks works = muster_zone_get_zone (battle, zone)->works[side];
  const MusterZoneUnit *best = NULL;

  if (works == MUSTER_WORKS_NONE)
    return TRUE;
  if (muster_works_are_camp (works) && side == MUSTER_SIDE_ATTACKER)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Only the defender can fight from a camp"));

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->side != side || unit->box != zone)
      continue;
    if (check_builder (battle, unit, works, NULL))
      return TRUE;
    if (best == NULL || unit->training < best->training)
      best = unit;
  }

  return best
           ? check_builder (battle, best, works, error)
           : muster_fail (error, MUSTER_ERROR_INVALID, _ ("No unit is in this zone to build them"));
}

static gboolean
check_zone (const MusterBattle *battle, MusterBox zone, GError **error)
{
  const MusterZone *place = muster_zone_get_zone (battle, zone);

  if (place->high_ground[MUSTER_SIDE_ATTACKER] && place->high_ground[MUSTER_SIDE_DEFENDER])
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Only one side can be on the higher ground"));

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (!check_works (battle, side, zone, error))
      return muster_error_blame (error,
                                 muster_term_get_label (muster_works_terms[place->works[side]]));

  return TRUE;
}

gboolean
muster_zone_check_ready (const MusterBattle *battle, gconstpointer *culprit, GError **error)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    *culprit = unit;
    if (!check_unit (battle, unit, error))
      return muster_error_blame (error, unit->name);
  }

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    *culprit = muster_zone_get_army (battle, side);
    if (!check_army (battle, side, error))
      return muster_error_blame (error, battle->head.side_names[side]);
  }

  for (MusterBox zone = 0; zone < MUSTER_N_ZONES; zone++) {
    *culprit = muster_zone_get_zone (battle, zone);
    if (!check_zone (battle, zone, error))
      return muster_error_blame (error, muster_term_get_label (muster_box_terms[zone]));
  }

  return TRUE;
}
