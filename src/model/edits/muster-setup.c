/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-setup.h"

#include <glib/gi18n-lib.h>

#include "muster-history.h"
#include "muster-npc.h"
#include "muster-strength.h"
#include "muster-terms.h"

#define FIRST_MONTH MUSTER_MONTH (1630, G_DATE_MARCH)
#define FIRST_HOSTILITY 3

/* 4.5: each formation has two of the next size down. */
static const char *const formation_names[][8] = {
  [MUSTER_LEVEL_ARMY] = { N_ ("1st Army"), N_ ("2nd Army") },
  [MUSTER_LEVEL_DIVISION] = { N_ ("1st Division"), N_ ("2nd Division"), N_ ("3rd Division"),
                              N_ ("4th Division") },
  [MUSTER_LEVEL_BRIGADE] = { N_ ("1st Brigade"), N_ ("2nd Brigade"), N_ ("3rd Brigade"),
                             N_ ("4th Brigade"), N_ ("5th Brigade"), N_ ("6th Brigade"),
                             N_ ("7th Brigade"), N_ ("8th Brigade") },
};

static void
add_post (MusterGame *game, const char *id, MusterRole role, const char *unit)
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

    add_post (game, id, role, unit->id);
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

static void
add_formations (MusterGame *game, const MusterUnitData *parent)
{
  MusterLevel level = parent->level + 1;

  add_posts (game, parent);
  for (int number = 2 * parent->number - 1;
       level <= MUSTER_LEVEL_BRIGADE && number <= 2 * parent->number; number++) {
    g_autofree char *id = g_strdup_printf ("%s-%d", muster_level_terms[level], number);
    MusterUnitData *unit = add_unit (game, id, level, number, parent);

    unit->name = _ (formation_names[level][number - 1]);
    add_formations (game, unit);
  }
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

static void
add_regiments (MusterGame *game)
{
  const MusterTable *table = muster_ruleset_get_table (muster_game_get_rules (game), "regiments");

  for (int row = 0; row < table->n_rows; row++) {
    const char *id = table->rows[row].id;
    const MusterUnitData *regiment =
      muster_setup_add_regiment (game, id, muster_heading_get_label (&table->rows[row]), id);

    MUSTER_EDIT (game, regiment)->rival = muster_table_get_word (table, row, "rival");
  }
}

static void
take_the_field (MusterGame *game)
{
  const MusterTable *opening = muster_ruleset_get_table (muster_game_get_rules (game), "opening");

  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    g_autofree char *id = g_strdup_printf ("%d", number);
    MusterForce *force = muster_game_add (game, &muster_force_type, id);

    force->deployment[MUSTER_SEASON_THIS] = MUSTER_DEPLOYMENT_DEFENCE;
    force->deployment[MUSTER_SEASON_NEXT] = MUSTER_DEPLOYMENT_DEFENCE;
  }

  for (int row = 0; row < opening->n_rows; row++) {
    const MusterUnitData *brigade =
      muster_army_lookup (game, muster_table_get_word (opening, row, "brigade"));

    MUSTER_EDIT (game, muster_army_lookup (game, opening->rows[row].id))
      ->brigade[MUSTER_SEASON_THIS] = brigade->id;
    MUSTER_EDIT (game, brigade)->force[MUSTER_SEASON_THIS] = 1;
    MUSTER_EDIT (game, muster_army_lookup (game, brigade->parent))->force[MUSTER_SEASON_THIS] = 1;
  }
}

void
muster_game_set_up (MusterGame *game, const MusterSeed *secret)
{
  g_autoptr (MusterSnapshot) snapshot = NULL;
  MusterUnitData *france;
  MusterState *state;

  muster_game_begin_group (game, _ ("New Game"));

  state = muster_game_add (game, &muster_state_type, MUSTER_STATE_ID);
  state->name = _ ("The King’s Service");
  state->secret = secret->hex;
  state->month = FIRST_MONTH;
  state->hostility = FIRST_HOSTILITY;
  MUSTER_TELL (game, GAME_BEGUN);

  france = add_unit (game, MUSTER_FRANCE, MUSTER_LEVEL_FRANCE, 1, NULL);
  france->name = muster_term_get_label (MUSTER_FRANCE);
  add_formations (game, france);
  for (int i = 0; i < muster_post_get_offices (game)->n_rows; i++)
    if (!muster_table_get_int (muster_post_get_offices (game), i, "society"))
      add_post (game, muster_post_get_offices (game)->rows[i].id, MUSTER_ROLE_OFFICE, NULL);
  add_regiments (game);
  take_the_field (game);
  muster_game_furnish (game);

  muster_game_commit (game, NULL);
  muster_game_forget_undo (game);
  snapshot = muster_game_snapshot (game);
  muster_game_mark_saved (game, snapshot);
}

MusterGame *
muster_game_new_with_secret (const MusterSeed *secret)
{
  MusterGame *game = muster_game_new_empty (NULL);

  muster_game_set_up (game, secret);

  return game;
}

/**
 * muster_game_new:
 * @error: return location for an error
 *
 * Creates a game in March 1630, with every post held by an NPC and dice of its own.
 *
 * Returns: (transfer full): the game
 */
MusterGame *
muster_game_new (GError **error)
{
  MusterSeed secret;

  return muster_secret_generate (&secret, error) ? muster_game_new_with_secret (&secret) : NULL;
}
