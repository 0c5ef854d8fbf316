/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-vacancy.h"

/* What the orders about posts share: putting a man in his new place. */

/* Whether @man must pay to hold @rank in @regiment. */
gboolean muster_posting_is_purchase (const MusterSheet *man,
                                     const MusterUnitData *regiment,
                                     MusterRank rank);

/* Sells @man @rank in @regiment, with @post if the rank has one. */
void muster_posting_commission (MusterTurn *turn,
                                const MusterSheet *man,
                                const MusterUnitData *regiment,
                                MusterRank rank,
                                const MusterPost *post);

/* Whether @post is a commission in a regiment that is not his. */
gboolean
muster_posting_is_outsider (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* The order by which a player who fills @post gives it to @man, or NULL. */
const MusterOrder *
muster_posting_find_choice (MusterGame *game, const MusterSheet *man, const MusterPost *post);
