/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step (4.7.6): all who have served roll, seniors first so that vacancies cascade. */
void muster_promotion_resolve (MusterTurn *turn);

/* Raises @man one step for merit, or gives him a mention where 4.2.3 or 4.2.4 bars that. */
void muster_promotion_award (MusterTurn *turn, const MusterSheet *man);

/* Forgets what his months at the front have added up to. */
void muster_promotion_end_season (MusterGame *game, const MusterSheet *man);
