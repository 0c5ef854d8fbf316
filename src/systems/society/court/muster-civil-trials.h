/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 12: the step in which last month's accused are tried, and arrests are made. */
void muster_civil_trials_resolve (MusterTurn *turn);

/* Whether @man is to be tried this month. */
gboolean muster_civil_trial_is_due (MusterGame *game, const MusterSheet *man);

/* The second is for a verdict in either kind of court. */
MusterJudge muster_civil_trials_judge_arrest, muster_civil_trials_judge_verdict;
MusterAction muster_civil_trials_arrest;
