/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army.h"

#include <glib/gi18n-lib.h>

const char *const muster_level_terms[] = { "france",   "army",      "division", "brigade",
                                           "regiment", "battalion", "company",  NULL };
const char *const muster_arm_terms[] = { "infantry", "cavalry", "dragoons", NULL };
const char *const muster_deployment_terms[] = { "assault", "defence", "field", "siege", NULL };
const char *const muster_target_columns[] = { "death", "mention", "promotion", "loot", NULL };

const char *const muster_march_terms[] = { "1-2-3", "1-3-2", "2-1-3", "2-3-1",
                                           "3-1-2", "3-2-1", NULL };

#define PUBLIC MUSTER_FIELD_PUBLIC
#define EDITABLE (PUBLIC | MUSTER_FIELD_EDITABLE)
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterUnitData, __VA_ARGS__)

static const MusterField unit_fields[] = {
  FIELD (CHOICE, "level", level, PUBLIC, .choices = muster_level_terms),
  FIELD (NUMBER, "number", number, PUBLIC, .min = 1, .max = 9999),
  FIELD (TEXT, "name", name, EDITABLE),
  FIELD (WORD, "parent", parent, PUBLIC, .refers_to = "unit"),
  FIELD (FLAG, "disbanded", disbanded, PUBLIC),
  FIELD (NUMBER, "force", force[MUSTER_SEASON_THIS], PUBLIC, .max = MUSTER_N_FORCES),
  FIELD (NUMBER, "next-force", force[MUSTER_SEASON_NEXT], PUBLIC, .max = MUSTER_N_FORCES),
  FIELD (FLAG, "standing-brigade", is_standing, EDITABLE),
  FIELD (WORD, "brigade", brigade[MUSTER_SEASON_THIS], PUBLIC, .refers_to = "unit"),
  FIELD (WORD, "next-brigade", brigade[MUSTER_SEASON_NEXT], PUBLIC, .refers_to = "unit"),
  FIELD (WORD, "pattern", pattern, EDITABLE),
  FIELD (CHOICE, "arm", arm, EDITABLE, .choices = muster_arm_terms),
  FIELD (CHOICE, "weapon", weapon, EDITABLE, .choices = muster_weapon_terms),
  FIELD (FLAG, "frontier", frontier, PUBLIC),
  FIELD (WORD, "rival", rival, EDITABLE, .refers_to = "unit"),
  FIELD (WORD, "coat", coat, EDITABLE | MUSTER_FIELD_COLOUR),
  FIELD (WORD, "facings", facings, EDITABLE | MUSTER_FIELD_COLOUR),
  FIELD (NUMBER, "coffers", coffers, EDITABLE | MUSTER_FIELD_ADDITIVE, 0, MUSTER_MAX_AMOUNT),
  FIELD (FLAG, "closed", closed, EDITABLE),
  FIELD (NUMBER, "death-shift", shifts[MUSTER_TARGET_DEATH], EDITABLE, -20, 20),
  FIELD (NUMBER, "mention-shift", shifts[MUSTER_TARGET_MENTION], EDITABLE, -20, 20),
  FIELD (NUMBER, "promotion-shift", shifts[MUSTER_TARGET_PROMOTION], EDITABLE, -20, 20),
  FIELD (NUMBER, "loot-shift", shifts[MUSTER_TARGET_LOOT], EDITABLE, -20, 20),
  FIELD (NUMBER, "battalions-home", battalions_home, EDITABLE, 0, MUSTER_N_BATTALIONS - 1),
  FIELD (CHOICE, "march", march, EDITABLE, .choices = muster_march_terms),
  FIELD (NUMBER, "establishment", establishment, EDITABLE, 0, MUSTER_MAX_MEN),
  FIELD (CHOICE, "class", troop_class, EDITABLE, .choices = muster_class_terms),
  FIELD (CHOICE, "grade", grade, EDITABLE, .choices = muster_grade_terms),
  FIELD (CHOICE, "training", training, EDITABLE, .choices = muster_training_terms),
  FIELD (NUMBER, "men-wanting", wanting, EDITABLE | MUSTER_FIELD_ADDITIVE, 0, MUSTER_MAX_MEN),
  FIELD (NUMBER, "men-wounded", wounded, PUBLIC, .max = MUSTER_MAX_MEN),
  FIELD (NUMBER, "invalids-due", invalids[0], PUBLIC, .max = MUSTER_MAX_MEN),
  FIELD (NUMBER, "invalids-due-in-one", invalids[1], PUBLIC, .max = MUSTER_MAX_MEN),
  FIELD (NUMBER, "invalids-due-in-two", invalids[2], PUBLIC, .max = MUSTER_MAX_MEN),
  FIELD (NUMBER, "invalids-due-in-three", invalids[3], PUBLIC, .max = MUSTER_MAX_MEN),
  FIELD (NUMBER,
         "next-battalions-home",
         next_battalions_home,
         PUBLIC,
         .max = MUSTER_N_BATTALIONS - 1),
  FIELD (CHOICE, "next-march", next_march, PUBLIC, .choices = muster_march_terms),
  FIELD (WORD, "relief", relief, PUBLIC, .refers_to = "unit"),
  FIELD (FLAG, "padding", is_padding, PUBLIC),
  FIELD (MONTH, "marched", marched, PUBLIC),
  FIELD (NUMBER, "result", result, PUBLIC, .max = 6),
  FIELD (MONTH, "result-month", result_month, PUBLIC),
};

