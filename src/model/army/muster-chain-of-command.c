/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-chain-of-command.h"

const MusterUnitData *
muster_post_get_regiment (MusterGame *game, const MusterPost *post)
{
  return muster_army_get_ancestor (game, muster_army_lookup (game, post->unit),
                                   MUSTER_LEVEL_REGIMENT);
}

gboolean
muster_post_is_commission (MusterGame *game, const MusterPost *post)
{
  return post->role == MUSTER_ROLE_COMMANDER && muster_post_get_regiment (game, post) != NULL;
}

const MusterSheet *
muster_command_get_chief (MusterGame *game, const MusterUnitData *unit)
{
  const MusterPost *post = unit ? muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER) : NULL;

  return post ? muster_sheet_lookup (game, post->holder ? post->holder : post->acting) : NULL;
}

const MusterSheet *
muster_command_get_colonel (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterSheet *colonel = muster_command_get_chief (game, regiment);

  if (colonel != NULL || regiment == NULL)
    return colonel;

  return muster_command_get_chief (
    game, muster_army_get_part (game, regiment, MUSTER_LEVEL_BATTALION, 1));
}

const MusterSheet *
muster_command_get_appointer (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *unit = muster_army_lookup (game, post->unit);
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);

  if (unit == NULL || (unit == regiment && post->role == MUSTER_ROLE_COMMANDER))
    return NULL;
  if (regiment != NULL)
    return muster_command_get_colonel (game, regiment);
  if (post->role != MUSTER_ROLE_COMMANDER)
    return muster_command_get_chief (game, unit);
  if (unit->level == MUSTER_LEVEL_FRANCE)
    return muster_sheet_lookup (game, muster_post_lookup (game, "minister-of-state")->holder);

  return muster_command_get_chief (game, muster_army_lookup (game, unit->parent));
}

const char *
muster_post_get_news_unit (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);

  return regiment ? regiment->id : post->unit;
}

void
muster_post_tell (MusterGame *game,
                  MusterEventKind kind,
                  const MusterSheet *man,
                  const MusterSheet *other,
                  const MusterPost *post)
{
  muster_game_tell (game, &(MusterEvent){ .kind = kind,
                                          .who = man->id,
                                          .other = other ? other->id : NULL,
                                          .unit = muster_post_get_news_unit (game, post),
                                          .post = post->id });
}

static gboolean
has_player (MusterGame *game, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->fate == MUSTER_FATE_LIVING &&
        muster_army_get_ancestor (game, muster_service_get_unit (game, man),
                                  MUSTER_LEVEL_REGIMENT) == regiment)
      return TRUE;
  }

  return FALSE;
}

static void
add_engaged (MusterGame *game, const MusterUnitData *unit, GPtrArray *engaged)
{
  g_autoptr (GPtrArray) children = NULL;
  gboolean is_out = muster_army_is_in_field (game, unit);

  if (is_out)
    g_ptr_array_add (engaged, (gpointer) unit);
  if (unit->level == MUSTER_LEVEL_BATTALION || (unit->level >= MUSTER_LEVEL_BRIGADE && !is_out))
    return;

  children = muster_army_list_children (game, unit, MUSTER_SEASON_THIS);
  MUSTER_FOR_EACH (MusterUnitData, child, children)
    add_engaged (game, child, engaged);
}

GPtrArray *
muster_army_list_engaged (MusterGame *game)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  GPtrArray *engaged = g_ptr_array_new ();

  add_engaged (game, muster_army_lookup (game, MUSTER_FRANCE), engaged);
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->frontier &&
        muster_army_get_force_number (game, regiment, MUSTER_SEASON_THIS) == 0 &&
        has_player (game, regiment))
      add_engaged (game, regiment, engaged);
  }

  return engaged;
}
