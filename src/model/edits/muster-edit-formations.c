/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-marching.h"
#include "muster-setup.h"

/* Orders must be able to tell them apart. */
gboolean
muster_edit_check_formation_name (MusterGame *game,
                                  const char *id,
                                  const char *name,
                                  GError **error)
{
  g_autoptr (GPtrArray) units = muster_game_list (game, &muster_unit_data_type, NULL);
  g_autofree char *folded = muster_text_fold (name ? name : "");

  if (*folded == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A regiment or a formation needs a name"));

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    g_autofree char *taken = unit->level < MUSTER_LEVEL_REGIMENT && !unit->disbanded
                               ? muster_text_fold (unit->name)
                               : NULL;

    if (muster_same (folded, taken) && !muster_same (unit->id, id))
      return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The name “%s” is taken"), unit->name);
  }

  return TRUE;
}

/* The disbanded keep their numbers, since histories name them. */
static int
find_free_number (MusterGame *game, MusterLevel level)
{
  for (int number = 1; number <= MUSTER_MAX_FORMATIONS; number++) {
    g_autofree char *id = muster_army_dup_formation_id (level, number);

    if (muster_army_lookup (game, id) == NULL)
      return number;
  }

  return 0;
}

const MusterUnitData *
muster_edit_add_formation (MusterGame *game,
                           MusterLevel level,
                           const char *name,
                           const MusterUnitData *parent,
                           GError **error)
{
  g_autofree char *clean = g_strstrip (muster_text_clean (name));
  int number = find_free_number (game, level);
  const MusterUnitData *formation;

  g_return_val_if_fail (level >= MUSTER_LEVEL_ARMY && level <= MUSTER_LEVEL_BRIGADE, NULL);

  if (!muster_edit_check_formation_name (game, NULL, clean, error))
    return NULL;

  if (parent->level >= level || parent->disbanded) {
    muster_fail (error, MUSTER_ERROR_REFUSED, _ ("A formation goes only under a larger one"));
    return NULL;
  }

  if (number == 0) {
    muster_fail (error, MUSTER_ERROR_LIMIT,
                 _ ("The game is at its limit of 999 formations of that size"));
    return NULL;
  }

  muster_game_begin_printf (game, _ ("Raise the %s"), clean);
  formation = muster_setup_add_formation (game, level, number, clean, parent);
  MUSTER_TELL (game, FORMATION_RAISED, .unit = formation->id, .other_unit = parent->id);
  muster_game_furnish (game);

  return muster_game_commit (game, error) ? formation : NULL;
}

static void
close_post (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);

  if (holder != NULL && !holder->is_npc)
    MUSTER_TELL (game, UNPOSTED, .who = holder->id, .unit = post->unit, .post = post->id);

  muster_service_set_acting (game, post, NULL);
  muster_service_vacate (game, post);
  MUSTER_EDIT (game, post)->abolished = TRUE;
  MUSTER_EDIT (game, post)->lost_in_battle = FALSE;
}

static void
release_units (MusterGame *game, const MusterUnitData *formation, MusterSeason season)
{
  g_autoptr (GPtrArray) children = muster_army_list_children (game, formation, season);

  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (muster_army_is_formation (child))
      MUSTER_EDIT (game, child)->parent = formation->parent;
    else
      MUSTER_EDIT (game, child)->brigade[season] = NULL;
  }

  MUSTER_EDIT (game, formation)->force[season] = 0;
}

gboolean
muster_edit_disband_formation (MusterGame *game, const MusterUnitData *formation, GError **error)
{
  g_autoptr (GArray) quarters = muster_marching_list_quarters (game);

  if (!muster_army_is_formation (formation) || formation->disbanded)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("“%s” is not an army, a division or a brigade"), formation->id);

  muster_game_begin_printf (game, _ ("Disband the %s"), formation->name);
  MUSTER_TELL (game, FORMATION_DISBANDED, .unit = formation->id);

  for (MusterRole role = MUSTER_ROLE_COMMANDER; role <= MUSTER_ROLE_AIDE; role++)
    if (muster_post_of_unit (game, formation, role) != NULL)
      close_post (game, muster_post_of_unit (game, formation, role));
  for (MusterSeason season = 0; season < MUSTER_N_SEASONS; season++)
    release_units (game, formation, season);

  MUSTER_EDIT (game, formation)->disbanded = TRUE;
  muster_marching_tell_all (game, quarters);

  return muster_game_commit (game, error);
}

static void
set_force (MusterGame *game, const MusterUnitData *formation, int force, MusterSeason season)
{
  g_autoptr (GPtrArray) children = NULL;

  if (formation->force[season] != force && season == MUSTER_SEASON_THIS)
    muster_game_tell (game, &(MusterEvent){ .kind = force ? MUSTER_EVENT_FORMATION_SENT
                                                          : MUSTER_EVENT_FORMATION_RECALLED,
                                            .unit = formation->id,
                                            .number = force });
  MUSTER_EDIT (game, formation)->force[season] = force;

  if (formation->level == MUSTER_LEVEL_BRIGADE)
    return;

  children = muster_army_list_children (game, formation, season);
  MUSTER_FOR_EACH (MusterUnitData, child, children)
    set_force (game, child, force, season);
}

static gboolean
check_force_number (int force, int lowest, GError **error)
{
  return (force >= lowest && force <= MUSTER_N_FORCES) ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("There is no Field Force %d"), force);
}

gboolean
muster_edit_force (MusterGame *game,
                   const MusterUnitData *formation,
                   int force,
                   MusterSeason season,
                   GError **error)
{
  g_autoptr (GArray) quarters = muster_marching_list_quarters (game);

  if (!muster_army_is_formation (formation) || formation->disbanded)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("Only an army, a division or a brigade can join a field force"));
  if (!check_force_number (force, 0, error))
    return FALSE;

  if (force != 0)
    muster_game_begin_printf (game, _ ("Send Out the %s"), formation->name);
  else
    muster_game_begin_printf (game, _ ("Recall the %s"), formation->name);
  set_force (game, formation, force, season);
  muster_marching_tell_all (game, quarters);

  return muster_game_commit (game, error);
}

gboolean
muster_edit_deployment (MusterGame *game,
                        int force,
                        MusterDeployment deployment,
                        MusterSeason season,
                        GError **error)
{
  const MusterUnitData *head;

  if (!check_force_number (force, 1, error))
    return FALSE;
  if (muster_army_get_force (game, force)->deployment[season] == deployment)
    return TRUE;

  muster_game_begin_printf (game, _ ("Redeploy Field Force %d"), force);
  MUSTER_EDIT (game, muster_army_get_force (game, force))->deployment[season] = deployment;
  head = muster_army_get_force_head (game, force, season);
  if (season == MUSTER_SEASON_THIS && head != NULL)
    MUSTER_TELL (game, DEPLOYMENT_SET, .unit = head->id, .number = force,
                 .what = muster_deployment_terms[deployment]);

  return muster_game_commit (game, error);
}
