/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-army.h"
#include "muster-past-army.h"
#include "muster-terms.h"
#include "muster-views.h"

#define INDENT 2

static MusterGame *
get_game (const MusterShowing *showing)
{
  return showing->past ? showing->past->game : showing->game;
}

static char *
dup_whereabouts (MusterGame *game, const MusterUnitData *unit)
{
  int force = unit->force[MUSTER_SEASON_THIS];
  const char *deployment = muster_term_get_label (
    muster_deployment_terms[muster_army_get_deployment (game, unit, MUSTER_SEASON_THIS)]);

  if (force != 0)
    /* Translators: a field force's number and its deployment. */
    return g_strdup_printf (_ ("Field Force %1$d, %2$s"), force, deployment);

  return g_strdup (unit->frontier ? _ ("Always in the field") : "");
}

static void
add_units (const MusterShowing *showing, const GPtrArray *units, int depth, MusterColumns *columns)
{
  MusterGame *game = get_game (showing);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    const MusterSheet *commander =
      muster_post_get_officer (game, muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER));
    g_autofree char *name = g_strdup_printf ("%*s%s", depth * INDENT, "", unit->name);
    g_autofree char *whereabouts = dup_whereabouts (game, unit);

    g_autofree char *changes =
      showing->past ? muster_past_army_dup_changes (showing->past, unit) : NULL;
    g_autofree char *id = g_strconcat (unit->id, changes ? " *" : NULL, NULL);

    muster_columns_add (columns, id, name, commander ? commander->name : _ ("Vacant"), whereabouts,
                        NULL);
    if (unit->level < MUSTER_LEVEL_REGIMENT) {
      g_autoptr (GPtrArray) children = muster_army_list_children (game, unit, MUSTER_SEASON_THIS);

      add_units (showing, children, depth + 1, columns);
    }
  }
}

static void
add_changes (const MusterPastArmy *past, MusterColumns *columns)
{
  if (past->changes->len > 0)
    muster_columns_add (columns, "*", _ ("Changed in this month"), NULL);

  MUSTER_FOR_EACH (MusterArmyChange, change, past->changes) {
    const MusterRecord *subject = change->subject;
    g_autofree char *name = muster_game_dup_name (past->game, subject->type, subject->id);

    muster_columns_add (columns, subject->id, name, change->text, NULL);
  }
}

static void
write_text (const MusterShowing *showing, MusterColumns *columns)
{
  MusterGame *game = get_game (showing);
  g_autoptr (GPtrArray) france = muster_army_list_level (game, MUSTER_LEVEL_FRANCE);
  g_autoptr (GPtrArray) unbrigaded = muster_army_list_unbrigaded (game, MUSTER_SEASON_THIS);
  g_autofree char *month = muster_month_dup_label (muster_game_get_month (game));
  g_autofree char *title =
    g_strdup_printf (_ ("%1$s, hostility %2$d"), month, muster_game_get_state (game)->hostility);

  muster_columns_add (columns, "", title, NULL);
  add_units (showing, france, 0, columns);
  if (unbrigaded->len > 0)
    muster_columns_add (columns, "", _ ("In no brigade"), NULL);
  add_units (showing, unbrigaded, 1, columns);
  if (showing->past != NULL)
    add_changes (showing->past, columns);
}

static void
add_ids (JsonBuilder *json, const char *name, const GPtrArray *units)
{
  muster_json_begin_array (json, name);
  MUSTER_FOR_EACH (MusterUnitData, unit, units)
    json_builder_add_string_value (json, unit->id);
  json_builder_end_array (json);
}

static void
add_force (MusterGame *game, int number, JsonBuilder *json)
{
  g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);

  json_builder_begin_object (json);
  muster_json_add_int (json, "number", number);
  muster_json_add_string (
    json, "deployment",
    muster_deployment_terms[muster_army_get_force (game, number)->deployment[MUSTER_SEASON_THIS]]);

  muster_json_begin_array (json, "brigades");
  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades) {
    g_autoptr (GPtrArray) regiments = NULL;

    if (brigade->force[MUSTER_SEASON_THIS] != number)
      continue;

    regiments = muster_army_list_children (game, brigade, MUSTER_SEASON_THIS);
    json_builder_begin_object (json);
    muster_json_add_string (json, "id", brigade->id);
    muster_json_add_string (json, "name", brigade->name);
    add_ids (json, "regiments", regiments);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
add_formations (MusterGame *game, JsonBuilder *json)
{
  muster_json_begin_array (json, "formations");
  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++) {
    g_autoptr (GPtrArray) formations = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, formation, formations) {
      g_autoptr (GPtrArray) units = muster_army_list_children (game, formation, MUSTER_SEASON_THIS);

      json_builder_begin_object (json);
      muster_json_add_string (json, "id", formation->id);
      muster_json_add_string (json, "name", formation->name);
      muster_json_add_boolean (json, "standing", formation->is_standing);
      add_ids (json, "units", units);
      json_builder_end_object (json);
    }
  }
  json_builder_end_array (json);
}

static void
add_json_changes (const MusterPastArmy *past, JsonBuilder *json)
{
  muster_json_begin_array (json, "changes");
  MUSTER_FOR_EACH (MusterArmyChange, change, past->changes) {
    json_builder_begin_object (json);
    muster_json_add_string (json, "id", ((const MusterRecord *) change->subject)->id);
    muster_json_add_string (json, "text", change->text);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
write_json (const MusterShowing *showing, JsonBuilder *json)
{
  MusterGame *game = get_game (showing);
  g_autoptr (GPtrArray) unbrigaded = muster_army_list_unbrigaded (game, MUSTER_SEASON_THIS);

  json_builder_begin_object (json);
  muster_json_add_string (json, "month", muster_month_get_code (muster_game_get_month (game)).text);
  muster_json_add_int (json, "hostility", muster_game_get_state (game)->hostility);

  muster_json_begin_array (json, "forces");
  for (int number = 1; number <= MUSTER_N_FORCES; number++)
    if (muster_army_get_force_head (game, number, MUSTER_SEASON_THIS) != NULL)
      add_force (game, number, json);
  json_builder_end_array (json);

  add_ids (json, "unbrigaded", unbrigaded);
  add_formations (game, json);
  if (showing->past != NULL)
    add_json_changes (showing->past, json);
  json_builder_end_object (json);
}

const MusterView muster_view_army = {
  .name = "army",
  .summary = N_ ("The order of battle"),
  .takes_month = TRUE,
  .write_text = write_text,
  .write_json = write_json,
};