static const MusterField force_fields[] = {
  MUSTER_FIELD (CHOICE,
                "deployment",
                MusterForce,
                deployment[MUSTER_SEASON_THIS],
                .choices = muster_deployment_terms),
  MUSTER_FIELD (CHOICE,
                "next-deployment",
                MusterForce,
                deployment[MUSTER_SEASON_NEXT],
                .choices = muster_deployment_terms),
  MUSTER_FIELD (NUMBER, "first-result", MusterForce, first_result, .max = 6),
  MUSTER_FIELD (WORD, "preferences", MusterForce, preferences),
};

static char *
dup_name (MusterGame *game, gconstpointer record)
{
  return muster_army_dup_full_name (game, record);
}

MUSTER_DEFINE_RECORD_TYPE (muster_unit_data_type,
                           "unit",
                           MusterUnitData,
                           unit_fields,
                           .dup_name = dup_name);
MUSTER_DEFINE_RECORD_TYPE (muster_force_type, "force", MusterForce, force_fields);

const MusterUnitData *
muster_army_lookup (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_unit_data_type, id);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const MusterUnitData *const *) a)->number -
         (*(const MusterUnitData *const *) b)->number;
}

static const char *
get_parent_id (const MusterUnitData *unit, MusterSeason season)
{
  return unit->level == MUSTER_LEVEL_REGIMENT ? unit->brigade[season] : unit->parent;
}

/* With a @season of MUSTER_N_SEASONS, the parent does not matter. */
static GPtrArray *
list_units (MusterGame *game,
            const char *prefix,
            MusterLevel level,
            MusterSeason season,
            const char *parent)
{
  g_autoptr (GPtrArray) all = muster_game_list (game, &muster_unit_data_type, prefix);
  GPtrArray *units = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterUnitData, unit, all) {
    if (unit->level == level && !unit->disbanded &&
        (season == MUSTER_N_SEASONS || muster_same (get_parent_id (unit, season), parent)))
      g_ptr_array_add (units, (gpointer) unit);
  }
  g_ptr_array_sort (units, compare_numbers);

  return units;
}

GPtrArray *
muster_army_list_level (MusterGame *game, MusterLevel level)
{
  return list_units (game, NULL, level, MUSTER_N_SEASONS, NULL);
}

