/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-inputs.h"
#include "muster-order-handler.h"

/* A week that the rules do not know, and that the GM prices. */
MusterAction muster_other_do;

/* What the GM last made of the same words from the same man, before @question; or NULL. It is the
 * question's default, and within one month it is not asked again unless it calls for dice. */
const MusterAnswer *muster_other_recall (MusterGame *game, const MusterEvent *question);

/* The dice that an answer to @question would roll. */
MusterThrow
muster_other_peek (MusterGame *game, const MusterEvent *question, int n_dice, int sides);
