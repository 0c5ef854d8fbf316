/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-other.h"

#include "muster-purse.h"
#include "muster-society.h"
#include "muster-tell.h"

/* How many months back an answer is sought, so that a long game does not slow the search. */
#define MEMORY 12

static const MusterAnswer *
recall (MusterGame *game, const MusterEvent *question, MusterMonth *month)
{
  g_autoptr (GPtrArray) events = muster_journal_list_latest_for_character (
    muster_game_get_journal (game), question->who, muster_game_get_month (game) - MEMORY);
  g_autofree char *words = muster_text_fold (question->text);

  for (guint i = events->len; i > 0; i--) {
    const MusterEvent *asked = events->pdata[i - 1];
    g_autofree char *earlier = NULL;
    const MusterAnswer *answer;

    if (asked->kind != MUSTER_EVENT_OTHER_ASKED || !muster_same (asked->who, question->who) ||
        asked->month > question->month ||
        (asked->month == question->month && asked->number >= question->number))
      continue;

    earlier = muster_text_fold (asked->text);
    answer = g_str_equal (earlier, words) ? muster_answer_lookup (game, asked) : NULL;
    if (answer != NULL) {
      *month = asked->month;
      return answer;
    }
  }

  return NULL;
}

const MusterAnswer *
muster_other_recall (MusterGame *game, const MusterEvent *question)
{
  MusterMonth month;

  return question->kind == MUSTER_EVENT_OTHER_ASKED ? recall (game, question, &month) : NULL;
}

static MusterEvent
get_roll (const MusterEvent *question)
{
  return (MusterEvent){ .kind = MUSTER_EVENT_OTHER_ROLL,
                        .who = question->who,
                        .text = question->text,
                        .which = question->which };
}

MusterThrow
muster_other_peek (MusterGame *game, const MusterEvent *question, int n_dice, int sides)
{
  MusterEvent roll = get_roll (question);
  MusterTurn turn = muster_turn_start (game, NULL);

  turn.month = question->month;

  return muster_turn_peek (&turn, &roll, n_dice, sides);
}

static MusterAnswer
ask (MusterTurn *turn, const MusterEvent *question)
{
  MusterMonth month = MUSTER_MONTH_NONE;
  const MusterAnswer *earlier = recall (turn->game, question, &month);
  MusterTurn unasked = *turn;
  MusterAnswer answer;

  unasked.questions = NULL;
  answer = muster_turn_decide (month == turn->month && earlier->n_dice == 0 ? &unasked : turn,
                               question, "tell-player tell-paris", "tell-player");
  if (answer.id != NULL || earlier == NULL)
    return answer;

  /* A story is told once. */
  answer = *earlier;
  answer.text = NULL;

  return answer;
}

gboolean
muster_other_do (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  g_autofree char *which = g_strdup_printf ("%d", order->week);
  MusterEvent question = { .kind = MUSTER_EVENT_OTHER_ASKED,
                           .month = turn->month,
                           .who = man->id,
                           .number = order->week,
                           .text = order->text,
                           .which = which };
  MusterEvent roll = get_roll (&question);
  MusterAnswer answer = turn->only ? (MusterAnswer){ 0 } : ask (turn, &question);

  muster_turn_note_chance (turn, &(MusterChance){ "chance-other", order->week });
  if (answer.n_dice > 0 && answer.sides > 0)
    muster_turn_roll (turn, &roll, &(MusterRoll){ answer.n_dice, answer.sides });

  muster_purse_charge (game, MUSTER_ABOUT (OTHER_DONE, .who = man->id, .number = order->week,
                                           .text = order->text, .crowns = answer.crowns,
                                           .sp = answer.sp));
  if (muster_society_is_fellow (man, muster_sheet_lookup (game, answer.other)))
    muster_purse_charge (game,
                         MUSTER_ABOUT (OTHER_TOUCHED, .who = answer.other, .number = order->week,
                                       .crowns = answer.other_crowns, .sp = answer.other_sp));
  if (answer.text != NULL)
    MUSTER_TELL (game, STORY_TOLD, .who = man->id, .text = answer.text,
                 .audience = muster_same (answer.choice, "tell-paris") ? MUSTER_AUDIENCE_OF_KIND
                                                                       : MUSTER_AUDIENCE_PLAYER);

  return TRUE;
}
