/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"
#include "muster-turn.h"

/* 15 */

/* The disgraced lose their clubs and posts, and leave for the Frontier. */
void muster_disgrace_banish (MusterTurn *turn);

/* The month's end: counts a month away, and clears him if no cause is left. */
void muster_disgrace_review (MusterGame *game, const MusterSheet *man, gboolean has_unpaid_debt);
