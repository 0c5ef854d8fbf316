/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs-private.h"
#include "muster-challenges.h"
#include "muster-reply.h"

static gboolean
judge_cause (MusterTurn *turn,
             const MusterSheet *man,
             const MusterSheet *opponent,
             const char *grievance)
{
  const MusterAffair *affair = muster_affair_lookup (turn->game, man->id, opponent->id);
  MusterEvent about = {
    .kind = grievance ? MUSTER_EVENT_STATED_CAUSE_DECISION : MUSTER_EVENT_CAUSE_DECISION,
    .who = man->id,
    .other = opponent->id,
    .which = opponent->id,
    .text = grievance,
  };

  if (muster_duellists_are_enemies (turn->game, man, opponent))
    return TRUE;
  if (affair != NULL &&
      (affair->stage == MUSTER_AFFAIR_MEETING || muster_same (affair->men[0], man->id)))
    return affair->has_cause;

  return muster_same (
    muster_turn_decide (turn, &about, "valid-cause imagined-cause", "imagined-cause").choice,
    "valid-cause");
}

/* The other man agrees by accepting in the same month, or by asking for the same. */
static gboolean
agree_on_early_date (MusterGame *game,
                     const MusterSheet *man,
                     const MusterSheet *opponent,
                     const MusterOrder *challenge)
{
  const MusterOrder *counter =
    muster_duellist_find_order (game, opponent, MUSTER_ORDER_CHALLENGE, man->id);

  return muster_same (challenge->word, "this-month") &&
         (opponent->is_npc || (counter != NULL && muster_same (counter->word, "this-month")) ||
          muster_reply_accepts (game, opponent, man->id));
}

static void
issue (MusterTurn *turn,
       const MusterSheet *man,
       const MusterSheet *opponent,
       const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterAffair *earlier = muster_affair_lookup (game, man->id, opponent->id);
  const char *grievance = order->text || earlier == NULL ? order->text : earlier->grievance;
  const char *lady = earlier ? earlier->lady : NULL;
  gboolean has_cause = judge_cause (turn, man, opponent, order->text);
  gboolean is_early = agree_on_early_date (game, man, opponent, order);
  const MusterOrder *ground =
    muster_duellist_find_order (game, man, MUSTER_ORDER_DUEL_GROUND, opponent->id);
  MusterAffair *affair = muster_affair_add (game, man->id, opponent->id);
  MUSTER_UNDER_ORDER (game, ground);

  affair->stage = MUSTER_AFFAIR_CHALLENGED;
  affair->has_cause = has_cause;
  affair->grievance = grievance;
  affair->lady = lady;
  affair->ground = ground != NULL ? ground->text : NULL;
  affair->due = turn->month + !is_early;
  affair->week = CLAMP (order->number, 1, MUSTER_N_WEEKS);

  muster_affair_tell (game, affair, 0,
                      is_early ? MUSTER_EVENT_CHALLENGED_EARLY : MUSTER_EVENT_CHALLENGED,
                      affair->week);
  if (order->text != NULL)
    MUSTER_TELL (game, GRIEVANCE, .who = man->id, .other = opponent->id, .text = order->text);
  if (!has_cause)
    muster_affair_pay (game, affair, 0, MUSTER_EVENT_IMAGINED_PAID,
                       -muster_ruleset_get_figure (turn->rules, "duel", "imagined"));
}

const char *
muster_challenge_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *opponent = muster_sheet_lookup (game, order->who);
  const MusterAffair *affair;

  if (opponent == man)
    return "challenges-himself";
  if (opponent == NULL || !muster_sheet_is_active (opponent))
    return "past-challenging";

  affair = muster_affair_lookup (game, man->id, opponent->id);

  return affair != NULL && !muster_affair_awaits_challenge (affair) &&
             muster_same (affair->men[0], man->id)
           ? "challenged-already"
           : NULL;
}

void
muster_challenge_refuse (MusterGame *game,
                         const MusterSheet *man,
                         const MusterOrder *order,
                         const char *bar)
{
  if (g_str_equal (bar, "challenged-already"))
    MUSTER_TELL (game, CHALLENGE_REPEATED, .who = man->id, .other = order->who);
  else
    MUSTER_TELL (game, CHALLENGE_VOID, .who = man->id);
}

static gboolean
courted_his_mistress (MusterGame *game, const MusterSheet *man, const MusterSheet *suitor)
{
  g_autoptr (GPtrArray) events = muster_journal_list_latest_for_character (
    muster_game_get_journal (game), man->id, muster_game_get_month (game) - 1);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == MUSTER_EVENT_LOVER_WRONGED && muster_same (event->other, suitor->id))
      return TRUE;
  }

  return FALSE;
}

/* Whether @order, to challenge whenever he has cause, is about @affair. */
static gboolean
covers (MusterGame *game,
        const MusterSheet *man,
        const MusterOrder *order,
        const MusterAffair *affair)
{
  const MusterSheet *opponent =
    muster_affair_get_man (game, affair, muster_same (affair->men[0], man->id));

  if (order->unit != NULL && !muster_same (order->unit, opponent->regiment))
    return FALSE;
  if (muster_same (order->word, "enemies"))
    return muster_duellists_are_enemies (game, man, opponent);

  return order->word == NULL || affair->lady != NULL || courted_his_mistress (game, man, opponent);
}

