/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <glib/gi18n-lib.h>

#define USUAL_WIDTH 2400
#define USUAL_DEPTH 1600
#define USUAL_AREA_WIDTH 400
#define USUAL_AREA_DEPTH 300

/* How a levy is drawn up, in feet. */
#define INTERVAL 30
#define BETWEEN_RANKS 150
#define UNITS_IN_RANK 6

void
muster_combat_lay_out (MusterBattle *battle)
{
  MusterCombatField *field = muster_battle_add_part (battle, &muster_combat_field_type);

  field->width = USUAL_WIDTH;
  field->depth = USUAL_DEPTH;
}

void
muster_combat_set_patch (MusterBattle *battle, gpointer part, MusterPatch patch)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  const MusterRecordType *type = ((MusterRecord *) part)->type;

  patch = (MusterPatch){ CLAMP (patch.x, 0, field->width), CLAMP (patch.y, 0, field->depth),
                         patch.facing, CLAMP (patch.width, 1, MUSTER_LARGEST_FIELD),
                         CLAMP (patch.depth, 1, MUSTER_LARGEST_FIELD) };

  if (type == &muster_combat_area_type) {
    ((MusterCombatArea *) part)->patch = patch;
  } else if (type == &muster_combat_structure_type) {
    ((MusterCombatStructure *) part)->patch = patch;
  } else {
    ((MusterCombatUnit *) part)->x = patch.x;
    ((MusterCombatUnit *) part)->y = patch.y;
    ((MusterCombatUnit *) part)->facing = patch.facing;
  }
}

void
muster_combat_place (MusterBattle *battle, gpointer part, int x, int y)
{
  MusterPatch patch = muster_combat_get_patch (battle, part);

  patch.x = x;
  patch.y = y;
  muster_combat_set_patch (battle, part, patch);
}

MusterPatch
muster_combat_get_patch (const MusterBattle *battle, gconstpointer part)
{
  const MusterRecordType *type = ((const MusterRecord *) part)->type;

  if (type == &muster_combat_unit_type)
    return muster_combat_get_footprint (battle, part);

  return type == &muster_combat_area_type ? ((const MusterCombatArea *) part)->patch
                                          : ((const MusterCombatStructure *) part)->patch;
}

static double
get_distance (const MusterBattle *battle, const MusterRecord *part, MusterSpot spot)
{
  MusterPatch patch = muster_combat_get_patch (battle, part);

  if (part->type == &muster_combat_unit_type &&
      !muster_combat_unit_is_on_field ((const MusterCombatUnit *) part))
    return G_MAXDOUBLE;
  if (part->type == &muster_combat_area_type && ((const MusterCombatArea *) part)->is_round)
    return muster_patch_ellipse_contains (&patch, spot) ? 0 : G_MAXDOUBLE;

  return muster_patch_contains (&patch, spot)
           ? 0
           : muster_spot_get_distance (spot, muster_patch_get_nearest (&patch, spot));
}

/* Keeps any part of @kind that is within @slack, which then shrinks to its distance. */
static void
pick_among (const MusterBattle *battle,
            int kind,
            MusterSpot spot,
            double *slack,
            const MusterRecordType **found,
            int *index)
{
  const MusterRecordType *type = battle->system->part_types[kind];

  for (int i = 0; i < (int) battle->parts[kind]->len; i++) {
    double distance = get_distance (battle, muster_battle_lookup_part (battle, type, i), spot);

    if (distance <= *slack) {
      *slack = distance;
      *found = type;
      *index = i;
    }
  }
}

const MusterRecordType *
muster_combat_pick (const MusterBattle *battle, MusterSpot spot, double slack, int *index)
{
  const MusterRecordType *found = NULL;

  /* Of two that are as near, the one that is drawn later lies on top. */
  for (int kind = MUSTER_COMBAT_PART_STRUCTURE; kind <= MUSTER_COMBAT_PART_UNIT; kind++)
    pick_among (battle, kind, spot, &slack, &found, index);
  if (found == NULL)
    pick_among (battle, MUSTER_COMBAT_PART_AREA, spot, &slack, &found, index);

  return found;
}

