/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-runner.h"

#include <glib/gi18n-lib.h>

#include "muster-history.h"
#include "muster-other.h"
#include "muster-replay.h"
#include "muster-rewind.h"

/* So that a month which has begun can be finished. */
#define ROOM_FOR_A_MONTH (MUSTER_MAX_GAME_BYTES / 10)

typedef struct {
  MusterMonth month;
  int place; /* of the last step finished */
} Position;

static Position
get_position (MusterGame *game)
{
  const MusterState *state = muster_game_get_state (game);

  return (Position){ state->month, muster_step_get_place (muster_step_lookup (state->step)) };
}

static gboolean
is_before (Position a, Position b)
{
  return a.month < b.month || (a.month == b.month && a.place < b.place);
}

const MusterStep *
muster_runner_get_next_step (MusterGame *game)
{
  Position position = get_position (game);
  g_autoptr (GPtrArray) steps = muster_steps_list (game, position.month);

  MUSTER_FOR_EACH (MusterStep, step, steps) {
    if (muster_step_get_place (step) > position.place)
      return step;
  }

  return steps->pdata[steps->len - 1];
}

gboolean
muster_runner_has_run (MusterGame *game, MusterMonth month, const MusterStep *step)
{
  return !is_before (get_position (game), (Position){ month, muster_step_get_place (step) });
}

/* Leaves the step's transaction open. */
static void
try_step (MusterGame *game, const MusterStep *step, GPtrArray *questions)
{
  MusterState *state;
  MusterTurn turn;

  muster_game_begin_step (game, step->id);
  turn = muster_turn_start (game, questions);
  step->run (&turn);

  state = MUSTER_EDIT (game, muster_game_get_state (game));
  state->step = muster_step_is_last (step) ? NULL : step->id;
  state->month += muster_step_is_last (step);
}

GPtrArray *
muster_runner_try_next_step (MusterGame *game, GPtrArray *questions)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  guint first = events->len;
  GPtrArray *trial = g_ptr_array_new ();

  try_step (game, muster_runner_get_next_step (game), questions);
  for (guint i = first; i < events->len; i++)
    g_ptr_array_add (trial, events->pdata[i]);
  muster_game_rollback (game);

  return trial;
}

GPtrArray *
muster_runner_list_questions (MusterGame *game)
{
  GPtrArray *questions = g_ptr_array_new ();

  g_ptr_array_unref (muster_runner_try_next_step (game, questions));

  return questions;
}

static gboolean
check_room (MusterGame *game, GError **error)
{
  gint64 weight = muster_history_get_weight (muster_game_get_history (game));

  if (muster_game_get_state (game)->step != NULL)
    return TRUE;
  if (weight > MUSTER_MAX_GAME_BYTES - ROOM_FOR_A_MONTH)
    return muster_fail (error, MUSTER_ERROR_LIMIT,
                        _ ("The game is near the limit of 1 GB, and cannot run another month"));
  if (muster_game_get_month (game) >= MUSTER_MONTH_LAST)
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("The calendar ends with the year 9999"));

  return TRUE;
}

static MusterRunResult
run_next (MusterGame *game, MusterDecisions decisions, GError **error)
{
  g_autoptr (GPtrArray) questions = g_ptr_array_new ();
  const MusterStep *step = muster_runner_get_next_step (game);
  MusterMonth month = muster_game_get_month (game);

  if (!check_room (game, error))
    return MUSTER_RUN_FAILED;

  try_step (game, step, decisions == MUSTER_DECISIONS_ASK ? questions : NULL);
  if (questions->len > 0) {
    muster_game_rollback (game);
    return MUSTER_RUN_ASKING;
  }

  if (!muster_game_commit (game, error))
    return MUSTER_RUN_FAILED;

  if (muster_step_is_last (step))
    muster_rewind_forget_before (game, month);
  muster_rewind_apply_waiting (game);

  return MUSTER_RUN_DONE;
}

