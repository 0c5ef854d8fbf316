/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-marching.h"
#include "muster-move-private.h"
#include "muster-warnings.h"

static const MusterUnitData *
get_partner (const MusterMove *move)
{
  const MusterUnitData *where = move->where;

  return where && where->level == MUSTER_LEVEL_REGIMENT ? where : NULL;
}

/* The brigade that the regiment would be in, or NULL for Paris. */
static const MusterUnitData *
get_destination (MusterGame *game, const MusterMove *move)
{
  const MusterUnitData *partner = get_partner (move);

  return partner ? muster_army_get_parent (game, partner, move->season) : move->where;
}

static MusterMix
get_mix_after (MusterGame *game,
               const MusterUnitData *brigade,
               MusterSeason season,
               const MusterUnitData *coming,
               const MusterUnitData *going)
{
  MusterMix mix = muster_mix_of_brigade (game, brigade, season);

  if (coming != NULL)
    muster_mix_add (&mix, muster_game_get_rules (game), coming, 1);
  if (going != NULL)
    muster_mix_add (&mix, muster_game_get_rules (game), going, -1);

  return mix;
}

static MusterJudgement
weigh (MusterGame *game,
       const MusterMove *move,
       const MusterUnitData *from,
       const MusterUnitData *to)
{
  const MusterUnitData *regiment = move->what, *partner = get_partner (move);
  const MusterUnitData *brigades[] = { to, from };
  const MusterUnitData *exchanged[] = { regiment, partner };
  char *effect = NULL, *reason = NULL;

  for (int i = 0; i < 2; i++) {
    g_autofree char *label = NULL;
    MusterMix mix;

    if (brigades[i] == NULL)
      continue;

    mix = get_mix_after (game, brigades[i], move->season, exchanged[i], exchanged[1 - i]);
    label = muster_mix_dup_label (&mix);
    if (reason == NULL)
      reason = muster_warnings_dup_for_mix (game, brigades[i], &mix, move->season);
    if (effect == NULL && partner != NULL)
      effect = g_strdup_printf (_ ("Swap with the %1$s: the %2$s would have %3$s"), partner->name,
                                brigades[i]->name, label);
    else if (effect == NULL)
      effect = g_strdup_printf (_ ("The %1$s would have %2$s"), brigades[i]->name, label);
  }

  return muster_judgement_allow (effect, reason);
}

MusterJudgement
muster_move_judge_unit (MusterGame *game, const MusterMove *move)
{
  const MusterUnitData *unit = move->what, *where = move->where, *from, *to;

  if (unit->level < MUSTER_LEVEL_REGIMENT)
    return muster_judgement_refuse (_ ("The Army of France is above all the rest"));
  if (unit->level > MUSTER_LEVEL_REGIMENT)
    return muster_judgement_refuse (_ ("Battalions and companies stay with their regiment (4.2)"));
  if (where != NULL &&
      (where->type != &muster_unit_data_type ||
       (where->level != MUSTER_LEVEL_BRIGADE && where->level != MUSTER_LEVEL_REGIMENT)))
    return muster_judgement_refuse (
      _ ("A regiment goes to a brigade or to Paris, or swaps with another regiment"));

  from = muster_army_get_parent (game, unit, move->season);
  to = get_destination (game, move);
  if (from == to && to == NULL)
    return muster_judgement_is_there (
      muster_judgement_refuse (_ ("The %s is in no brigade as it is"), unit->name));
  if (from == to)
    return muster_judgement_is_there (
      muster_judgement_refuse (_ ("The %1$s is already in the %2$s"), unit->name, to->name));

  return weigh (game, move, from, to);
}

static void
assign (MusterGame *game,
        const MusterUnitData *regiment,
        const MusterUnitData *brigade,
        MusterSeason season)
{
  MusterQuarters quarters = muster_marching_get_quarters (game, regiment);
  const char *former = regiment->brigade[season];

  /* It is a standing brigade's for next season too, or is so no longer. */
  if (season == MUSTER_SEASON_THIS && brigade != NULL && brigade->is_standing)
    MUSTER_EDIT (game, regiment)->brigade[MUSTER_SEASON_NEXT] = brigade->id;
  else if (season == MUSTER_SEASON_THIS && muster_army_stands (game, regiment, season) &&
           muster_same (regiment->brigade[MUSTER_SEASON_NEXT], former))
    MUSTER_EDIT (game, regiment)->brigade[MUSTER_SEASON_NEXT] = NULL;

  MUSTER_EDIT (game, regiment)->brigade[season] = brigade ? brigade->id : NULL;
  if (season != MUSTER_SEASON_THIS || muster_marching_tell (game, &quarters))
    return;

  /* Joining or leaving a brigade that is at home takes it nowhere. */
  if (brigade != NULL)
    MUSTER_TELL (game, REGIMENT_BRIGADED, .unit = regiment->id, .other_unit = brigade->id);
  else
    MUSTER_TELL (game, REGIMENT_WITHDRAWN, .unit = regiment->id, .other_unit = former);
}

gboolean
muster_move_make_unit (MusterGame *game, const MusterMove *move, GError **error)
{
  const MusterUnitData *unit = move->what, *partner = get_partner (move), *from, *to;

  from = muster_army_get_parent (game, unit, move->season);
  to = get_destination (game, move);
  if (partner != NULL)
    muster_game_begin_printf (game, _ ("Swap the %1$s and the %2$s"), unit->name, partner->name);
  else
    muster_game_begin_printf (game, _ ("Move the %s"), unit->name);

  assign (game, unit, to, move->season);
  if (partner != NULL)
    assign (game, partner, from, move->season);

  return muster_game_commit (game, error);
}