void
muster_combat_set_size (MusterBattle *battle, MusterCombatUnit *unit, MusterSize size)
{
  const MusterSizeRules *rules = &muster_combat_get_tables (battle)->sizes[size];
  MusterBranch branch = muster_size_get_branch (size);

  if (branch != muster_combat_unit_get_branch (unit)) {
    unit->variant = MUSTER_VARIANT_USUAL;
    unit->formation =
      branch == MUSTER_BRANCH_GUNS ? MUSTER_FORMATION_UNLIMBERED : MUSTER_FORMATION_LINE;
    unit->pistols_only = unit->mortars = unit->has_heated_shot = FALSE;
    unit->traits[MUSTER_TRAIT_MARKSMEN] = unit->traits[MUSTER_TRAIT_FANATICAL] = FALSE;
  }

  if (size != unit->size)
    unit->guns = unit->hit_points = 0;
  if (unit->men < MAX (rules->fewest_men, 1) || unit->men > rules->most_men)
    unit->men = (rules->fewest_men + rules->most_men + 1) / 2;
  unit->size = size;
}

void
muster_combat_refit (MusterBattle *battle, gpointer part, gconstpointer before)
{
  const MusterRecordType *type = ((MusterRecord *) part)->type;

  if (type == &muster_combat_unit_type) {
    MusterCombatUnit *unit = part;
    MusterSize size = unit->size;

    unit->size = ((const MusterCombatUnit *) before)->size;
    if (size != unit->size)
      muster_combat_set_size (battle, unit, size);
  } else if (type == &muster_combat_structure_type) {
    MusterCombatStructure *structure = part;
    const MusterStructureRules *rules =
      &muster_combat_get_tables (battle)->structures[structure->kind];

    if (structure->kind != ((const MusterCombatStructure *) before)->kind) {
      structure->patch.width = rules->section > 0 ? structure->patch.width : rules->width;
      structure->patch.depth = rules->depth;
      structure->is_low &= rules->low_cover > 0;
    }
  }
}

MusterCombatUnit *
muster_combat_add_unit (MusterBattle *battle, MusterSide side, MusterSize size, int x, int y)
{
  MusterCombatUnit *unit = muster_battle_add_part (battle, &muster_combat_unit_type);
  g_autofree char *name = g_strdup_printf (_ ("Unit %d"), muster_combat_get_n_units (battle));

  unit->name = muster_pool_intern (battle->pool, name);
  unit->side = side;
  unit->facing = side == MUSTER_SIDE_ATTACKER ? 0 : 180;
  muster_combat_set_size (battle, unit, size);
  muster_combat_place (battle, unit, x, y);

  return unit;
}

MusterCombatArea *
muster_combat_add_area (MusterBattle *battle, MusterTerrain terrain, int x, int y)
{
  MusterCombatArea *area = muster_battle_add_part (battle, &muster_combat_area_type);

  area->terrain = terrain;
  area->patch = (MusterPatch){ .width = USUAL_AREA_WIDTH, .depth = USUAL_AREA_DEPTH };
  area->is_round = TRUE;
  muster_combat_place (battle, area, x, y);

  return area;
}

MusterCombatStructure *
muster_combat_add_structure (MusterBattle *battle, int kind, int x, int y)
{
  const MusterStructureRules *rules = &muster_combat_get_tables (battle)->structures[kind];
  MusterCombatStructure *structure = muster_battle_add_part (battle, &muster_combat_structure_type);

  structure->kind = kind;
  structure->patch = (MusterPatch){ .width = rules->width, .depth = rules->depth };
  muster_combat_place (battle, structure, x, y);

  return structure;
}

/* @unit is number @n of the @n_units that @troops make. */
static void
appoint_officer (MusterCombatUnit *unit, const MusterContingent *troops, int n, int n_units)
{
  int n_companies = G_N_ELEMENTS (troops->companies);
  const MusterCompany *company = &troops->companies[n * n_companies / n_units];

  unit->charisma = CLAMP (company->name ? company->charisma : troops->charisma, 0, 99);
  unit->player_officer = company->is_players;
  if (company->name != NULL && n_units == n_companies)
    unit->name = company->name;
}

