/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-homecoming.h"

#include "muster-admission.h"
#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-front-records.h"
#include "muster-prices.h"
#include "muster-service.h"
#include "muster-society.h"
#include "muster-tell.h"

gboolean
muster_homecoming_lacks_regiment (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return man->rank <= MUSTER_RANK_COLONEL && (regiment == NULL || regiment->frontier);
}

gboolean
muster_homecoming_is_sought (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *serving = muster_service_get_regiment (game, man);

  return serving != NULL && serving->frontier &&
         (muster_homecoming_lacks_regiment (game, man) ||
          muster_orders_find (game, man, MUSTER_ORDER_RETURN) != NULL);
}

const char *
muster_homecoming_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *serving = muster_service_get_regiment (game, man);

  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";
  if (serving == NULL || !serving->frontier)
    return "not-at-frontier";

  if (muster_society_is_disgraced (game, man))
    return "in-disgrace-now";

  return muster_front_service_get (game, man)->bound_until >= muster_game_get_month (game)
           ? "under-sentence"
           : NULL;
}

void
muster_homecoming_refuse (MusterGame *game,
                          const MusterSheet *man,
                          const MusterOrder *order,
                          const char *bar)
{
  MUSTER_TELL (game, RETURN_REFUSED, .who = man->id, .what = bar);
}

/* Gives him the best rank from @highest to @lowest for which @regiment has room. */
static gboolean
take_place (MusterGame *game,
            const MusterSheet *man,
            const MusterUnitData *regiment,
            MusterRank highest,
            MusterRank lowest)
{
  gboolean is_own = muster_same (man->regiment, regiment->id);

  for (MusterRank rank = highest; rank >= lowest; rank--) {
    const MusterPost *post = muster_service_find_place (game, regiment, rank, FALSE);

    if (post == NULL && muster_rank_needs_post (rank))
      continue;
    if (!is_own &&
        (man->sl < muster_service_get_lowest_sl (muster_game_get_rules (game), regiment, rank) ||
         (post != NULL && muster_admission_judge_vacancy (game, man, post) != NULL)))
      continue;

    if (rank != man->rank)
      muster_game_tell (
        game, &(MusterEvent){ .kind = is_own ? MUSTER_EVENT_RANK_SET : MUSTER_EVENT_ENLISTED,
                              .who = man->id,
                              .unit = regiment->id,
                              .rank = muster_rank_terms[rank] });
    muster_service_enlist (game, man, regiment, rank, post);
    if (post != NULL)
      MUSTER_TELL (game, POSTED, .who = man->id, .unit = post->unit, .post = post->id);

    return TRUE;
  }

  return FALSE;
}

static gboolean
keeps_rank (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->post);
  const MusterUnitData *regiment = post ? muster_post_get_regiment (game, post) : NULL;

  if (post != NULL && (regiment == NULL || !regiment->frontier))
    return TRUE;
  if (muster_homecoming_lacks_regiment (game, man))
    return FALSE;

  return !muster_rank_needs_post (man->rank) ||
         take_place (game, man, muster_army_lookup (game, man->regiment), man->rank, man->rank);
}

/* The humblest regiment under an NPC that would hear him, in Paris if any is; or NULL. */
static const MusterUnitData *
find_refuge (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  const MusterUnitData *refuge = NULL;

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    const MusterSheet *colonel = muster_command_get_colonel (game, regiment);

    if (!regiment->frontier && (colonel == NULL || colonel->is_npc) &&
        muster_career_judge_entry (game, man, regiment) == NULL &&
        (refuge == NULL || muster_army_is_in_field (game, refuge) ||
         !muster_army_is_in_field (game, regiment)))
      refuge = regiment;
  }

  return refuge;
}

static gboolean
accepts_demotion (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_homecoming_lacks_regiment (game, man)
                                     ? find_refuge (game, man)
                                     : muster_army_lookup (game, man->regiment);

  return regiment != NULL && take_place (game, man, regiment, man->rank - 1, MUSTER_RANK_PRIVATE);
}

/* One who is also volunteering again has his answer at once. */
static gboolean
waits_on_application (MusterGame *game, const MusterSheet *man)
{
  return muster_orders_find (game, man, MUSTER_ORDER_VOLUNTEER) == NULL &&
         (muster_orders_find (game, man, MUSTER_ORDER_APPLY) != NULL ||
          muster_orders_find (game, man, MUSTER_ORDER_APPLY_RANK) != NULL ||
          muster_orders_find (game, man, MUSTER_ORDER_JOIN) != NULL);
}

static gboolean
come_home (MusterGame *game, const MusterSheet *man, const MusterOrder *order, gboolean may_wait)
{
  const MusterUnitData *serving = muster_service_get_regiment (game, man);
  gboolean has_place = keeps_rank (game, man);

  if (!has_place && may_wait && waits_on_application (game, man))
    return TRUE;

  if (has_place || (muster_same (order->word, "demotion") && accepts_demotion (game, man))) {
    muster_service_leave_frontier (game, man);
    MUSTER_TELL (game, LEFT_FRONTIER, .who = man->id, .unit = serving->id);
  } else if (muster_same (order->word, "resignation") || man->rank <= MUSTER_RANK_PRIVATE) {
    /* A Private has no commission to give up. */
    muster_service_discharge (game, man);
    MUSTER_TELL (game, LEFT_ARMY, .who = man->id, .unit = serving->id,
                 .rank = muster_rank_terms[man->rank]);
  } else {
    muster_order_refuse (game, man, order, "no-place-at-home");
    return FALSE;
  }

  return TRUE;
}

gboolean
muster_homecoming_return (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  return come_home (turn->game, man, order, TRUE);
}

void
muster_homecoming_hear_late (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterOrder *order =
      man->frontier_company ? muster_orders_find (game, man, MUSTER_ORDER_RETURN) : NULL;

    MUSTER_UNDER_ORDER (game, order);

    if (order != NULL && waits_on_application (game, man) &&
        muster_homecoming_judge (game, man, order) == NULL)
      come_home (game, man, order, FALSE);
  }
}
