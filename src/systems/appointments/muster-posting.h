/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-authority.h"
#include "muster-influence.h"

/* What the orders about posts share: explaining refusals, and putting a man in his new place. */

/* Tells @man that @order comes to nothing, for the reason that the term @bar gives. */
void muster_posting_refuse (MusterGame *game,
                            const MusterSheet *man,
                            const MusterOrder *order,
                            const char *bar);

/* Whether @man may give @order as things stand. If not, he is told why. */
gboolean muster_posting_allows (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* The id of the regiment or formation in whose history news of @post belongs. */
const char *muster_posting_get_news_unit (MusterGame *game, const MusterPost *post);

/* Records that @man takes or leaves @post. @other may be NULL. */
void muster_posting_record (MusterGame *game,
                            MusterEventKind kind,
                            const MusterSheet *man,
                            const MusterSheet *other,
                            const MusterPost *post);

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
