/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* 4.6.2: the deployment after @current. With @preferences, a word list of deployments, it is the
 * most wanted of those within one column of @result. */
MusterDeployment muster_redeployment_look_up (const MusterRuleset *rules,
                                              MusterDeployment current,
                                              int result,
                                              const char *preferences);

/* Keeps each field force's first Battle Result, and its commander's list, for next month. */
void muster_redeployment_note_first_month (MusterTurn *turn);

/* Gives next season's deployment to field forces 1 to @n_forces. */
void muster_redeployment_resolve (MusterTurn *turn, int n_forces);