/* The group keeps the steps that were run before a question. */
static MusterRunResult
end_group (MusterGame *game, MusterRunResult result, GError **error)
{
  return muster_game_finish (game, result != MUSTER_RUN_FAILED, error) ? result : MUSTER_RUN_FAILED;
}

/* Ends the open group. */
static MusterRunResult
run_until (MusterGame *game, Position goal, MusterDecisions decisions, GError **error)
{
  MusterRunResult result = MUSTER_RUN_DONE;

  while (result == MUSTER_RUN_DONE && is_before (get_position (game), goal))
    result = run_next (game, decisions, error);

  return end_group (game, result, error);
}

static void G_GNUC_PRINTF (2, 3) begin_group (MusterGame *game, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  name = g_strdup_vprintf (format, args);
  va_end (args);

  muster_game_begin_group (game, name);
}

static Position
get_next_position (MusterGame *game)
{
  return (Position){ muster_game_get_month (game),
                     muster_step_get_place (muster_runner_get_next_step (game)) };
}

MusterRunResult
muster_runner_run_step (MusterGame *game, MusterDecisions decisions, GError **error)
{
  begin_group (game, _ ("Run “%s”"), muster_step_get_title (muster_runner_get_next_step (game)));

  return run_until (game, get_next_position (game), decisions, error);
}

/* Whether the month has begun, and nothing came of its latest step. */
static gboolean
is_after_quiet_step (MusterGame *game)
{
  const MusterState *state = muster_game_get_state (game);
  g_autoptr (GPtrArray) events =
    muster_journal_list_month (muster_game_get_journal (game), state->month);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_same (event->step, state->step))
      return FALSE;
  }

  return state->step != NULL;
}

MusterRunResult
muster_runner_run_to_news (MusterGame *game, GError **error)
{
  MusterRunResult result;

  muster_game_begin_group (game, _ ("Step Forward"));
  do
    result = run_next (game, MUSTER_DECISIONS_ASK, error);
  while (result == MUSTER_RUN_DONE && is_after_quiet_step (game));

  return end_group (game, result, error);
}

MusterRunResult
muster_runner_run_month (MusterGame *game, MusterDecisions decisions, GError **error)
{
  MusterMonth month = muster_game_get_month (game);
  g_autofree char *label = muster_month_dup_label (month);

  /* Translators: an entry in the undo menu. %s is a month and a year. */
  begin_group (game, _ ("Run %s"), label);

  return run_until (game, (Position){ month + 1, 0 }, decisions, error);
}

/* The last step run, or if @first, the first step of that step's month. */
static const MusterChangeSet *
find_step (MusterGame *game, gboolean first)
{
  const MusterChangeSet *found = NULL;

  for (const GSList *link = muster_game_get_log (game)->done; link != NULL; link = link->next) {
    const MusterChangeSet *set = link->data;

    if (set->is_step && (found == NULL || (first && set->month == found->month)))
      found = set;
  }

  return found;
}

MusterMonth
muster_runner_get_rewind_month (MusterGame *game)
{
  const MusterChangeSet *set = find_step (game, FALSE);

  return set ? set->month : MUSTER_MONTH_NONE;
}

static gboolean
go_back (MusterGame *game, const MusterChangeSet *set, const char *name, GError **error)
{
  if (set == NULL)
    return muster_fail (
      error, MUSTER_ERROR_REFUSED,
      _ ("There is nothing to rewind: only the running month and the last finished one can be"));

  muster_game_begin_group (game, name);

  return muster_game_finish (game, muster_rewind_before (game, set->month, set->step, error),
                             error);
}

gboolean
muster_runner_step_back (MusterGame *game, GError **error)
{
  return go_back (game, find_step (game, FALSE), _ ("Step Back"), error);
}

gboolean
muster_runner_back_to_news (MusterGame *game, GError **error)
{
  gboolean ok;

  muster_game_begin_group (game, _ ("Step Back"));
  do
    ok = muster_runner_step_back (game, error);
  while (ok && is_after_quiet_step (game));

  return muster_game_finish (game, ok, error);
}

