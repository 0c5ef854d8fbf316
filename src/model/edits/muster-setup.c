/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-setup.h"

#include "muster-npc.h"
#include "muster-strength.h"

void
muster_setup_add_post (MusterGame *game, const char *id, MusterRole role, const char *unit)
{
  MusterPost *post = muster_game_add (game, &muster_post_type, id);

  post->role = role;
  post->unit = unit;
  muster_npc_appoint (game, post);
}

static void
add_posts (MusterGame *game, const MusterUnitData *unit)
{
  gboolean has_adjutant = unit->level >= MUSTER_LEVEL_ARMY && unit->level <= MUSTER_LEVEL_REGIMENT;

  for (MusterRole role = MUSTER_ROLE_COMMANDER;
       role <= (has_adjutant ? MUSTER_ROLE_ADJUTANT : MUSTER_ROLE_COMMANDER); role++) {
    g_autofree char *id = muster_post_dup_id (unit->id, role);

    muster_setup_add_post (game, id, role, unit->id);
  }
}

static MusterUnitData *
add_unit (MusterGame *game,
          const char *id,
          MusterLevel level,
          int number,
          const MusterUnitData *parent)
{
  MusterUnitData *unit = muster_game_add (game, &muster_unit_data_type, id);

  unit->level = level;
  unit->number = number;
  unit->parent = parent ? parent->id : NULL;

  return unit;
}

const MusterUnitData *
muster_setup_add_formation (MusterGame *game,
                            MusterLevel level,
                            int number,
                            const char *name,
                            const MusterUnitData *parent)
{
  g_autofree char *id = muster_army_dup_formation_id (level, number);
  MusterUnitData *formation = add_unit (game, id, level, number, parent);

  formation->name = muster_game_intern (game, name);
  add_posts (game, formation);

  return formation;
}

static const MusterUnitData *
add_part (MusterGame *game,
          const MusterUnitData *regiment,
          const MusterUnitData *parent,
          int number)
{
  g_autofree char *id = muster_army_dup_part_id (regiment->id, parent->level + 1, number);

  return add_unit (game, id, parent->level + 1, number, parent);
}

const MusterUnitData *
muster_setup_add_regiment (MusterGame *game, const char *id, const char *name, const char *pattern)
{
  const MusterTable *table =
    muster_ruleset_get_table (muster_game_get_built_in_rules (game), "regiments");
  int row = muster_table_find_row (table, pattern);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  MusterUnitData *regiment;

  g_return_val_if_fail (row >= 0, NULL);

  regiment = add_unit (game, id, MUSTER_LEVEL_REGIMENT, row + 1, NULL);
  regiment->name = muster_game_intern (game, name);
  regiment->pattern = table->rows[row].id;
  regiment->arm =
    muster_choice_lookup (muster_arm_terms, muster_table_get_word (table, row, "arm"));
  regiment->weapon =
    muster_choice_lookup (muster_weapon_terms, muster_table_get_word (table, row, "weapon"));
  regiment->frontier = muster_table_get_int (table, row, "frontier");
  regiment->coat = muster_table_get_word (table, row, "coat");
  regiment->facings = muster_table_get_word (table, row, "facings");
  muster_strength_set_usual (muster_game_get_rules (game), regiment);

  g_ptr_array_add (parts, regiment);
  for (int i = 0; i < MUSTER_N_BATTALIONS; i++) {
    const MusterUnitData *battalion = add_part (game, regiment, regiment, i + 1);

    g_ptr_array_add (parts, (gpointer) battalion);
    for (int j = 1; j <= MUSTER_COMPANIES_IN_BATTALION; j++)
      g_ptr_array_add (parts, (gpointer) add_part (game, regiment, battalion,
                                                   i * MUSTER_COMPANIES_IN_BATTALION + j));
  }

  MUSTER_FOR_EACH (MusterUnitData, part, parts)
    add_posts (game, part);

  return regiment;
}

static void
revive (MusterGame *game, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (game, regiment);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    MUSTER_EDIT (game, muster_army_lookup (game, post->unit))->disbanded = FALSE;
    muster_npc_appoint (game, post);
  }
}

const MusterUnitData *
muster_setup_raise_padding (MusterGame *game)
{
  /* Named after the game's own, so that the language in which a month is run leaves no trace. */
  const MusterUnitData *frontier = muster_army_lookup (game, MUSTER_FRONTIER);

  for (int number = 2;; number++) {
    g_autofree char *id = g_strdup_printf ("%s%d", MUSTER_FRONTIER, number);
    g_autofree char *name = g_strdup_printf ("%s No. %d", frontier->name, number);
    const MusterUnitData *regiment = muster_army_lookup (game, id);

    if (regiment == NULL) {
      regiment = muster_setup_add_regiment (game, id, name, MUSTER_FRONTIER);
      MUSTER_EDIT (game, regiment)->is_padding = TRUE;
      return regiment;
    }

    if (regiment->is_padding && regiment->disbanded) {
      revive (game, regiment);
      return regiment;
    }
  }
}
