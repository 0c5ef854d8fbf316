/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-fight-out.h"

#include <glib/gi18n-lib.h>

#include "muster-battle-result.h"
#include "muster-chain-of-command.h"
#include "muster-merit.h"
#include "muster-strength.h"

#define PERCENT 100

static int
get_figure (const MusterRuleset *rules, const char *name)
{
  return muster_ruleset_get_figure (rules, "fighting-out", name);
}

const MusterSavedBattle *
muster_fight_out_lookup (MusterGame *game, const char *id, MusterMonth month)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    if (saved->month == month && muster_same (saved->unit, id))
      return saved;
  }

  return NULL;
}

MusterFightOut
muster_fight_out_suggest (MusterGame *game, const MusterUnitData *unit)
{
  gboolean defends =
    muster_army_get_deployment (game, unit, MUSTER_SEASON_THIS) == MUSTER_DEPLOYMENT_DEFENCE;

  return (MusterFightOut){ unit, defends ? MUSTER_SIDE_DEFENDER : MUSTER_SIDE_ATTACKER, NULL,
                           PERCENT };
}

MusterSide
muster_fight_out_find_french (const MusterBattle *scenario)
{
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (muster_same (scenario->head.side_names[side], _ ("France")))
      return side;

  return MUSTER_SIDE_NEITHER;
}

const MusterUnitData *
muster_fight_out_find_kin (MusterGame *game, const MusterUnitData *unit, MusterMonth month)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    const MusterUnitData *other = muster_army_lookup (game, saved->unit);

    if (other != NULL && saved->month == month &&
        (muster_army_get_ancestor (game, unit, other->level) == other ||
         muster_army_get_ancestor (game, other, unit->level) == unit))
      return other;
  }

  return NULL;
}

gboolean
muster_fight_out_judge (MusterGame *game, const MusterUnitData *unit, GError **error)
{
  g_autoptr (GPtrArray) engaged = muster_army_list_engaged (game);
  const MusterUnitData *kin = muster_fight_out_find_kin (game, unit, muster_game_get_month (game));
  g_autofree char *name = muster_army_dup_full_name (game, kin ? kin : unit);

  if (kin != NULL)
    return muster_fail (
      error, MUSTER_ERROR_REFUSED,
      _ ("The %s already has a battle this month, and the same men cannot fight two"), name);
  if (muster_battle_system_lookup_for_level (unit->level) == NULL ||
      !g_ptr_array_find (engaged, unit, NULL))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The %s has no Battle Result to fight out this month"), name);
  if (unit->result_month == muster_game_get_month (game))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The %s already has this month’s Battle Result. Step back to before it"),
                        name);

  return TRUE;
}

gboolean
muster_fight_out_judge_scenario (const MusterUnitData *unit,
                                 const MusterBattle *scenario,
                                 GError **error)
{
  const MusterBattleSystem *system = muster_battle_system_lookup_for_level (unit->level);

  return scenario->system == system ||
         muster_fail (error, MUSTER_ERROR_REFUSED,
                      _ ("A unit of this size needs a scenario of the kind “%s”"),
                      muster_battle_system_get_title (system));
}

static const MusterSheet *
get_officer (MusterGame *game, const MusterUnitData *unit)
{
  return muster_post_get_officer (game, muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER));
}

static int
get_ma (const MusterSheet *officer)
{
  return officer ? officer->ma : 1;
}

/* A sheet has a Charisma only while the game promotes by merit. */
static int
get_charisma (MusterGame *game, const MusterSheet *officer)
{
  if (officer != NULL && muster_merit_get (game, officer)->charisma > 0 &&
      muster_merit_is_chosen (game))
    return muster_merit_get (game, officer)->charisma;

  return get_figure (muster_game_get_rules (game), "charisma") + get_ma (officer);
}

