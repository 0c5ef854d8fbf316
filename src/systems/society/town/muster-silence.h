/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 16: men whose players send nothing. */

/* Counts the silent months in a row, and brings a long silence before the GM. */
void muster_silence_review (MusterTurn *turn);

/* What he does with a week that no order and no duty has filled. Returns FALSE unless he has left
 * the month to the rules. */
gboolean
muster_silence_choose (MusterGame *game, const MusterSheet *man, int week, MusterOrder *order);
