/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marching.h"

MusterQuarters
muster_marching_get_quarters (MusterGame *game, const MusterUnitData *regiment)
{
  if (muster_army_get_force_number (game, regiment, MUSTER_SEASON_THIS) == 0)
    return (MusterQuarters){ regiment };

  return (MusterQuarters){ regiment, regiment->brigade[MUSTER_SEASON_THIS],
                           regiment->battalions_home };
}

GArray *
muster_marching_list_quarters (MusterGame *game)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MusterQuarters));

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    MusterQuarters quarters = muster_marching_get_quarters (game, regiment);

    g_array_append_val (list, quarters);
  }

  return list;
}

/* A frontier regiment is never in Paris: it comes from the Frontier, and goes back there. */
static MusterEventKind
get_kind_of_march (const MusterQuarters *former, const MusterQuarters *present)
{
  gboolean is_frontier = former->regiment->frontier;

  if (present->brigade == NULL)
    return is_frontier ? MUSTER_EVENT_REGIMENT_TO_FRONTIER : MUSTER_EVENT_REGIMENT_RETURNED;

  return former->brigade == NULL && !is_frontier ? MUSTER_EVENT_REGIMENT_LEFT_PARIS
                                                 : MUSTER_EVENT_REGIMENT_MARCHED;
}

gboolean
muster_marching_tell (MusterGame *game, const MusterQuarters *former)
{
  const MusterUnitData *regiment = former->regiment;
  MusterQuarters present = muster_marching_get_quarters (game, regiment);
  gboolean has_moved = !regiment->disbanded && !muster_same (former->brigade, present.brigade);

  if (has_moved)
    muster_game_tell (
      game, &(MusterEvent){ .kind = get_kind_of_march (former, &present),
                            .unit = regiment->id,
                            .other_unit = present.brigade ? present.brigade : former->brigade });

  if (present.brigade != NULL && present.battalions_home != former->battalions_home)
    muster_game_tell (game, &(MusterEvent){ .kind = present.battalions_home > 0
                                                      ? MUSTER_EVENT_BATTALIONS_AT_HOME
                                                      : MUSTER_EVENT_BATTALIONS_FOLLOWED,
                                            .unit = regiment->id,
                                            .number = present.battalions_home });

  return has_moved;
}

void
muster_marching_tell_all (MusterGame *game, const GArray *former)
{
  for (guint i = 0; i < former->len; i++)
    muster_marching_tell (game, &g_array_index (former, MusterQuarters, i));
}