static void
name_companies (MusterGame *game,
                MusterBattle *battle,
                const MusterUnitData *battalion,
                MusterContingent *troops)
{
  g_autoptr (GPtrArray) companies = muster_army_list_children (game, battalion, MUSTER_SEASON_THIS);

  for (guint i = 0; i < MIN (companies->len, G_N_ELEMENTS (troops->companies)); i++) {
    const MusterSheet *officer = get_officer (game, companies->pdata[i]);
    g_autofree char *name = muster_army_dup_name (companies->pdata[i]);

    troops->companies[i] =
      (MusterCompany){ muster_pool_intern (battle->pool, name), get_charisma (game, officer),
                       officer != NULL && !officer->is_npc };
  }
}

/* Its companies' even shares, with any odd men in the first. */
static int
count_battalion (const MusterUnitData *regiment, const MusterUnitData *battalion)
{
  int present = muster_strength_get_present (regiment);

  return present / MUSTER_N_BATTALIONS + (battalion->number <= present % MUSTER_N_BATTALIONS);
}

static void
add_contingent (MusterGame *game,
                MusterBattle *battle,
                const MusterUnitData *unit,
                int men,
                int n_battalions,
                GArray *contingents)
{
  const MusterUnitData *regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT);
  /* Translators: a regiment, and the number of one of its battalions. */
  g_autofree char *name = unit == regiment ? g_strdup (unit->name)
                                           : g_strdup_printf (C_ ("battalion", "%2$d/%1$s"),
                                                              regiment->name, unit->number);
  MusterContingent troops = {
    .name = muster_pool_intern (battle->pool, name),
    .regiment = muster_pool_intern (battle->pool, regiment->id),
    .arm = regiment->arm,
    .troop_class = regiment->troop_class,
    .grade = regiment->grade,
    .training = regiment->training,
    .men = men,
    .n_companies = n_battalions * MUSTER_COMPANIES_IN_BATTALION,
    .charisma = get_charisma (game, get_officer (game, unit)),
  };

  if (unit != regiment)
    name_companies (game, battle, unit, &troops);
  if (men > 0)
    g_array_append_val (contingents, troops);
}

/* Gathers the troops under @unit that are in the field, as units of @level. */
static void
levy_troops (MusterGame *game,
             MusterBattle *battle,
             const MusterUnitData *unit,
             MusterLevel level,
             GArray *contingents)
{
  g_autoptr (GPtrArray) children = NULL;
  int men = 0, n_battalions = 0;

  if (unit->level == MUSTER_LEVEL_BATTALION) {
    add_contingent (
      game, battle, unit,
      count_battalion (muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT), unit), 1,
      contingents);
    return;
  }

  children = muster_army_list_children (game, unit, MUSTER_SEASON_THIS);
  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (muster_army_get_superior (game, child) != unit || !muster_army_is_in_field (game, child))
      continue;

    if (unit->level < level) {
      levy_troops (game, battle, child, level, contingents);
    } else {
      men += count_battalion (unit, child);
      n_battalions++;
    }
  }

  if (unit->level == level)
    add_contingent (game, battle, unit, men, n_battalions, contingents);
}

static void
enlist (MusterBattle *battle, MusterSide side, int ma, int charisma, GArray *contingents)
{
  MusterLevy levy = { MIN (ma, get_figure (battle->rules, "highest-commander")), charisma,
                      (int) contingents->len, (MusterContingent *) contingents->data };

  battle->system->enlist (battle, side, &levy);
}

