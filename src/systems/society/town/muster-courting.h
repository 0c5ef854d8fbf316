/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-outing.h"

/* 7: a week at the ladies' doors. @callers go to one, and @revellers to the clubs; both are in the
 * order of A.3. */
void muster_courting_resolve (GPtrArray *callers, GPtrArray *revellers);

MusterCondition muster_mistress_is_his;
MusterJudge muster_courting_judge, muster_mistress_judge, muster_mistress_judge_gift;
MusterCost muster_courting_get_cost;
MusterAction muster_mistress_give, muster_mistress_leave;
