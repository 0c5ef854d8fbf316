/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-move-private.h"

/* It joins its new superior's field force, and leaves its old one's. One that leads a force takes
 * that with it. */
static int
get_force_after (MusterGame *game,
                 const MusterUnitData *formation,
                 const MusterUnitData *parent,
                 MusterSeason season)
{
  int force = formation->force[season];

  if (parent->force[season] != 0)
    return parent->force[season];

  return force != 0 && muster_army_get_force_head (game, force, season) == formation ? force : 0;
}

static MusterJudgement
weigh (MusterGame *game, const MusterUnitData *formation, const MusterUnitData *parent)
{
  int force = get_force_after (game, formation, parent, MUSTER_SEASON_THIS);
  char *effect;

  if (force == formation->force[MUSTER_SEASON_THIS])
    effect =
      g_strdup_printf (_ ("The %1$s would answer to the %2$s"), formation->name, parent->name);
  else if (force == 0)
    effect = g_strdup_printf (_ ("The %1$s would answer to the %2$s, and come home"),
                              formation->name, parent->name);
  else
    effect = g_strdup_printf (_ ("The %1$s would answer to the %2$s, and join Field Force %3$d"),
                              formation->name, parent->name, force);

  return muster_judgement_allow (effect, NULL);
}

MusterJudgement
muster_move_judge_formation (MusterGame *game, const MusterMove *move)
{
  const MusterUnitData *formation = move->what, *parent = move->where;

  if (parent == NULL && formation->force[move->season] == 0)
    return muster_judgement_is_there (
      muster_judgement_refuse (_ ("The %s is at home as it is"), formation->name));
  if (parent == NULL)
    return muster_judgement_allow (
      g_strdup_printf (_ ("The %s would leave its field force"), formation->name), NULL);

  if (parent->type != &muster_unit_data_type || parent->level >= formation->level)
    return muster_judgement_refuse (_ ("A formation goes only under a larger one"));
  if (muster_same (formation->parent, parent->id))
    return muster_judgement_is_there (muster_judgement_refuse (
      _ ("The %1$s is already in the %2$s"), formation->name, parent->name));
  if (move->season != MUSTER_SEASON_THIS)
    return muster_judgement_refuse (
      _ ("A formation changes its superior at once, so move it in this season’s army"));

  return weigh (game, formation, parent);
}

gboolean
muster_move_make_formation (MusterGame *game, const MusterMove *move, GError **error)
{
  const MusterUnitData *formation = move->what, *parent = move->where;
  int forces[MUSTER_N_SEASONS];
  gboolean ok = TRUE;

  if (parent == NULL)
    return muster_edit_force (game, formation, 0, move->season, error);

  for (MusterSeason season = 0; season < MUSTER_N_SEASONS; season++)
    forces[season] = get_force_after (game, formation, parent, season);

  muster_game_begin_printf (game, _ ("Move the %s"), formation->name);
  MUSTER_EDIT (game, formation)->parent = parent->id;
  MUSTER_TELL (game, FORMATION_MOVED, .unit = formation->id, .other_unit = parent->id);

  for (MusterSeason season = 0; ok && season < MUSTER_N_SEASONS; season++)
    if (forces[season] != formation->force[season])
      ok = muster_edit_force (game, formation, forces[season], season, error);

  return muster_game_finish (game, ok, error);
}