/* Turns the French @contingents into the enemy's. */
static void
generate_enemy (MusterBattle *battle, MusterSide side, int percent, GArray *contingents)
{
  int ma = get_figure (battle->rules, "enemy-commander");
  int charisma = get_figure (battle->rules, "charisma") + ma;
  int n_foot = 0, n_horse = 0, n_companies = 0;

  for (guint i = 0; i < contingents->len; i++) {
    MusterContingent *troops = &g_array_index (contingents, MusterContingent, i);
    g_autofree char *name = muster_class_is_cavalry (troops->troop_class)
                              ? g_strdup_printf (_ ("Enemy Horse %d"), ++n_horse)
                              : g_strdup_printf (_ ("Enemy Foot %d"), ++n_foot);

    troops->name = muster_pool_intern (battle->pool, name);
    troops->regiment = NULL;
    troops->men = CLAMP (troops->men * percent / PERCENT, 1, MUSTER_MAX_MEN);
    troops->charisma = charisma;

    for (gsize n = 0; n < G_N_ELEMENTS (troops->companies) && troops->companies[n].name != NULL;
         n++) {
      /* Translators: a company of the enemy, on a crowded map. */
      g_autofree char *company = g_strdup_printf (_ ("Enemy %d"), ++n_companies);

      troops->companies[n] =
        (MusterCompany){ muster_pool_intern (battle->pool, company), charisma };
    }
  }

  enlist (battle, side, ma, charisma, contingents);
}

static gboolean
draw_up (MusterGame *game, MusterBattle *battle, const MusterFightOut *wanted, GError **error)
{
  g_autoptr (GArray) contingents = g_array_new (FALSE, FALSE, sizeof (MusterContingent));
  g_autofree char *unit = muster_army_dup_full_name (game, wanted->unit);
  g_autofree char *month = muster_month_dup_label (muster_game_get_month (game));
  /* Translators: the name of a battle. A unit, and a month with its year. */
  g_autofree char *name = g_strdup_printf (C_ ("battle", "%1$s, %2$s"), unit, month);
  const MusterSheet *officer = get_officer (game, wanted->unit);
  MusterSide enemy = muster_side_get_enemy (wanted->side);

  levy_troops (game, battle, wanted->unit,
               wanted->unit->level < MUSTER_LEVEL_BRIGADE ? MUSTER_LEVEL_REGIMENT
                                                          : MUSTER_LEVEL_BATTALION,
               contingents);
  if (contingents->len == 0)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The %s has no men who can fight"), unit);

  enlist (battle, wanted->side, get_ma (officer), get_charisma (game, officer), contingents);

  if (wanted->scenario == NULL) {
    battle->head.name = muster_pool_intern (battle->pool, name);
    generate_enemy (battle, enemy, wanted->enemy_percent, contingents);
  }

  battle->head.side_names[wanted->side] = _ ("France");
  if (muster_same (battle->head.side_names[enemy], _ ("France")))
    battle->head.side_names[enemy] = _ ("Spain");

  return TRUE;
}

const MusterSavedBattle *
muster_fight_out_add (MusterGame *game, const MusterFightOut *wanted, GError **error)
{
  const MusterBattleSystem *system = muster_battle_system_lookup_for_level (wanted->unit->level);
  g_autoptr (MusterBattle) battle = NULL;
  const MusterSavedBattle *saved;

  g_return_val_if_fail (wanted->scenario != NULL ||
                          (wanted->enemy_percent >= MUSTER_MIN_ENEMY_PERCENT &&
                           wanted->enemy_percent <= MUSTER_MAX_ENEMY_PERCENT),
                        NULL);

  if (!muster_fight_out_judge (game, wanted->unit, error))
    return NULL;
  if (wanted->scenario != NULL &&
      !muster_fight_out_judge_scenario (wanted->unit, wanted->scenario, error))
    return NULL;

  battle = wanted->scenario ? muster_battle_copy (wanted->scenario)
                            : muster_battle_new (system, muster_game_get_rules (game));
  if (!draw_up (game, battle, wanted, error))
    return NULL;

  muster_game_begin_edit (game, _ ("Fight It Out"));
  saved = muster_saved_battle_add (game, battle, error);
  if (saved != NULL) {
    MusterSavedBattle *edited = MUSTER_EDIT (game, saved);

    edited->unit = wanted->unit->id;
    edited->france = wanted->side;
    edited->by_computer[wanted->side] = FALSE;
    edited->by_computer[muster_side_get_enemy (wanted->side)] = TRUE;
  }

  return muster_game_finish (game, saved != NULL, error) ? saved : NULL;
}
