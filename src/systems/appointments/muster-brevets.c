/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-brevets.h"

#include "muster-appointments-records.h"
#include "muster-service.h"
#include "muster-succession.h"

static void
revert (MusterGame *game, const MusterSheet *man)
{
  muster_service_set_rank (game, man, man->rank - 1, FALSE);
  MUSTER_TELL (game, BREVET_LAPSED, .who = man->id, .unit = man->regiment,
               .rank = muster_rank_terms[man->rank]);
  muster_succession_reseat (game, man);
}

static void
review (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  const MusterPost *post = muster_post_lookup (game, man->post);
  const MusterBrevet *brevet = muster_brevet_get (game, man);
  const char *rank = muster_rank_terms[man->rank];
  gboolean is_needed = post != NULL && muster_post_get_rank (game, post) >= man->rank;
  int age = turn->month - man->rank_since;
  gboolean is_due =
    age > 0 && age % muster_ruleset_get_figure (turn->rules, "appointments", "brevet-months") == 0;

  if (brevet->on_probation ? is_needed : !is_due)
    return;

  MUSTER_EDIT (game, brevet)->on_probation = is_needed;
  if (is_needed)
    MUSTER_TELL (game, BREVET_CONTINUED, .who = man->id, .post = post->id, .rank = rank);
  else if (muster_same (
             muster_turn_decide (turn, MUSTER_ABOUT (BREVET_DECISION, .who = man->id, .rank = rank),
                                 "keep-rank revert", "revert")
               .choice,
             "revert"))
    revert (game, man);
  else
    MUSTER_TELL (game, BREVET_RENEWED, .who = man->id, .rank = rank);
}

void
muster_brevets_review (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->brevet && man->rank > MUSTER_RANK_COLONEL)
      review (turn, man);
    else if (man->regiment == NULL && muster_rank_needs_post (man->rank))
      muster_succession_reseat (turn->game, man);
  }
}
