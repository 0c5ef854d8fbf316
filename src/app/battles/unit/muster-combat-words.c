/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "muster-combat-drawing.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

static char *
dup_march_label (const MusterCombatUnit *unit, const MusterBattleAction *order)
{
  int feet = (int) lround (muster_spot_get_distance (
    MUSTER_SPOT_OF (unit), (MusterSpot){ order->values[0], order->values[1] }));

  if (feet == 0 && order->values[2] != MUSTER_FACE_THE_WAY)
    return g_strdup_printf (_ ("Face %d°"), order->values[2]);

  return order->verb == MUSTER_COMBAT_VERB_GALLOP ? g_strdup_printf (_ ("Gallop %d ft"), feet)
                                                  : g_strdup_printf (_ ("March %d ft"), feet);
}

static char *
dup_attack_label (const MusterBattle *battle, const MusterBattleAction *order)
{
  const char *names[MUSTER_MAX_TARGETS + 1] = { NULL };
  g_autofree char *targets = NULL;

  for (int i = 0; i < order->values[1]; i++)
    names[i] = muster_combat_get_target_name (battle, order->values[2 + i]);
  targets = muster_text_join (names);

  /* Translators: a weapon, and what it is aimed at. */
  return g_strdup_printf (_ ("%1$s at %2$s"),
                          muster_term_get_label (muster_attack_terms[order->values[0]]), targets);
}

static char *
dup_with_rounds (const char *label, int rounds)
{
  /* Translators: an order or a formation, and how long it takes. */
  return g_strdup_printf (ngettext ("%1$s (%2$d round)", "%1$s (%2$d rounds)", rounds), label,
                          rounds);
}

char *
muster_combat_dup_order_label (const MusterBattle *battle, const MusterBattleAction *order)
{
  const MusterCombatUnit *unit = muster_combat_get_unit (battle, order->unit);
  const MusterSizeRules *size = muster_combat_get_size (battle, unit);
  int value = order->values[0];

  switch (order->verb) {
  case MUSTER_COMBAT_VERB_MOVE:
  case MUSTER_COMBAT_VERB_GALLOP:
    return dup_march_label (unit, order);
  case MUSTER_COMBAT_VERB_CHARGE:
    return g_strdup_printf (_ ("Charge %s"), muster_combat_get_target_name (battle, value));
  case MUSTER_COMBAT_VERB_ASSAULT:
    return g_strdup_printf (_ ("Assault %s"), muster_combat_get_target_name (battle, value));
  case MUSTER_COMBAT_VERB_ATTACK:
    return dup_attack_label (battle, order);
  case MUSTER_COMBAT_VERB_FORM:
    return dup_with_rounds (muster_term_get_label (muster_formation_terms[value]),
                            size->rounds[value]);
  case MUSTER_COMBAT_VERB_SET_BAYONETS:
    return g_strdup (_ ("Set Bayonets"));
  case MUSTER_COMBAT_VERB_HEAT_SHOT:
    return dup_with_rounds (_ ("Heat Shot"), muster_combat_get_tables (battle)->heating_rounds);
  case MUSTER_COMBAT_VERB_DISSOLVE:
    return dup_with_rounds (_ ("Dissolve"), size->dissolve_rounds);
  default:
    return g_strdup (_ ("Hold"));
  }
}

char *
muster_combat_dup_odds (const MusterAim *aim)
{
  if (aim->is_automatic)
    return g_strdup (_ ("Cannot miss"));

  /* Translators: the number that the die must be under, and the chance of that. */
  return g_strdup_printf (_ ("Under %1$d · %2$.0f%%"), muster_sum_get_total (&aim->target_number),
                          aim->chance * 100);
}

static void
add_delays (const MusterCombatUnit *unit, GPtrArray *remarks)
{
  if (unit->condition == MUSTER_CONDITION_FORMING) {
    g_autofree char *label = g_strdup_printf (
      _ ("Changing to %s"), muster_term_get_label (muster_formation_terms[unit->next_formation]));

    g_ptr_array_add (remarks, dup_with_rounds (label, unit->rounds_to_go));
  } else if (unit->condition == MUSTER_CONDITION_DISSOLVING) {
    g_ptr_array_add (
      remarks, dup_with_rounds (muster_term_get_label (muster_condition_terms[unit->condition]),
                                unit->rounds_to_go));
  } else if (unit->condition != MUSTER_CONDITION_STEADY) {
    g_ptr_array_add (remarks,
                     g_strdup (muster_term_get_label (muster_condition_terms[unit->condition])));
  }

  if (unit->reloading > 0)
    g_ptr_array_add (remarks, dup_with_rounds (_ ("Reloading"), unit->reloading));
  if (unit->heating > 0)
    g_ptr_array_add (remarks, dup_with_rounds (_ ("Heating shot"), unit->heating));
}

