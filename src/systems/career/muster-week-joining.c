/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-week-private.h"

#include "muster-commission.h"
#include "muster-service.h"

static const char *
judge_application (const MusterWeek *week, const MusterOrder *order, const MusterUnitData *regiment)
{
  const char *obstacle = muster_paris_judge_order (week->game, week->man, order);

  if (obstacle != NULL)
    return obstacle;
  if (muster_week_recalls (week, MUSTER_EVENT_TURNED_AWAY, regiment->id))
    return "rejected-this-month";

  return regiment->number <= week->lowest_tried ? "must-aim-lower" : NULL;
}

/* The rank that he asks for, or the best below it that is open to him. A serving man never comes
 * down unless he has asked to, and gets MUSTER_RANK_CIVILIAN if there is nothing for him. */
static MusterRank
choose_rank (const MusterWeek *week, const MusterOrder *order, const MusterUnitData *regiment)
{
  const MusterSheet *man = week->man;
  MusterRank wanted = muster_paris_get_wanted_rank (man, order);
  MusterRank lowest = CLAMP (man->rank, MUSTER_RANK_PRIVATE, wanted);

  for (MusterRank rank = wanted; rank >= lowest; rank--) {
    const char *obstacle = muster_paris_judge_rank (week->game, man, regiment, rank);

    if (obstacle == NULL)
      obstacle = muster_commission_judge_purchase (week->turn, man, regiment, rank);
    if (obstacle == NULL)
      return rank;

    if (rank == wanted || rank == lowest)
      MUSTER_RECORD (week->game, RANK_BARRED, .who = man->id, .unit = regiment->id,
                     .rank = muster_rank_terms[rank], .what = obstacle);
  }

  return MUSTER_RANK_CIVILIAN;
}

static void
enter (const MusterWeek *week, const MusterUnitData *regiment, MusterRank rank)
{
  MusterGame *game = week->game;
  const MusterSheet *man = week->man;
  const char *former = man->regiment;
  const MusterPost *post =
    muster_rank_needs_post (rank) ? muster_service_find_place (game, regiment, rank, FALSE) : NULL;

  muster_commission_pay (week->turn, man, regiment, rank);
  if (rank > MAX (man->rank, MUSTER_RANK_PRIVATE))
    MUSTER_EDIT (game, man)->raised = week->turn->month;
  muster_service_enlist (game, man, regiment, rank, post);
  MUSTER_EDIT (game, man)->joined_week = week->number;

  MUSTER_RECORD (game, ENLISTED, .who = man->id, .unit = regiment->id, .other_unit = former,
                 .rank = muster_rank_terms[rank]);
  if (post != NULL)
    MUSTER_RECORD (game, POSTED, .who = man->id, .unit = regiment->id, .post = post->id);
}

/* 4.2.2 */
gboolean
muster_week_join (MusterWeek *self, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (self->game, order->unit);
  const char *obstacle;
  MusterRank rank;

  if (self->stays)
    return FALSE;

  obstacle = judge_application (self, order, regiment);
  if (obstacle != NULL) {
    self->stays = self->man->joined_week > 0 || muster_same (order->unit, self->man->regiment);
    MUSTER_WEEK_RECORD (self, JOIN_BARRED, .unit = regiment ? regiment->id : NULL,
                        .what = obstacle);
    return FALSE;
  }

  rank = choose_rank (self, order, regiment);
  if (rank == MUSTER_RANK_CIVILIAN)
    return FALSE;

  if (!muster_commission_seek_entry (self->turn, self->man, regiment, self->which,
                                     self->n_rejections)) {
    self->n_rejections++;
    self->lowest_tried = regiment->number;
    MUSTER_WEEK_RECORD (self, TURNED_AWAY, .unit = regiment->id);
    return FALSE;
  }

  enter (self, regiment, rank);

  return TRUE;
}
