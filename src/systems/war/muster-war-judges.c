/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-judges.h"

#include "muster-hostility.h"
#include "muster-plan.h"
#include "muster-volunteers.h"

/* The unit between @highest and @lowest that he answers for, or NULL. */
static const MusterUnitData *
find_command (MusterGame *game, const MusterSheet *man, MusterLevel highest, MusterLevel lowest)
{
  const char *posts[] = { man->acting, man->frontier_post, man->post };

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++) {
    const MusterPost *post = muster_post_lookup (game, posts[i]);
    const MusterUnitData *unit = post ? muster_army_lookup (game, post->unit) : NULL;

    if (unit != NULL && unit->level >= highest && unit->level <= lowest &&
        muster_volunteers_get_player (game, unit) == man)
      return unit;
  }

  return NULL;
}

static int
get_place_in_season (MusterGame *game)
{
  return muster_month_get_place_in_season (muster_game_get_month (game));
}

static const char *
judge_season (MusterGame *game)
{
  return muster_plan_is_peace (game) ? "no-campaign" : NULL;
}

/* 4.6.1 */
const char *
muster_war_judge_minister_of_state (MusterGame *game,
                                    const MusterSheet *man,
                                    const MusterOrder *order)
{
  return get_place_in_season (game) == 1 && muster_same (man->post, "minister-of-state")
           ? NULL
           : "needs-minister-of-state";
}

/* 4.6.2 */
const char *
muster_war_judge_minister_of_war (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order)
{
  if (get_place_in_season (game) != 1 || !muster_same (man->post, "minister-of-war"))
    return "needs-minister-of-war";

  return muster_mobilisation_has_campaign (game) ? NULL : "no-campaign";
}

const char *
muster_war_judge_force_commander (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order)
{
  const MusterUnitData *unit = find_command (game, man, MUSTER_LEVEL_ARMY, MUSTER_LEVEL_BRIGADE);

  if (get_place_in_season (game) > 2 || !muster_army_is_in_field (game, unit) ||
      muster_army_get_superior (game, unit) != NULL)
    return "needs-force-commander";

  return judge_season (game);
}

/* 4.6.4 */
const char *
muster_war_judge_formation_commander (MusterGame *game,
                                      const MusterSheet *man,
                                      const MusterOrder *order)
{
  return get_place_in_season (game) == 2 &&
             find_command (game, man, MUSTER_LEVEL_ARMY, MUSTER_LEVEL_BRIGADE)
           ? judge_season (game)
           : "needs-formation";
}

const char *
muster_war_judge_colonel (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *unit =
    find_command (game, man, MUSTER_LEVEL_REGIMENT, MUSTER_LEVEL_REGIMENT);

  if (unit != NULL && muster_army_stands (game, unit, MUSTER_SEASON_NEXT))
    return "brigade-stands";

  return unit &&
             (get_place_in_season (game) == 2 ||
              muster_army_get_force_number (game, unit, muster_volunteers_get_season (game)) == 0)
           ? NULL
           : "needs-colonel-at-home";
}

/* 4.6.3 */
const char *
muster_war_judge_brigadier (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *unit = find_command (game, man, MUSTER_LEVEL_BRIGADE, MUSTER_LEVEL_BRIGADE);

  if (unit == NULL || unit->force[muster_volunteers_get_season (game)] == 0)
    return "needs-brigadier";

  return unit->is_standing ? "brigade-stands" : NULL;
}

/* 4.6.2 */
const char *
muster_war_judge_marshal (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *unit = muster_army_lookup (game, order->unit);

  if (get_place_in_season (game) != 2 ||
      find_command (game, man, MUSTER_LEVEL_FRANCE, MUSTER_LEVEL_FRANCE) == NULL)
    return "needs-marshal";
  if (unit == NULL || unit->disbanded)
    return "no-such-unit";
  if (muster_army_stands (game, unit, MUSTER_SEASON_NEXT))
    return "brigade-stands";

  return (order->kind == MUSTER_ORDER_SEND_FORMATION ? muster_army_is_formation (unit)
                                                     : unit->level == MUSTER_LEVEL_REGIMENT)
           ? judge_season (game)
           : "no-such-unit";
}

const char *
muster_war_judge_brigading (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *brigade = muster_army_lookup (game, order->other_unit);
  const char *bar = muster_war_judge_marshal (game, man, order);

  if (bar != NULL)
    return bar;
  if (brigade == NULL || brigade->level != MUSTER_LEVEL_BRIGADE)
    return "needs-brigade";

  return brigade->is_standing ? "brigade-stands" : NULL;
}
