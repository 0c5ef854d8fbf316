/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-society.h"

/* 2: belonging to a club. */

/* Why @club would not take him, as a term; or NULL. */
const char *muster_club_find_bar (MusterGame *game, const MusterSheet *man, const MusterClub *club);

/* The rank of @club, which may be NULL. The best is 1. */
int muster_club_get_standing (MusterGame *game, const MusterClub *club);

/* The club that an order to go to one means, or NULL. */
const MusterClub *
muster_club_get_sought (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

MusterJudge muster_clubs_judge_joining, muster_clubs_judge_leaving, muster_clubs_judge_visit;
MusterCost muster_clubs_get_dues;
MusterCondition muster_clubs_is_member;
MusterAction muster_clubs_join, muster_clubs_leave;
