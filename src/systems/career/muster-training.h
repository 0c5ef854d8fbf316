/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-week.h"

/* 4.2.6: practice with a weapon. */
MusterRefusal muster_practice_refuse;
MusterCost muster_practice_get_cost;
MusterAction muster_practice_do;

/* 4.1.1: the Military Academy. */
MusterJudge muster_academy_judge;
MusterRefusal muster_academy_refuse;
MusterCost muster_academy_get_cost;
MusterAction muster_academy_study;