gboolean
muster_runner_rewind (MusterGame *game, GError **error)
{
  return go_back (game, find_step (game, TRUE), _ ("Rewind the Month"), error);
}

GStrv
muster_runner_list_waiting (MusterGame *game)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const GSList *link = muster_game_get_log (game)->waiting; link != NULL; link = link->next) {
    g_autofree char *label = muster_replay_dup_edit_label (game, link->data);

    g_strv_builder_add (names, label);
  }

  return g_strv_builder_end (names);
}

gboolean
muster_runner_can_change (MusterGame *game, const MusterEvent *event)
{
  return !muster_runner_has_run (game, event->month, muster_step_lookup (event->step)) ||
         muster_rewind_reaches (game, event->month, event->step);
}

static MusterRunResult
refuse_change (GError **error)
{
  muster_fail (error, MUSTER_ERROR_REFUSED,
               _ ("Only the running month and the last finished one can be changed"));

  return MUSTER_RUN_FAILED;
}

static MusterRunResult
run_again_from (MusterGame *game, const MusterEvent *event, GError **error)
{
  Position position = get_position (game);

  if (muster_rewind_reaches (game, event->month, event->step) &&
      !muster_rewind_before (game, event->month, event->step, error)) {
    muster_game_rollback (game);
    return MUSTER_RUN_FAILED;
  }

  return run_until (game, position, MUSTER_DECISIONS_ASK, error);
}

MusterRunResult
muster_runner_overrule (MusterGame *game,
                        const MusterEvent *roll,
                        const MusterThrow *throw,
                        GError **error)
{
  g_autofree char *id = muster_event_dup_input_id (roll);

  if (!muster_runner_can_change (game, roll))
    return refuse_change (error);

  muster_game_begin_group (game, throw ? _ ("Overrule a Roll") : _ ("Restore a Roll"));
  if (!muster_overrule_set (game, id, roll, throw, error)) {
    muster_game_rollback (game);
    return MUSTER_RUN_FAILED;
  }

  return run_again_from (game, roll, error);
}

static void
store_answer (MusterGame *game, const MusterEvent *decision, const MusterAnswer *answer)
{
  g_autofree char *id = muster_event_dup_input_id (decision);
  const MusterAnswer *earlier = muster_answer_lookup (game, decision);
  /* Once it is answered, a decision's outcome no longer tells its default. */
  const char *proposed = earlier ? earlier->proposed : NULL;
  MusterAnswer given = *answer;
  MusterAnswer *stored = muster_game_add (game, &muster_answer_type, id);

  given.question = given.facts = NULL;
  given.proposed = proposed;
  muster_answer_bind (game, &given, decision);
  for (guint i = 0; i < muster_answer_type.n_fields; i++)
    muster_field_copy (&muster_answer_type.fields[i], stored, &given);
}

MusterRunResult
muster_runner_answer (MusterGame *game,
                      const MusterEvent *decision,
                      const MusterAnswer *answer,
                      GError **error)
{
  if (!muster_runner_can_change (game, decision))
    return refuse_change (error);

  if (!muster_words_contain (decision->choices, answer->choice)) {
    muster_fail (error, MUSTER_ERROR_INVALID, _ ("That is not one of the choices"));
    return MUSTER_RUN_FAILED;
  }

  muster_game_begin_group (game, _ ("Answer a Decision"));
  store_answer (game, decision, answer);

  return run_again_from (game, decision, error);
}

MusterRunResult
muster_runner_accept_defaults (MusterGame *game, GError **error)
{
  g_autoptr (GPtrArray) questions = muster_runner_list_questions (game);

  muster_game_begin_group (game, _ ("Accept the Defaults"));
  MUSTER_FOR_EACH (MusterEvent, question, questions) {
    const MusterAnswer *earlier = muster_other_recall (game, question);
    MusterAnswer answer = earlier ? *earlier : (MusterAnswer){ 0 };

    answer.choice = question->outcome;
    answer.text = NULL;
    store_answer (game, question, &answer);
  }

  return run_until (game, get_next_position (game), MUSTER_DECISIONS_ASK, error);
}
