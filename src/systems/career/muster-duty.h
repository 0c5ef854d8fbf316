/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-week.h"

/* 4.2.2.1, 4.2.2.2: barracks duty. */

MusterJudge muster_duty_judge;
MusterRefusal muster_duty_refuse;
MusterAction muster_duty_do;

/* Counts this week as duty. */
void muster_duty_credit (MusterGame *game, const MusterSheet *man);

/* The weeks that he owes this month, for his rank and as a punishment. */
int muster_duty_count_owed (MusterGame *game, const MusterSheet *man);

/* Reports what he has shirked, and clears the month's tally. */
void muster_duty_call_roll (MusterTurn *turn, const MusterSheet *man);
