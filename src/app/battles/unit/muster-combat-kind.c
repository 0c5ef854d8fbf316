/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-kind.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-combat-map.h"
#include "muster-combat-panel.h"
#include "muster-combat.h"
#include "muster-terms.h"

static void
fill_panel (MusterBattleBoard *board, GtkBox *panel)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (panel)) == NULL)
    muster_battle_panel_add_fixture (panel, muster_combat_panel_new (board));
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
  .refit = muster_combat_refit,
  .additions = additions,
};
