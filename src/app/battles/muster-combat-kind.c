/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-kind.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-combat-map.h"
#include "muster-combat.h"
#include "muster-glossary.h"

/* NULL for the orders that are given by dragging. */
static char *
dup_order_label (const MusterBattle *battle, const MusterBattleAction *order)
{
  switch (order->verb) {
  case MUSTER_COMBAT_VERB_HOLD:
    return g_strdup (_ ("Hold"));
  case MUSTER_COMBAT_VERB_CHARGE:
    return g_strdup_printf (_ ("Charge %s"),
                            muster_combat_get_target_name (battle, order->values[0]));
  case MUSTER_COMBAT_VERB_ASSAULT:
    return g_strdup_printf (_ ("Assault %s"),
                            muster_combat_get_target_name (battle, order->values[0]));
  case MUSTER_COMBAT_VERB_FORM:
    return g_strdup_printf (_ ("Form: %s"),
                            muster_term_get_label (muster_formation_terms[order->values[0]]));
  case MUSTER_COMBAT_VERB_SET_BAYONETS:
    return g_strdup (_ ("Set Bayonets"));
  case MUSTER_COMBAT_VERB_HEAT_SHOT:
    return g_strdup (_ ("Heat Shot"));
  case MUSTER_COMBAT_VERB_DISSOLVE:
    return g_strdup (_ ("Dissolve"));
  default:
    return NULL;
  }
}

static void
add_attack (GtkBox *panel,
            MusterBattleBoard *board,
            const MusterCombatUnit *unit,
            const MusterBattleAction *order)
{
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  MusterAim aim = muster_combat_aim (battle, unit, order->values[0], order->values[2], 1);
  /* Translators: a weapon, and what it is aimed at. */
  g_autofree char *title = g_strdup_printf (
    _ ("%1$s at %2$s"), muster_term_get_label (muster_attack_terms[order->values[0]]),
    muster_combat_get_target_name (battle, order->values[2]));
  /* Translators: a button, with the chance to hit. */
  g_autofree char *label = g_strdup_printf (_ ("Attack (%.0f%%)"), aim.chance * 100);

  muster_battle_panel_add_sum (panel, title, &aim.target_number);
  muster_battle_panel_add_action (panel, board, label, order);
}

static void
add_orders (GtkBox *panel, MusterBattleBoard *board, const MusterCombatUnit *unit)
{
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  g_autoptr (GArray) orders = muster_combat_list_orders (battle, unit);

  for (guint i = 0; i < orders->len; i++)
    if (g_array_index (orders, MusterBattleAction, i).verb == MUSTER_COMBAT_VERB_ATTACK)
      add_attack (panel, board, unit, &g_array_index (orders, MusterBattleAction, i));

  for (guint i = 0; i < orders->len; i++) {
    g_autofree char *label =
      dup_order_label (battle, &g_array_index (orders, MusterBattleAction, i));

    if (label != NULL)
      muster_battle_panel_add_action (panel, board, label,
                                      &g_array_index (orders, MusterBattleAction, i));
  }
}

static void
fill_panel (MusterBattleBoard *board, GtkBox *panel)
{
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  const MusterCombatUnit *unit = muster_combat_lookup_unit (
    battle, muster_battle_board_get_selected (board, &muster_combat_unit_type));
  g_autofree char *hit_points = NULL;

  if (unit == NULL) {
    muster_battle_panel_add_heading (panel, _ ("The Field"));
    muster_battle_panel_add_note (
      panel,
      _ (
        "Click a unit for its orders, or drag it to march or to assault. Its march for one round is dotted, and its range dashed. Scroll to zoom, and drag the ground to pan."));
    return;
  }

  hit_points = g_strdup_printf (_ ("%1$d of %2$d"), muster_combat_get_hit_points (battle, unit),
                                muster_combat_get_full_hit_points (battle, unit));
  muster_battle_panel_add_heading (panel, unit->name);
  muster_battle_panel_add_figure (panel, _ ("Hit points"), hit_points);
  muster_battle_panel_add_figure (panel,
                                  muster_term_get_label (muster_formation_terms[unit->formation]),
                                  muster_term_get_label (muster_condition_terms[unit->condition]));

  if (muster_combat_awaits_order (battle, unit))
    add_orders (panel, board, unit);
}

static gboolean
find_next (const MusterBattle *battle, MusterBattleAction *action)
{
  MusterSide side = muster_battle_get_side_to_act (battle);

  *action = (MusterBattleAction){ side == MUSTER_SIDE_NEITHER ? MUSTER_COMBAT_VERB_NEXT
                                                              : MUSTER_COMBAT_VERB_DONE,
                                  side };

  return TRUE;
}

static char *
dup_part_title (const MusterBattle *battle, const MusterRecordType *type, int index)
{
  gconstpointer part = muster_battle_lookup_part (battle, type, index);

  if (type == &muster_combat_unit_type)
    return g_strdup (((const MusterCombatUnit *) part)->name);
  if (type == &muster_combat_area_type)
    return g_strdup (
      muster_term_get_label (muster_terrain_terms[((const MusterCombatArea *) part)->terrain]));
  if (type == &muster_combat_structure_type)
    return g_strdup (
      muster_term_get_label (muster_structure_terms[((const MusterCombatStructure *) part)->kind]));

  return g_strdup (_ ("Size and weather"));
}

static void
add_attacker (MusterBattle *scenario)
{
  const MusterCombatField *field = muster_combat_get_field (scenario);

  muster_combat_add_unit (scenario, MUSTER_SIDE_ATTACKER, MUSTER_SIZE_FOOT_COMPANY,
                          field->width / 2, field->depth * 3 / 4);
}

static void
add_defender (MusterBattle *scenario)
{
  const MusterCombatField *field = muster_combat_get_field (scenario);

  muster_combat_add_unit (scenario, MUSTER_SIDE_DEFENDER, MUSTER_SIZE_FOOT_COMPANY,
                          field->width / 2, field->depth / 4);
}

static void
add_terrain (MusterBattle *scenario)
{
  const MusterCombatField *field = muster_combat_get_field (scenario);

  muster_combat_add_area (scenario, MUSTER_TERRAIN_LIGHT_FOREST, field->width / 2,
                          field->depth / 2);
}

static void
add_structure (MusterBattle *scenario)
{
  const MusterCombatField *field = muster_combat_get_field (scenario);

  muster_combat_add_structure (scenario, 0, field->width / 2, field->depth / 2);
}

static const MusterBattleAddition additions[] = {
  { N_ ("Add an Attacking Unit"), &muster_combat_unit_type, add_attacker },
  { N_ ("Add a Defending Unit"), &muster_combat_unit_type, add_defender },
  { N_ ("Add Terrain"), &muster_combat_area_type, add_terrain },
  { N_ ("Add a Structure"), &muster_combat_structure_type, add_structure },
  { NULL },
};

const MusterBattleKind muster_combat_kind = {
  .system = &muster_combat_system,
  .summary = N_ (
    "Companies, squadrons and guns meet on a field drawn to scale. Choose a scenario, or select a regiment on the Army page and fight its Battle Result out."),
  .create_field = muster_combat_map_new,
  .fill_panel = fill_panel,
  .find_next = find_next,
  .dup_part_title = dup_part_title,
  .additions = additions,
};
