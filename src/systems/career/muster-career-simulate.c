/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-career-simulate.h"

#include "muster-duty.h"
#include "muster-inputs.h"
#include "muster-joining.h"
#include "muster-service.h"
#include "muster-society.h"

#define MAX_APPLICATIONS 4

/* What a man does with a free week, and what the GM makes of it for each of his social levels. */
static const struct {
  const char *text;
  int crowns;
  int sp;
} pastimes[] = {
  { "carouse at my club", -1, 1 },          { "take a box at the theatre", -2, 1 },
  { "pay court to a lady", -3, 1 },         { "give a supper for my friends", -6, 2 },
  { "be seen at the King’s levee", -4, 2 }, { "try my luck at the tables", -5, 0 },
};

/* A man with this many crowns lives in style, and a week costs him a share of his fortune. */
#define FORTUNE 3000
#define SHARE_OF_FORTUNE 8

static const char *const extravagances[] = {
  "give a ball for the whole court",
  "add a wing to my house in the Marais",
  "endow a chapel",
  "buy back the family’s lands",
};

/* Lists regiments from the best that might have him, and only better ones than his own. */
static gboolean
apply (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (self->game, MUSTER_LEVEL_REGIMENT);
  int n_applications = 0;

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    MusterOrder order = { .kind = MUSTER_ORDER_JOIN, .week = 1, .unit = regiment->id };
    MusterRank lowest = MAX (self->man->rank, MUSTER_RANK_PRIVATE);
    MusterRank rank = MAX (lowest, MUSTER_RANK_CAPTAIN);

    if (n_applications == MAX_APPLICATIONS || muster_same (regiment->id, self->man->regiment))
      break;
    if (regiment->frontier || muster_player_chance (self, 50) ||
        muster_order_judge (self->game, self->man, &order) != NULL)
      continue;

    while (rank >= lowest &&
           muster_joining_judge_rank (self->game, self->man, regiment, rank) != NULL)
      rank--;
    if (rank < lowest)
      continue;

    order.rank = muster_rank_terms[rank];
    muster_orders_add (self->game, self->man, &order);
    n_applications++;
  }

  return n_applications > 0;
}

/* The generated game has no GM, so the answer comes with the order. */
static void
go_out (const MusterPlayer *self, int week)
{
  int pick = g_rand_int_range (self->rand, 0, G_N_ELEMENTS (pastimes));
  const char *text = pastimes[pick].text;
  g_autofree char *which = g_strdup_printf ("%d", week);
  g_autofree char *id =
    muster_event_dup_input_id (&(MusterEvent){ .kind = MUSTER_EVENT_OTHER_ASKED,
                                               .month = muster_game_get_month (self->game),
                                               .who = self->man->id,
                                               .which = which });
  MusterAnswer *answer = muster_game_add (self->game, &muster_answer_type, id);

  answer->choice = "tell-player";
  answer->crowns = pastimes[pick].crowns * self->man->sl;
  answer->sp = pastimes[pick].sp * g_rand_int_range (self->rand, 2, 7);
  if (self->man->cash > FORTUNE) {
    answer->crowns = -self->man->cash / SHARE_OF_FORTUNE;
    text = extravagances[pick % G_N_ELEMENTS (extravagances)];
  }

  MUSTER_PLAYER_ORDER (self, OTHER, .week = week, .text = text);
}

static void
spend_free_week (const MusterPlayer *self, int week)
{
  MusterOrder lesson = { .kind = MUSTER_ORDER_ACADEMY, .week = week };
  const MusterSheet *man = self->man;

  /* Parties are given in the last week. */
  if (muster_society_is_on (self->game) && week == MUSTER_N_WEEKS)
    return;

  if (muster_order_judge (self->game, man, &lesson) == NULL &&
      man->cash > 6 * muster_order_get_cost (self->game, man, &lesson) &&
      muster_player_chance (self, self->nature % 3 == 0 ? 60 : 15))
    muster_orders_add (self->game, man, &lesson);
  else if (muster_society_is_on (self->game) &&
           (man->cash <= FORTUNE || !muster_player_chance (self, 5)))
    return;
  else if (man->cash > 25 * man->sl && muster_player_chance (self, 60))
    go_out (self, week);
  else if (man->damage == 0 && man->regiment != NULL && muster_player_chance (self, 40))
    MUSTER_PLAYER_ORDER (self, PRACTISE, .week = week);
  else
    MUSTER_PLAYER_ORDER (self, REST, .week = week);
}

void
muster_career_simulate (const MusterPlayer *self)
{
  const MusterSheet *man = self->man;
  int duty = muster_duty_count_owed (self->game, man);
  int week = 1;

  MUSTER_PLAYER_TRY (self, ADMIT, .rank = self->nature % 4 == 0 ? "subaltern" : NULL);
  if (muster_service_get_status (self->game, man) != MUSTER_STATUS_PARIS)
    return;

  if ((man->rank == MUSTER_RANK_CIVILIAN || muster_player_chance (self, 8)) && apply (self)) {
    MUSTER_PLAYER_ORDER (self, IF_ACCEPTED, .week = 2, .number = 1);
    MUSTER_PLAYER_ORDER (self, DUTY, .week = 2);
    MUSTER_PLAYER_ORDER (self, PRACTISE, .week = 2);
    MUSTER_PLAYER_ORDER (self, PRACTISE, .week = 3);
    week = MUSTER_N_WEEKS;
  } else if (man->rank != MUSTER_RANK_CIVILIAN && !muster_player_chance (self, 3)) {
    for (; week <= duty; week++)
      MUSTER_PLAYER_ORDER (self, DUTY, .week = week);
  }

  for (; week <= MUSTER_N_WEEKS; week++)
    spend_free_week (self, week);
}