/* Whether the offended @man has ordered a challenge in @affair, by name or for any cause. */
static gboolean
will_challenge (MusterGame *game, const MusterSheet *man, const MusterAffair *affair)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == MUSTER_ORDER_CHALLENGE_WITH_CAUSE && affair->has_cause &&
        covers (game, man, order, affair))
      return TRUE;
  }

  return muster_duellist_find_order (game, man, MUSTER_ORDER_CHALLENGE, affair->men[1]) != NULL;
}

gboolean
muster_challenge_make (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterSheet *opponent = muster_sheet_lookup (game, order->who);
  const MusterAffair *affair = muster_affair_lookup (game, man->id, opponent->id);

  /* When both call the other out, the offended man's challenge stands and the other accepts it. */
  if (affair != NULL && affair->stage == MUSTER_AFFAIR_OFFENCE &&
      muster_same (affair->men[1], man->id) && will_challenge (game, opponent, affair))
    return TRUE;

  if (affair == NULL || muster_affair_awaits_challenge (affair))
    issue (turn, man, opponent, order);

  return TRUE;
}

gboolean
muster_challenge_all_offenders (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (turn->game, man);

  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    const MusterSheet *opponent =
      muster_affair_get_man (turn->game, affair, muster_same (affair->men[0], man->id));

    if (muster_affair_is_offended (affair, man) && muster_sheet_is_active (opponent) &&
        covers (turn->game, man, order, affair))
      issue (turn, man, opponent, &(MusterOrder){ 0 });
  }

  return TRUE;
}

/* The month for a challenge has come, and no player has made one. An NPC never lets it pass. */
static void
let_pass (MusterTurn *turn, const MusterAffair *affair)
{
  MusterGame *game = turn->game;
  int n_offended = !affair->has_cause ? 0 : affair->stage == MUSTER_AFFAIR_MEETING ? 2 : 1;

  for (int man = 0; man < n_offended; man++)
    if (muster_affair_get_man (game, affair, man)->is_npc) {
      issue (turn, muster_affair_get_man (game, affair, man),
             muster_affair_get_man (game, affair, !man), &(MusterOrder){ 0 });
      return;
    }

  for (int man = 0; man < n_offended; man++) {
    muster_affair_tell (game, affair, man, MUSTER_EVENT_INSULT_SWALLOWED, 0);
    muster_affair_fine (turn, affair, man, MUSTER_EVENT_DISHONOUR_PAID, "dishonour");
  }
  if (n_offended == 0)
    muster_affair_tell (game, affair, 0, MUSTER_EVENT_AFFAIR_ENDED, 0);
  muster_game_remove (game, affair);
}

static void
refuse (MusterTurn *turn, const MusterAffair *affair, int man)
{
  MusterGame *game = turn->game;
  gboolean is_injured =
    muster_duellist_is_injured (game, muster_affair_get_man (game, affair, man));
  MUSTER_UNDER_ORDER (game, muster_reply_find_order (game, affair, man));

  muster_affair_tell (game, affair, man,
                      is_injured          ? MUSTER_EVENT_DUEL_EXCUSED
                      : man == 0          ? MUSTER_EVENT_CHALLENGE_WITHDRAWN
                      : affair->has_cause ? MUSTER_EVENT_CHALLENGE_REFUSED
                                          : MUSTER_EVENT_CHALLENGE_SCORNED,
                      0);
  if (affair->has_cause && !is_injured)
    muster_affair_punish_refusal (turn, affair, man);
  muster_game_remove (game, affair);
}

/* A man who has said nothing by the month of the duel accepts it. */
static void
reply (MusterTurn *turn, const MusterAffair *affair)
{
  MusterGame *game = turn->game;
  MusterReply answer = muster_reply_get (game, affair, 1);

  if (muster_reply_get (game, affair, 0) == MUSTER_REPLY_REFUSE) {
    refuse (turn, affair, 0);
  } else if (answer == MUSTER_REPLY_REFUSE) {
    refuse (turn, affair, 1);
  } else if (affair->stage == MUSTER_AFFAIR_CHALLENGED &&
             (answer == MUSTER_REPLY_ACCEPT || affair->due <= turn->month)) {
    MUSTER_UNDER_ORDER (game, muster_reply_find_order (game, affair, 1));

    MUSTER_EDIT (game, affair)->stage = MUSTER_AFFAIR_ACCEPTED;
    muster_affair_tell (game, affair, 1, MUSTER_EVENT_CHALLENGE_ACCEPTED, 0);
  }
}

void
muster_challenges_resolve (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) affairs = NULL;

  muster_orders_attempt_all (turn, MUSTER_PHASE_CHALLENGES);
  muster_orders_attempt_all (turn, MUSTER_PHASE_STANDING_CHALLENGES);
  muster_orders_attempt_all (turn, MUSTER_PHASE_REPLIES);

  affairs = muster_game_list (game, &muster_affair_type, NULL);
  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    if (muster_affair_lapse (game, affair))
      continue;

    if (!muster_affair_awaits_challenge (affair))
      reply (turn, affair);
    else if (affair->due <= turn->month)
      let_pass (turn, affair);
  }
}