/* Raises one unit for each company, or more if no size holds so many men. */
static void
enlist_contingent (MusterBattle *battle, MusterSide side, const MusterContingent *troops)
{
  const MusterSizeRules *sizes = muster_combat_get_tables (battle)->sizes;
  gboolean is_horse = muster_class_is_cavalry (troops->troop_class);
  MusterSize size = is_horse ? MUSTER_SIZE_SQUADRON : MUSTER_SIZE_BATTALION;
  int n_units = CLAMP (troops->n_companies, 1, MAX (troops->men, 1));

  while (!muster_size_is_smallest (size) && troops->men / n_units < sizes[size].fewest_men)
    size++;
  n_units = MAX (n_units, (troops->men + sizes[size].most_men - 1) / sizes[size].most_men);

  for (int n = 0; n < MIN (n_units, troops->men); n++) {
    MusterCombatUnit *unit = muster_combat_add_unit (battle, side, size, 0, 0);
    /* Translators: a company of a regiment, as in "Picardie 2". */
    g_autofree char *name = g_strdup_printf (C_ ("company", "%1$s %2$d"), troops->name, n + 1);
    int men = troops->men / n_units + (n < troops->men % n_units ? 1 : 0);
    int hit_points = muster_combat_get_full_hit_points (battle, unit) * men / unit->men;

    unit->name = n_units > 1 ? muster_pool_intern (battle->pool, name) : troops->name;
    unit->regiment = troops->regiment;
    unit->hit_points = MAX (hit_points, 1);
    unit->men = men;
    appoint_officer (unit, troops, n, n_units);
    unit->traits[MUSTER_TRAIT_SEASONED] = troops->grade == MUSTER_GRADE_A;
    unit->traits[MUSTER_TRAIT_FANATICAL] = troops->grade == MUSTER_GRADE_B;
    unit->traits[MUSTER_TRAIT_POORLY_EQUIPPED] = troops->training == MUSTER_TRAINING_IRREGULAR;
    if (troops->troop_class >= MUSTER_CLASS_AC)
      unit->variant = MUSTER_VARIANT_CUIRASSIERS;
    else if (troops->troop_class == MUSTER_CLASS_LC)
      unit->variant = MUSTER_VARIANT_HORSE_CHASSEURS;
  }
}

/* The attacker stands at the bottom of the field. Ranks behind the first are the reserve. */
static void
draw_up (MusterBattle *battle, MusterSide side, int first)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  int n_units = muster_combat_get_n_units (battle) - first;

  for (int n = 0; n < n_units; n++) {
    MusterCombatUnit *unit = muster_combat_get_unit (battle, first + n);
    int rank = n / UNITS_IN_RANK;
    int n_abreast = MIN (n_units - rank * UNITS_IN_RANK, UNITS_IN_RANK);
    int pitch = muster_combat_get_footprint (battle, unit).width + INTERVAL;
    int back = field->depth / 3 + rank * BETWEEN_RANKS;

    unit->in_reserve = rank > 0;
    muster_combat_place (battle, unit,
                         (field->width + (2 * (n % UNITS_IN_RANK) + 1 - n_abreast) * pitch) / 2,
                         field->depth / 2 + (side == MUSTER_SIDE_ATTACKER ? back : -back));
  }
}

void
muster_combat_enlist (MusterBattle *battle, MusterSide side, const MusterLevy *levy)
{
  int first;

  for (int i = muster_combat_get_n_units (battle) - 1; i >= 0; i--)
    if (muster_combat_get_unit (battle, i)->side == side)
      muster_battle_remove_part (battle, &muster_combat_unit_type, i);

  first = muster_combat_get_n_units (battle);
  for (int i = 0; i < levy->n_contingents; i++)
    enlist_contingent (battle, side, &levy->contingents[i]);
  draw_up (battle, side, first);
}
