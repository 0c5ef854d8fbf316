/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* What a career costs and what a regiment asks, as the tables have it. Nothing here changes
 * the game, so orders are judged by the same functions when they are read and when they are run. */

#define MUSTER_NOT_FOR_SALE (-1)

/* A row of the "career" table. */
int muster_career_get_figure (const MusterRuleset *rules, const char *row);

/* 4.2.2: the price of @rank, with all those below it if @cumulative; or MUSTER_NOT_FOR_SALE. */
int muster_prices_get_rank (const MusterRuleset *rules,
                            const MusterUnitData *regiment,
                            MusterRank rank,
                            gboolean cumulative);

/* 4.2.2.3: the horses that @rank needs. @regiment may be NULL. */
int muster_prices_count_horses (const MusterRuleset *rules,
                                const MusterUnitData *regiment,
                                MusterRank rank);
/* What the horses that @man would lack at @rank cost. */
int muster_prices_get_remount (const MusterRuleset *rules,
                               const MusterSheet *man,
                               const MusterUnitData *regiment,
                               MusterRank rank);

/* 4.2.2: the cell of the recruitment table, which a roll must beat. A blank one bars him. */
const MusterCell *
muster_career_get_entry_cell (const MusterRuleset *rules, const MusterUnitData *regiment, int sl);
/* Why @regiment would not consider @man at all, as a term, or NULL. */
const char *muster_career_judge_entry (MusterGame *game,
                                       const MusterSheet *man,
                                       const MusterUnitData *regiment);
/* Why he cannot pay @price for @rank and mount himself for it, as a term, or NULL. */
const char *muster_prices_judge_means (const MusterRuleset *rules,
                                       const MusterSheet *man,
                                       const MusterUnitData *regiment,
                                       MusterRank rank,
                                       int price);

/* For a forecast: what @rank in @regiment would cost him. */
void muster_prices_note_chance (MusterTurn *turn,
                                const MusterSheet *man,
                                const MusterUnitData *regiment,
                                MusterRank rank,
                                int week);
