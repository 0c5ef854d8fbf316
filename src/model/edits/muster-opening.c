/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-opening.h"

#include <glib/gi18n-lib.h>

#include "muster-publishing.h"
#include "muster-setup.h"

#define FIRST_HOSTILITY 3

const char *const muster_army_kinds[] = { "seasonal", "standing", NULL };

/* 4.5: each formation starts with two of the next size down. */
static const char *const formation_names[][8] = {
  [MUSTER_LEVEL_FRANCE] = { N_ ("Army of France") },
  [MUSTER_LEVEL_ARMY] = { N_ ("1st Army"), N_ ("2nd Army") },
  [MUSTER_LEVEL_DIVISION] = { N_ ("1st Division"), N_ ("2nd Division"), N_ ("3rd Division"),
                              N_ ("4th Division") },
  [MUSTER_LEVEL_BRIGADE] = { N_ ("1st Brigade"), N_ ("2nd Brigade"), N_ ("3rd Brigade"),
                             N_ ("4th Brigade"), N_ ("5th Brigade"), N_ ("6th Brigade"),
                             N_ ("7th Brigade"), N_ ("8th Brigade") },
};

static const MusterTable *
get_table (MusterGame *game, const char *id)
{
  return muster_ruleset_get_table (muster_game_get_built_in_rules (game), id);
}

static void
add_formations (MusterGame *game, const MusterUnitData *parent, MusterLevel level, int number)
{
  const MusterUnitData *formation = muster_setup_add_formation (
    game, level, number, _ (formation_names[level][number - 1]), parent);

  for (int i = 2 * number - 1; level < MUSTER_LEVEL_BRIGADE && i <= 2 * number; i++)
    add_formations (game, formation, level + 1, i);
}

static void
add_offices (MusterGame *game)
{
  const MusterTable *table = muster_post_get_offices (game);

  for (int row = 0; row < table->n_rows; row++)
    if (!muster_table_get_int (table, row, "society"))
      muster_setup_add_post (game, table->rows[row].id, MUSTER_ROLE_OFFICE, NULL);
}

static void
add_regiments (MusterGame *game)
{
  const MusterTable *table = get_table (game, "regiments");

  for (int row = 0; row < table->n_rows; row++) {
    const char *id = table->rows[row].id;
    const MusterUnitData *regiment =
      muster_setup_add_regiment (game, id, muster_heading_get_label (&table->rows[row]), id);

    MUSTER_EDIT (game, regiment)->rival = muster_table_get_word (table, row, "rival");
  }
}

static void
add_forces (MusterGame *game)
{
  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    g_autofree char *id = g_strdup_printf ("%d", number);
    MusterForce *force = muster_game_add (game, &muster_force_type, id);

    force->deployment[MUSTER_SEASON_THIS] = MUSTER_DEPLOYMENT_DEFENCE;
    force->deployment[MUSTER_SEASON_NEXT] = MUSTER_DEPLOYMENT_DEFENCE;
  }
}

static MusterUnitData *
edit_unit (MusterGame *game, const char *id)
{
  return MUSTER_EDIT (game, muster_army_lookup (game, id));
}

/* Sets a table to 0 by house rules, but for the row @spared. */
static void
clear_cells (MusterGame *game, const char *id, const char *spared)
{
  const MusterTable *table = get_table (game, id);

  for (int row = 0; row < table->n_rows; row++) {
    for (int column = 0; !muster_same (table->rows[row].id, spared) && column < table->n_columns;
         column++) {
      g_autofree char *cell = muster_table_dup_cell_id (table, row, column);

      ((MusterHouseRule *) muster_game_add (game, &muster_house_rule_type, cell))->value = "0";
    }
  }
}

static void
form_standing_army (MusterGame *game)
{
  const MusterTable *brigades = get_table (game, "standing-army");

  for (int row = 0; row < brigades->n_rows; row++) {
    MusterUnitData *brigade = edit_unit (game, brigades->rows[row].id);

    brigade->name = muster_heading_get_label (&brigades->rows[row]);
    brigade->is_standing = TRUE;
    for (int column = 0; column < brigades->n_columns; column++) {
      const char *id = muster_table_get_cell (brigades, row, column)->text;

      for (MusterSeason season = 0; id != NULL && season < MUSTER_N_SEASONS; season++)
        edit_unit (game, id)->brigade[season] = brigade->id;
    }
  }

  /* Its brigades are all foot or all horse, so no mix is wrong. */
  clear_cells (game, "brigade-mix", NULL);
  clear_cells (game, "campaigns", "summer");
  muster_game_follow_rules (game);
}

/* 4.6.5. Standing brigades go with the regiments that they have. */
static void
take_the_field (MusterGame *game)
{
  const MusterTable *opening = get_table (game, "opening");

  for (int row = 0; row < opening->n_rows; row++) {
    MusterUnitData *brigade = edit_unit (game, muster_table_get_word (opening, row, "brigade"));

    if (!brigade->is_standing)
      edit_unit (game, opening->rows[row].id)->brigade[MUSTER_SEASON_THIS] = brigade->id;
    brigade->force[MUSTER_SEASON_THIS] = 1;
    edit_unit (game, brigade->parent)->force[MUSTER_SEASON_THIS] = 1;
  }
}

static const char *
intern_typed (MusterGame *game, const char *text)
{
  return muster_game_intern_take (game, g_strstrip (muster_text_clean (text ? text : "")));
}

void
muster_game_set_up (MusterGame *game, const MusterSeed *secret, const MusterOpening *opening)
{
  const char *name = intern_typed (game, opening->name);
  g_autoptr (MusterSnapshot) snapshot = NULL;
  MusterState *state;

  muster_game_begin_group (game, _ ("New Game"));

  state = muster_game_add (game, &muster_state_type, MUSTER_STATE_ID);
  state->name = name ? name : _ ("The King’s Service");
  state->secret = secret->hex;
  state->month = opening->month;
  state->hostility = FIRST_HOSTILITY;
  MUSTER_TELL (game, GAME_BEGUN);

  add_formations (game, NULL, MUSTER_LEVEL_FRANCE, 1);
  add_offices (game);
  add_regiments (game);
  add_forces (game);
  if (opening->army == MUSTER_ARMY_STANDING)
    form_standing_army (game);
  if (muster_army_campaigns_in (game, opening->month))
    take_the_field (game);
  muster_game_furnish (game);
  muster_publishing_set_masthead (game, opening->gazette, opening->first_number, NULL);

  muster_game_commit (game, NULL);
  muster_game_forget_undo (game);

  snapshot = muster_game_snapshot (game);
  muster_game_mark_saved (game, snapshot);
}

MusterGame *
muster_game_new_with_opening (const MusterSeed *secret, const MusterOpening *opening)
{
  MusterGame *game = muster_game_new_empty (NULL);

  muster_game_set_up (game, secret, opening);

  return game;
}

MusterGame *
muster_game_new_with_secret (const MusterSeed *secret)
{
  return muster_game_new_with_opening (secret, &MUSTER_USUAL_OPENING);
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