char *
muster_combat_dup_remarks (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  const struct {
    gboolean applies;
    const char *label;
  } states[] = {
    { unit->has_heated_shot, muster_term_get_label ("heated-shot") },
    { unit->has_set_bayonets, _ ("Bayonets are set") },
    { unit->has_smoke, _ ("In its own smoke") },
    { unit->in_reserve, muster_term_get_label ("in-reserve") },
  };
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  MusterTerrains terrains = muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit));
  MusterBattleAction standing = muster_combat_get_standing_order (battle, unit);

  if (!muster_combat_unit_is_on_field (unit))
    return g_strdup (muster_term_get_label (muster_condition_terms[unit->condition]));

  if (standing.verb != MUSTER_COMBAT_VERB_HOLD) {
    g_autofree char *label = muster_combat_dup_order_label (battle, &standing);

    g_ptr_array_add (remarks, g_strdup_printf (_ ("Standing order: %s"), label));
  }
  add_delays (unit, remarks);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    if (states[i].applies)
      g_ptr_array_add (remarks, g_strdup (states[i].label));
  for (MusterTerrain terrain = 0; terrain < MUSTER_N_TERRAINS; terrain++)
    if (terrains & MUSTER_TERRAIN_BIT (terrain))
      g_ptr_array_add (remarks,
                       g_strdup (muster_term_get_label (muster_terrain_get_term (terrain))));

  return remarks->len > 0 ? g_strjoinv (" · ", (GStrv) remarks->pdata) : NULL;
}

static char *
dup_area_text (const MusterBattle *battle, const MusterCombatArea *area)
{
  const MusterTerrainRules *rules = &muster_combat_get_tables (battle)->terrains[area->terrain];
  const char *name = muster_term_get_label (muster_terrain_terms[area->terrain]);

  if (rules->halves_speed)
    /* Translators: a kind of terrain. */
    return g_strdup_printf (_ ("%s: half Speed"), name);

  /* Translators: a kind of terrain, and its modifiers to Speed and to attacks into it. */
  return g_strdup_printf (_ ("%1$s: Speed %2$+d; attacks by foot %3$+d, horse %4$+d, guns %5$+d"),
                          name, rules->speed, rules->attack[MUSTER_BRANCH_FOOT],
                          rules->attack[MUSTER_BRANCH_HORSE], rules->attack[MUSTER_BRANCH_GUNS]);
}

static char *
dup_structure_text (const MusterBattle *battle, const MusterCombatStructure *structure)
{
  int strength = muster_combat_get_strength (battle, structure);
  int section = muster_combat_get_section (battle, structure);
  int each = muster_combat_get_tables (battle)->structures[structure->kind].hit_points;

  if (section > 0)
    /* Translators: a kind of wall. */
    return g_strdup_printf (ngettext ("%1$s: cover %2$d, %3$d hit point for each %4$d ft",
                                      "%1$s: cover %2$d, %3$d hit points for each %4$d ft", each),
                            muster_term_get_label (muster_structure_terms[structure->kind]),
                            muster_combat_get_cover (battle, structure), each, section);

  /* Translators: a kind of structure. */
  return g_strdup_printf (
    ngettext ("%1$s: cover %2$d, %3$d hit point", "%1$s: cover %2$d, %3$d hit points", strength),
    muster_term_get_label (muster_structure_terms[structure->kind]),
    muster_combat_get_cover (battle, structure), strength);
}

char *
muster_combat_dup_piece_text (const MusterBattle *battle, gconstpointer part)
{
  const MusterRecordType *type = ((const MusterRecord *) part)->type;

  if (type == &muster_combat_unit_type)
    return muster_combat_dup_unit_text (battle, part);

  return type == &muster_combat_area_type ? dup_area_text (battle, part)
                                          : dup_structure_text (battle, part);
}

void
muster_combat_judge_button (GtkWidget *button,
                            const MusterBattle *battle,
                            const MusterBattleAction *order)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (button, muster_battle_judge (battle, order, &error));
  muster_widget_update_tooltip (button, error ? error->message : NULL);
}
