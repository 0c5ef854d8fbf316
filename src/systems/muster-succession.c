/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-succession.h"

#include "muster-chain-of-command.h"
#include "muster-npc.h"

static gboolean
can_act (MusterGame *game, const MusterSheet *man, const MusterUnitData *unit)
{
  const MusterUnitData *own = man ? muster_service_get_unit (game, man) : NULL;

  return own != NULL && man->fate == MUSTER_FATE_LIVING &&
         muster_army_get_ancestor (game, own, unit->level) == unit &&
         (muster_service_get_status (game, man) == MUSTER_STATUS_FRONT) ==
           muster_army_is_in_field (game, unit);
}

/* The senior commander of the next level down. In a regiment, only the Lt Colonel will do. */
static const MusterSheet *
find_deputy (MusterGame *game, const MusterUnitData *unit)
{
  g_autoptr (GPtrArray) children = muster_army_list_children (game, unit, MUSTER_SEASON_THIS);
  const MusterSheet *senior = NULL;

  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    const MusterSheet *man = muster_post_get_present_holder (
      game, muster_post_of_unit (game, child, MUSTER_ROLE_COMMANDER));

    if (can_act (game, man, unit) && man->acting == NULL &&
        (senior == NULL || muster_service_compare_seniority (&man, &senior, game) < 0))
      senior = man;
    if (unit->level == MUSTER_LEVEL_REGIMENT)
      break;
  }

  return senior;
}

static void
ensure_commander (MusterGame *game, const MusterUnitData *unit)
{
  const MusterPost *post = muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER);
  const MusterSheet *man;

  if (muster_post_get_officer (game, post) != NULL)
    return;

  man = find_deputy (game, unit);
  if (man == NULL) {
    man = muster_npc_add (game, post);
    muster_service_set_rank (game, man, MAX (man->rank, MUSTER_RANK_MAJOR) - 1, FALSE);
  }

  muster_service_set_acting (game, post, man);
  MUSTER_TELL (game, ACTING, .who = man->id, .unit = unit->id, .post = post->id);
}

static gboolean
still_needs_acting (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *unit = muster_army_lookup (game, post->unit);

  if (unit == NULL || muster_post_get_present_holder (game, post) != NULL ||
      !can_act (game, muster_sheet_lookup (game, post->acting), unit))
    return FALSE;

  return muster_army_is_in_field (game, unit) ||
         (unit->level == MUSTER_LEVEL_REGIMENT && post->holder == NULL);
}

void
muster_succession_appoint_acting (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GPtrArray) engaged = muster_army_list_engaged (game);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (post->acting != NULL && !still_needs_acting (game, post))
      muster_service_set_acting (game, post, NULL);
  }

  MUSTER_FOR_EACH (MusterUnitData, unit, engaged)
    ensure_commander (game, unit);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (muster_post_of_unit (game, regiment, MUSTER_ROLE_COMMANDER)->holder == NULL)
      ensure_commander (game, regiment);
  }
}

void
muster_succession_reseat (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment;
  const MusterPost *post;

  if (man->is_npc || man->post != NULL)
    return;
  if (man->regiment == NULL && man->rank > MUSTER_RANK_CIVILIAN && man->rank <= MUSTER_RANK_COLONEL)
    MUSTER_EDIT (game, man)->regiment = MUSTER_FRONTIER;
  if (!muster_rank_needs_post (man->rank)) {
    muster_service_step_down (game, man);
    return;
  }

  regiment = muster_army_lookup (game, man->regiment);
  post = regiment->frontier ? NULL : muster_service_find_place (game, regiment, man->rank, FALSE);
  if (post != NULL) {
    muster_service_appoint (game, man, post);
    muster_post_tell (game, MUSTER_EVENT_POSTED, man, NULL, post);
  } else {
    muster_service_leave_unattached (game, man);
    if (man->frontier_company == NULL)
      MUSTER_TELL (game, UNATTACHED, .who = man->id, .unit = regiment->id,
                   .rank = muster_rank_terms[man->rank]);
  }
}
