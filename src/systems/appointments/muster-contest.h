/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-applicant.h"

/* 4.2.3: several applicants for one post. @rivals are MusterApplicants, senior first. */

/* Makes them known, to be decided between next month. Gifts and favours that are offered now are
 * taken now, and count then. */
void muster_contest_announce (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post);

/* The highest roll wins, and seniority breaks a tie. */
MusterApplicant *muster_contest_hold (MusterTurn *turn, GPtrArray *rivals, const MusterPost *post);

/* Forgets the announced applicants for @post. */
void muster_contest_close (MusterGame *game, const MusterPost *post);

/* Drops the announced applicants who are gone, or whose post has been filled some other way. A
 * post that is left with none is open to all again. */
void muster_contest_review (MusterGame *game);
