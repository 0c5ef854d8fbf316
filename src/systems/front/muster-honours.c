/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-honours.h"

#include "muster-front-private.h"

/* 4.7.8: only a later honour redeems, so this month's cowardice stays. */
static void
redeem (MusterGame *game, const MusterSheet *man)
{
  if (man->shame == 0)
    return;

  MUSTER_EDIT (game, man)->shame = 0;
  MUSTER_TELL (game, REDEEMED, .who = man->id);
}

void
muster_honours_mention (MusterTurn *turn,
                        const MusterSheet *man,
                        const char *unit,
                        const char *which)
{
  MUSTER_EDIT (turn->game, man)->mentions++;
  MUSTER_TELL (turn->game, MENTIONED, .who = man->id, .unit = unit,
               .rank = muster_rank_terms[man->rank], .which = which);
  redeem (turn->game, man);
}

static const char *
roll_medal (MusterTurn *turn, const MusterSheet *man)
{
  const MusterTable *table = muster_ruleset_get_table (turn->rules, "medals");
  MusterEvent event = { .kind = MUSTER_EVENT_MEDAL_ROLL, .who = man->id };
  MusterThrow throw = muster_turn_throw (turn, &event, 2, 6);
  int row = 0;

  while (row < table->n_rows - 1 &&
         muster_table_get_int (table, row, "die") < MAX (throw.faces[0], throw.faces[1]))
    row++;

  event.outcome = table->rows[row].id;
  muster_game_tell (turn->game, &event);

  return event.outcome;
}

static void
decorate (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterSheet *man = fighter->man;
  const char *medal = roll_medal (turn, man);

  MUSTER_EDIT (turn->game, man)->medals =
    muster_game_intern_take (turn->game, muster_words_append (man->medals, medal));
  MUSTER_TELL (turn->game, DECORATED, .who = man->id, .unit = fighter->unit,
               .rank = muster_rank_terms[man->rank], .what = medal);
  redeem (turn->game, man);
}

void
muster_honours_roll (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterSum *target = &fighter->targets.sums[MUSTER_TARGET_MENTION];
  const char *who = fighter->man->id;
  MusterBands mention = muster_bands_for_target (
    muster_front_get_mention_roll (turn->rules, muster_sum_get_total (target)), "nothing",
    "mentioned");
  MusterBands award = muster_bands_for_target (
    muster_ruleset_get_figure (turn->rules, "front", "medal") + 1, "medal", "mentioned");

  if (!muster_same (muster_turn_roll (turn, MUSTER_ABOUT (MENTION_ROLL, .who = who),
                                      &(MusterRoll){ 2, .target = target, .bands = &mention })
                      .outcome,
                    "mentioned"))
    return;

  if (muster_same (muster_turn_roll (turn, MUSTER_ABOUT (AWARD_ROLL, .who = who),
                                     &(MusterRoll){ 1, .bands = &award })
                     .outcome,
                   "medal"))
    decorate (turn, fighter);
  else
    muster_honours_mention (turn, fighter->man, fighter->unit, NULL);
}
