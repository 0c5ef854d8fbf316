/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-steps.h"

/* Running the month. Each call that changes the game is one entry in the undo list. */

typedef enum {
  MUSTER_RUN_FAILED,
  MUSTER_RUN_DONE,
  MUSTER_RUN_ASKING, /* stopped before a step that needs the GM: see muster_runner_list_questions()
                      */
} MusterRunResult;

typedef enum {
  MUSTER_DECISIONS_ASK,
  MUSTER_DECISIONS_DEFAULT,
} MusterDecisions;

const MusterStep *muster_runner_get_next_step (MusterGame *game);

/* Whether @step of @month has been run. */
gboolean muster_runner_has_run (MusterGame *game, MusterMonth month, const MusterStep *step);

MusterRunResult
muster_runner_run_step (MusterGame *game, MusterDecisions decisions, GError **error);
MusterRunResult
muster_runner_run_month (MusterGame *game, MusterDecisions decisions, GError **error);

/* A step forward or back, and on over those of which nothing came, within the month. */
MusterRunResult muster_runner_run_to_news (MusterGame *game, GError **error);
gboolean muster_runner_back_to_news (MusterGame *game, GError **error);

/* The unanswered decisions of the next step, as events whose `outcome` is the default. It finds
 * them by running the step and rolling it back, so the game is left as it was. */
GPtrArray *muster_runner_list_questions (MusterGame *game);

/* The same, into @questions. Returns all the events that the step would record. */
GPtrArray *muster_runner_try_next_step (MusterGame *game, GPtrArray *questions);

/* The month that muster_runner_rewind() would go to the start of, or MUSTER_MONTH_NONE. There is
 * a step to go back over exactly when there is such a month. */
MusterMonth muster_runner_get_rewind_month (MusterGame *game);

gboolean muster_runner_step_back (MusterGame *game, GError **error);
gboolean muster_runner_rewind (MusterGame *game, GError **error);

/* The names of the edits that wait to be applied again. */
GStrv muster_runner_list_waiting (MusterGame *game);

/* Whether a roll or a decision is recent enough to be changed, or belongs to the next step. */
gboolean muster_runner_can_change (MusterGame *game, const MusterEvent *event);

/* Gives a roll the GM's dice, or with NULL gives it back to the dice, and runs again from its step
 * to where the game was. */
MusterRunResult muster_runner_overrule (MusterGame *game,
                                        const MusterEvent *roll,
                                        const MusterThrow *throw,
                                        GError **error);

/* Answers a question, without running its step; or changes a past answer, as for an overrule. */
MusterRunResult muster_runner_answer (MusterGame *game,
                                      const MusterEvent *decision,
                                      const MusterAnswer *answer,
                                      GError **error);

/* Answers each open question with its default, and runs the step. */
MusterRunResult muster_runner_accept_defaults (MusterGame *game, GError **error);
