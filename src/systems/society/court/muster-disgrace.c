/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-disgrace.h"

#include "muster-army.h"
#include "muster-chain-of-command.h"
#include "muster-front-records.h"
#include "muster-frontier.h"
#include "muster-society.h"
#include "muster-succession.h"
#include "muster-tell.h"

static void
strip (MusterGame *game, const MusterSheet *man, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  if (post == NULL || muster_post_is_commission (game, post))
    return;

  muster_post_tell (game, MUSTER_EVENT_UNPOSTED, man, NULL, post);
  muster_service_vacate (game, post);
  if (post->role != MUSTER_ROLE_AIDE)
    muster_succession_reseat (game, man);
}

void
muster_disgrace_banish (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) men = muster_society_list_players (turn);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!muster_society_is_disgraced (game, man))
      continue;

    muster_society_leave_club (game, man, MUSTER_EVENT_CLUB_LOST);
    strip (game, man, man->aide);
    strip (game, man, man->post);
    if (man->fate == MUSTER_FATE_LIVING && !muster_frontier_has (game, man)) {
      muster_frontier_send (game, man);
      MUSTER_TELL (game, BANISHED, .who = man->id, .unit = MUSTER_FRONTIER);
    }
  }
}

void
muster_disgrace_review (MusterGame *game, const MusterSheet *man, gboolean has_unpaid_debt)
{
  MusterStanding *standing;

  if (!muster_society_is_disgraced (game, man))
    return;

  standing = MUSTER_EDIT (game, muster_standing_get (game, man));
  standing->exile -= standing->exile > 0 && muster_frontier_has (game, man);
  standing->is_disgraced =
    standing->exile > 0 || has_unpaid_debt ||
    muster_front_service_get (game, man)->bound_until > muster_game_get_month (game);
  if (!standing->is_disgraced)
    MUSTER_TELL (game, DISGRACE_CLEARED, .who = man->id);
}
