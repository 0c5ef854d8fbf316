/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-merit-odds.h"
#include "muster-turn.h"

/* Whether the game promotes by merit, in place of 4.7.6. */
gboolean muster_merit_is_chosen (MusterGame *game);

/* The GM's edits. Choosing merit also rolls the attributes that players' characters lack. */
gboolean muster_merit_choose (MusterGame *game, gboolean chosen, GError **error);
gboolean muster_merit_roll_up (MusterGame *game, const MusterSheet *man, GError **error);

gboolean muster_merit_lacks_attributes (const MusterMerit *self);
void muster_merit_roll_attributes (MusterTurn *turn, const MusterSheet *man);

/* The rank that he seeks, which for a brevet is his own, or MUSTER_RANK_CIVILIAN if none. */
MusterRank muster_merit_get_rank_sought (const MusterSheet *man);

/* Only for a man who seeks a rank. */
MusterMeritClaim muster_merit_get_claim (MusterGame *game, const MusterSheet *man);

/* The step: vacancies, from the highest rank down, and the contests for them. */
void muster_merit_resolve (MusterTurn *turn);
