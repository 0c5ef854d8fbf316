/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-order-handler.h"
#include "muster-post.h"

/* 4.2.2, 4.2.3.1: whether a regiment will have a man, and in what place. */

typedef struct {
  const MusterSheet *man;
  const MusterUnitData *regiment;
  MusterRank wanted;
  MusterRank lowest; /* that he would take instead */
  const char *which; /* tells apart his attempts on one regiment in a month */
  int n_rejections;  /* this week */
} MusterAdmission;

MusterJudge muster_admission_judge_colonel;

/* The order of @kind that a player's colonel of @regiment has given about @man, or for NULL about
 * all comers. NULL if there is none. */
const MusterOrder *muster_admission_find_order (MusterGame *game,
                                                const MusterUnitData *regiment,
                                                MusterOrderKind kind,
                                                const MusterSheet *man);

/* The order by which that colonel answers @man, or NULL. */
const MusterOrder *muster_admission_find_answer (MusterGame *game,
                                                 const MusterSheet *man,
                                                 const MusterUnitData *regiment);

/* The highest rank, up to the one wanted, that the regiment allows him, or MUSTER_RANK_CIVILIAN if
 * it turns him away. A player colonel decides, or else the recruitment table, which always does for
 * a colonelcy. Ask muster_career_judge_entry() first. */
MusterRank muster_admission_seek (MusterTurn *turn, const MusterAdmission *self);

/* Why @man may not seek the commission @post, or NULL. It is the same for the regiment's own men as
 * for others: the vacancy has been announced and its list is open, or a player colonel names him.
 */
const char *
muster_admission_judge_vacancy (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* Puts a Private or a Subaltern in the company that his colonel's orders name, if they do. */
void muster_admission_put_in_company (MusterGame *game, const MusterSheet *man);

/* The company of @regiment that @order names. */
const MusterUnitData *muster_admission_get_company (MusterGame *game,
                                                    const MusterUnitData *regiment,
                                                    const MusterOrder *order);
