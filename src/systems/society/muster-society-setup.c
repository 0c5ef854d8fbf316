/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-society-setup.h"

#include "muster-army.h"
#include "muster-ladies.h"
#include "muster-npc.h"

static void
add_rows (MusterGame *game, const MusterRecordType *type, const char *table_id)
{
  const MusterTable *table =
    muster_ruleset_get_table (muster_game_get_built_in_rules (game), table_id);

  /* A club's name is its own in any language, since orders give it. */
  for (const MusterHeading *row = table->rows; row < table->rows + table->n_rows; row++)
    if (muster_game_lookup (game, type, row->id) == NULL)
      ((MusterNamed *) muster_game_add (game, type, row->id))->name = row->label;
}

static void
add_offices (MusterGame *game)
{
  const MusterTable *table = muster_post_get_offices (game);

  for (const MusterHeading *row = table->rows; row < table->rows + table->n_rows; row++) {
    MusterPost *post = muster_post_lookup (game, row->id)
                         ? NULL
                         : muster_game_add (game, &muster_post_type, row->id);

    if (post != NULL) {
      post->role = MUSTER_ROLE_OFFICE;
      muster_npc_appoint (game, post);
    }
  }
}

static void
add_aides (MusterGame *game, MusterLevel level)
{
  g_autoptr (GPtrArray) formations = muster_army_list_level (game, level);

  MUSTER_FOR_EACH (MusterUnitData, formation, formations) {
    g_autofree char *id = muster_post_dup_id (formation->id, MUSTER_ROLE_AIDE);
    MusterPost *post =
      muster_post_lookup (game, id) ? NULL : muster_game_add (game, &muster_post_type, id);

    if (post != NULL) {
      post->role = MUSTER_ROLE_AIDE;
      post->unit = formation->id;
    }
  }
}

static void
add_ladies (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  g_autoptr (GPtrArray) ladies = NULL;
  int wanted =
    MAX (muster_society_get_figure (game, "ladies", "fewest"),
         (int) men->len * muster_society_get_figure (game, "ladies", "per-player") / 100);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->mistress != NULL || muster_standing_get (game, man)->lady != NULL)
      muster_ladies_adopt (game, man);
  }

  ladies = muster_game_list_current (game, &muster_lady_type);
  for (int count = (int) ladies->len; count < wanted; count++)
    muster_lady_add (game, NULL);
}

void
muster_society_furnish (MusterGame *game)
{
  if (!muster_society_is_on (game))
    return;

  if (muster_post_lookup (game, MUSTER_FRANCE "-aide") == NULL) {
    add_rows (game, &muster_club_type, "clubs");
    add_rows (game, &muster_title_type, "titles");
    add_offices (game);
  }

  for (MusterLevel level = MUSTER_LEVEL_FRANCE; level <= MUSTER_LEVEL_BRIGADE; level++)
    add_aides (game, level);
  add_ladies (game);
}
