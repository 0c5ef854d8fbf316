/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs-private.h"
#include "muster-duel-dice.h"

/* Where @man puts this duel among those of one week. */
static int
get_turn (MusterGame *game, const MusterAffair *affair, int man)
{
  static const char *const turns[] = {
    "first", "second", "third", "fourth", "unsaid", "last", NULL
  };
  const MusterOrder *order = muster_duellist_find_order (
    game, muster_affair_get_man (game, affair, man), MUSTER_ORDER_DUEL_TURN, affair->men[!man]);

  return muster_choice_lookup (turns, order && order->word ? order->word : "unsaid");
}

/* Whether either man would rather fight another of @due first. */
static gboolean
must_wait (MusterGame *game, const MusterAffair *affair, const GPtrArray *due)
{
  MUSTER_FOR_EACH (MusterAffair, other, due) {
    for (int man = 0; other != affair && man < MUSTER_N_DUELLISTS; man++)
      for (int place = 0; place < MUSTER_N_DUELLISTS; place++)
        if (muster_same (affair->men[man], other->men[place]) &&
            get_turn (game, other, place) < get_turn (game, affair, man))
          return TRUE;
  }

  return FALSE;
}

/* Wishes that cannot all be met are settled by lot. */
static guint
choose_next (MusterTurn *turn, const GPtrArray *due)
{
  const MusterAffair *first = due->pdata[0];

  for (guint i = 0; i < due->len; i++)
    if (!must_wait (turn->game, due->pdata[i], due))
      return i;

  return muster_turn_pick (turn, first->id, "duel-order", (int) due->len);
}

static gboolean
hold_over (MusterGame *game, const MusterAffair *affair, int week)
{
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    if (muster_affair_is_present (game, affair, man, week))
      continue;

    if (affair->stage != MUSTER_AFFAIR_HELD_OVER) {
      MUSTER_EDIT (game, affair)->stage = MUSTER_AFFAIR_HELD_OVER;
      muster_affair_tell (game, affair, man, MUSTER_EVENT_DUEL_HELD_OVER, 0);
    }
    return TRUE;
  }

  return FALSE;
}

static gboolean
excuse (MusterGame *game, const MusterAffair *affair)
{
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    const MusterSheet *sheet = muster_affair_get_man (game, affair, man);

    if (muster_duellist_is_injured (game, sheet) &&
        muster_orders_find (game, sheet, MUSTER_ORDER_FIGHT_INJURED) == NULL) {
      muster_affair_tell (game, affair, man, MUSTER_EVENT_DUEL_EXCUSED, 0);
      return TRUE;
    }
  }

  return FALSE;
}

static MusterDuellist
take_guard (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent)
{
  const MusterOrder *order =
    muster_duellist_find_terms (game, man, MUSTER_ORDER_FIGHT_WITH, opponent->id);
  MusterDuellist guard = muster_duellist_take_guard (game, man, opponent);
  g_autofree char *split = g_strdup_printf ("%d/%d", guard.attack, guard.defence);
  int points = guard.attack + guard.defence;

  if (order->other_word != NULL &&
      !muster_split_check (muster_split_from_order (order, points), points, NULL))
    MUSTER_TELL (game, SPLIT_REFUSED, .who = man->id, .text = order->other_word,
                 .other_text = split, .number = points);

  return guard;
}

/* What either man has said of how he fights this opponent. */
static MusterCause
begin_conduct (MusterGame *game, const MusterAffair *affair)
{
  MusterCause cause = muster_cause_begin (game, NULL);

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    const MusterSheet *sheet = muster_affair_get_man (game, affair, man);
    g_autoptr (GPtrArray) orders =
      muster_orders_list_for_phase (game, sheet, MUSTER_PHASE_DUELLING);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (order == muster_duellist_find_order (game, sheet, order->kind, affair->men[!man]))
        muster_cause_add (&cause, order);
    }
  }

  return cause;
}

static void
fight (MusterTurn *turn, const MusterAffair *affair, int week)
{
  MusterGame *game = turn->game;
  MusterDuel duel = { .month = turn->month, .week = week };
  MusterEvent meeting = {
    .kind = affair->ground != NULL ? MUSTER_EVENT_DUEL_MET_AS_NAMED : MUSTER_EVENT_DUEL_MET,
    .who = affair->men[0],
    .other = affair->men[1],
    .number = week,
    .text = affair->ground,
  };
  G_GNUC_UNUSED g_auto (MusterCause) cause = begin_conduct (game, affair);
  g_autoptr (GPtrArray) rounds = NULL;

  duel.step = muster_game_tell (game, &meeting)->step;
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    duel.men[man] = take_guard (game, muster_affair_get_man (game, affair, man),
                                muster_affair_get_man (game, affair, !man));

  rounds = muster_duel_fight (turn, &duel);
  muster_duel_keep (game, &duel, rounds);
  muster_duel_settle (turn, affair, &duel, rounds);
}

static void
fight_week (MusterTurn *turn, int week)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) affairs = muster_game_list (game, &muster_affair_type, NULL);
  g_autoptr (GPtrArray) due = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    gboolean is_time =
      affair->due < turn->month || (affair->due == turn->month && affair->week <= week);

    if (affair->stage >= MUSTER_AFFAIR_ACCEPTED && is_time && !muster_affair_lapse (game, affair) &&
        !hold_over (game, affair, week))
      g_ptr_array_add (due, (gpointer) affair);
  }

  while (due->len > 0) {
    const MusterAffair *affair = g_ptr_array_steal_index (due, choose_next (turn, due));

    if (muster_affair_lapse (game, affair))
      continue;

    if (!excuse (game, affair))
      fight (turn, affair, week);
    muster_game_remove (game, affair);
  }
}

void
muster_duels_fight_week_1 (MusterTurn *turn)
{
  fight_week (turn, 1);
}

void
muster_duels_fight_week_2 (MusterTurn *turn)
{
  fight_week (turn, 2);
}

void
muster_duels_fight_week_3 (MusterTurn *turn)
{
  fight_week (turn, 3);
}

void
muster_duels_fight_week_4 (MusterTurn *turn)
{
  fight_week (turn, 4);
}
