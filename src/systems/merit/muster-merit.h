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

/* Rolls those that he lacks, and brings his Strategy up to date. */
void muster_merit_roll_attributes (MusterTurn *turn, const MusterSheet *man);

int muster_merit_get_usual_strategy (const MusterRuleset *rules, MusterRank rank, int intelligence);

/* Moves the Strategy in a MusterMerit by as much as the usual figure has moved, so that the GM's
 * own change to it is kept. */
void muster_merit_derive_strategy (MusterGame *game, gconstpointer record);

/* The rank that he seeks, which for a brevet is his own, or MUSTER_RANK_CIVILIAN if none. */
MusterRank muster_merit_get_rank_sought (const MusterSheet *man);

/* Only for a man who seeks a rank. */
MusterMeritClaim muster_merit_get_claim (MusterGame *game, const MusterSheet *man);

/* The step: vacancies, from the highest rank down, and the contests for them. */
void muster_merit_resolve (MusterTurn *turn);
