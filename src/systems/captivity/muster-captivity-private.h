/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-captivity-records.h"
#include "muster-captivity.h"
#include "muster-service.h"

int muster_captivity_get_figure (MusterTurn *turn, const char *name);

/* Sets @man's fate and records it as @kind. */
void muster_captivity_seal_fate (MusterTurn *turn,
                                 const MusterSheet *man,
                                 MusterFate fate,
                                 MusterEventKind kind);

/* Asks the GM how good @plan is, if there is one, and adds its worth for @attempt to @bonus. */
void muster_captivity_judge_plan (MusterTurn *turn,
                                  const MusterSheet *author,
                                  const char *plan,
                                  const char *attempt,
                                  MusterSum *bonus);

void muster_rescue_resolve (MusterTurn *turn);