GPtrArray *
muster_army_list_children (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  const char *prefix = unit->level == MUSTER_LEVEL_REGIMENT  ? unit->id
                       : unit->level > MUSTER_LEVEL_REGIMENT ? unit->parent
                                                             : NULL;
  GPtrArray *children = list_units (game, prefix, unit->level + 1, season, unit->id);

  /* A formation may skip a level, as a brigade that answers to the Field Marshal himself does. */
  for (MusterLevel level = MUSTER_LEVEL_DIVISION; level <= MUSTER_LEVEL_BRIGADE; level++)
    if (level > unit->level + 1)
      g_ptr_array_extend_and_steal (
        children, list_units (game, muster_level_terms[level], level, season, unit->id));

  return children;
}

const MusterUnitData *
muster_army_get_humblest (MusterGame *game)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  const MusterUnitData *humblest = muster_army_lookup (game, MUSTER_FRONTIER);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (!regiment->frontier)
      humblest = regiment;
  }

  return humblest;
}

GPtrArray *
muster_army_list_unbrigaded (MusterGame *game, MusterSeason season)
{
  return list_units (game, NULL, MUSTER_LEVEL_REGIMENT, season, NULL);
}

char *
muster_army_dup_formation_id (MusterLevel level, int number)
{
  return level == MUSTER_LEVEL_FRANCE
           ? g_strdup (MUSTER_FRANCE)
           : g_strdup_printf ("%s-%d", muster_level_terms[level], number);
}

char *
muster_army_dup_part_id (const char *regiment, MusterLevel level, int number)
{
  const char suffix[] = { '-', (char) ((level == MUSTER_LEVEL_COMPANY ? 'A' : '1') + number - 1),
                          '\0' };

  return g_strconcat (regiment, suffix, NULL);
}

const MusterUnitData *
muster_army_get_part (MusterGame *game,
                      const MusterUnitData *regiment,
                      MusterLevel level,
                      int number)
{
  g_autofree char *id = muster_army_dup_part_id (regiment->id, level, number);

  return muster_army_lookup (game, id);
}

const MusterUnitData *
muster_army_get_parent (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  return muster_army_lookup (game, get_parent_id (unit, season));
}

static const MusterUnitData *
climb (MusterGame *game, const MusterUnitData *unit, MusterLevel level, MusterSeason season)
{
  while (unit != NULL && unit->level > level)
    unit = muster_army_get_parent (game, unit, season);

  return unit;
}

const MusterUnitData *
muster_army_get_ancestor (MusterGame *game, const MusterUnitData *unit, MusterLevel level)
{
  unit = climb (game, unit, level, MUSTER_SEASON_THIS);

  return unit && unit->level == level ? unit : NULL;
}

gboolean
muster_army_is_within (MusterGame *game,
                       const MusterUnitData *unit,
                       const MusterUnitData *formation)
{
  return muster_army_get_ancestor (game, unit, formation->level) == formation;
}

gboolean
muster_army_stands (MusterGame *game, const MusterUnitData *regiment, MusterSeason season)
{
  const MusterUnitData *brigade = muster_army_lookup (game, regiment->brigade[season]);

  return brigade != NULL && brigade->is_standing;
}

gboolean
muster_army_campaigns_in (MusterGame *game, MusterMonth month)
{
  static const char *const seasons[] = { "winter", "spring", "summer", "autumn" };
  guint season = muster_month_get_number (month) % MUSTER_MONTHS_IN_YEAR / MUSTER_MONTHS_IN_SEASON;

  return muster_ruleset_get_figure (muster_game_get_rules (game), "campaigns", seasons[season]);
}

const MusterForce *
muster_army_get_force (MusterGame *game, int number)
{
  const char id[] = { (char) ('0' + number), '\0' };

  return muster_game_lookup (game, &muster_force_type, id);
}

int
muster_army_get_force_number (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  const MusterUnitData *formation = climb (game, unit, MUSTER_LEVEL_BRIGADE, season);

  return formation ? formation->force[season] : 0;
}

