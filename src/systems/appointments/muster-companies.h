/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.2.1, 4.6.4: a player colonel's word on where his men stand, and on who may stay behind. */
MusterJudge muster_companies_judge_placing, muster_companies_judge_leave;
MusterAction muster_companies_place, muster_companies_set_leave;
