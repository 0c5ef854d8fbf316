/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-chain.h"

#include <glib/gi18n-lib.h>

#include "muster-entity-private.h"
#include "muster-move.h"
#include "muster-query.h"

static MusterGame *
get_game (gpointer entity)
{
  return MUSTER_IS_ENTITY (entity) ? muster_entity_get_game (entity) : NULL;
}

/**
 * muster_unit_dup_title:
 * @self: a unit whose game is still open
 *
 * Gets the unit's name in full, such as “A Company of the King's Musketeers”.
 *
 * Returns: (transfer full): the name
 */
char *
muster_unit_dup_title (MusterUnit *self)
{
  g_return_val_if_fail (MUSTER_IS_UNIT (self) && get_game (self) != NULL, NULL);

  return muster_army_dup_full_name (get_game (self),
                                    muster_entity_get_record (MUSTER_ENTITY (self)));
}

static GPtrArray *
list_children_cb (MusterGame *game, gconstpointer unit)
{
  return muster_army_list_children (game, unit, MUSTER_SEASON_THIS);
}

/**
 * muster_unit_list_children:
 * @self: a unit whose game is still open
 *
 * Lists the units directly under this one, this season.
 *
 * Returns: (transfer full): a model of [class@Muster.Unit] that follows the game
 */
GListModel *
muster_unit_list_children (MusterUnit *self)
{
  g_return_val_if_fail (MUSTER_IS_UNIT (self) && get_game (self) != NULL, NULL);

  return muster_query_new (get_game (self), MUSTER_TYPE_UNIT, list_children_cb,
                           muster_entity_get_record (MUSTER_ENTITY (self)));
}

/**
 * muster_unit_get_commander:
 * @self: a unit whose game is still open
 *
 * Gets the man who commands the unit now, whether he holds the post or acts in it.
 *
 * Returns: (transfer none) (nullable): the commander
 */
MusterCharacter *
muster_unit_get_commander (MusterUnit *self)
{
  MusterGame *game = get_game (self);
  const MusterPost *post;

  g_return_val_if_fail (MUSTER_IS_UNIT (self) && game != NULL, NULL);

  post = muster_post_of_unit (game, muster_entity_get_record (MUSTER_ENTITY (self)),
                              MUSTER_ROLE_COMMANDER);

  return MUSTER_CHARACTER (muster_game_wrap (game, muster_post_get_officer (game, post)));
}

/**
 * muster_entity_move:
 * @self: a regiment or a character
 * @to: (nullable): a unit or a character of the same game, or `NULL` for Paris
 * @error: return location for an error
 *
 * Does what dragging @self onto @to does on the Army page.
 *
 * An impossible move is refused with its reason; an irregular one is made.
 *
 * Returns: whether the move was made
 */
gboolean
muster_entity_move (MusterEntity *self, MusterEntity *to, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_ENTITY (self), FALSE);

  if (get_game (self) == NULL)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The game is closed"));
  if (to != NULL && get_game (to) != get_game (self))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("Nothing can be moved to another game"));

  return muster_move_make (
    get_game (self),
    &(MusterMove){ muster_entity_get_record (self), to ? muster_entity_get_record (to) : NULL },
    error);
}