const MusterUnitData *
muster_army_get_force_head (MusterGame *game, int number, MusterSeason season)
{
  g_autoptr (GPtrArray) units = muster_game_list (game, &muster_unit_data_type, NULL);
  const MusterUnitData *head = NULL;

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    if (muster_army_is_formation (unit) && unit->force[season] == number &&
        (head == NULL || unit->level < head->level))
      head = unit;
  }

  return head;
}

gboolean
muster_army_takes_battalion (const MusterUnitData *regiment, int number)
{
  const char *march = muster_march_terms[regiment->march];

  return (strchr (march, '0' + number) - march) / 2 <
         MUSTER_N_BATTALIONS - regiment->battalions_home;
}

gboolean
muster_army_is_in_field (MusterGame *game, const MusterUnitData *unit)
{
  const MusterUnitData *battalion = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_BATTALION);
  const MusterUnitData *regiment =
    muster_army_get_ancestor (game, battalion ? battalion : unit, MUSTER_LEVEL_REGIMENT);

  if (regiment == NULL)
    return unit != NULL && unit->force[MUSTER_SEASON_THIS] != 0;
  if (regiment->disbanded ||
      (battalion != NULL && !muster_army_takes_battalion (regiment, battalion->number)))
    return FALSE;

  return regiment->frontier ||
         muster_army_get_force_number (game, regiment, MUSTER_SEASON_THIS) != 0;
}

MusterDeployment
muster_army_get_deployment (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  int number = muster_army_get_force_number (game, unit, season);

  return muster_army_get_force (game, MAX (number, 1))->deployment[season];
}

const MusterUnitData *
muster_army_get_superior (MusterGame *game, const MusterUnitData *unit)
{
  int force = muster_army_get_force_number (game, unit, MUSTER_SEASON_THIS);

  if (unit->level > MUSTER_LEVEL_REGIMENT)
    return muster_army_get_parent (game, unit, MUSTER_SEASON_THIS);

  do
    unit = muster_army_get_parent (game, unit, MUSTER_SEASON_THIS);
  while (unit != NULL && unit->force[MUSTER_SEASON_THIS] != force);

  return force != 0 ? unit : NULL;
}

const char *
muster_army_get_row (const MusterRuleset *rules, const MusterUnitData *regiment)
{
  return muster_table_find_row (muster_ruleset_get_table (rules, "rank-price"), regiment->id) >= 0
           ? regiment->id
           : regiment->pattern;
}

int
muster_army_get_modifier (const MusterRuleset *rules,
                          const MusterUnitData *regiment,
                          MusterTarget target)
{
  return muster_ruleset_get_int (rules, "regiment-modifiers", muster_army_get_row (rules, regiment),
                                 muster_target_columns[target]) +
         regiment->shifts[target];
}

char *
muster_army_dup_name (const MusterUnitData *unit)
{
  static const char *const battalions[] = { N_ ("1st Battalion"), N_ ("2nd Battalion"),
                                            N_ ("3rd Battalion") };

  if (unit->name != NULL)
    return g_strdup (unit->name);
  if (unit->level == MUSTER_LEVEL_BATTALION)
    return g_strdup (_ (battalions[CLAMP (unit->number, 1, MUSTER_N_BATTALIONS) - 1]));
  if (unit->level == MUSTER_LEVEL_COMPANY)
    /* Translators: %c is a letter from A to F. */
    return g_strdup_printf (_ ("%c Company"), 'A' + (unit->number - 1) % 26);

  return g_strdup (unit->id);
}

char *
muster_army_dup_full_name (MusterGame *game, const MusterUnitData *unit)
{
  const MusterUnitData *regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT);
  g_autofree char *name = muster_army_dup_name (unit);

  if (regiment == NULL || regiment == unit)
    return g_steal_pointer (&name);

  /* Translators: a battalion or a company, and its regiment. */
  return g_strdup_printf (_ ("%1$s of the %2$s"), name, regiment->name);
}
