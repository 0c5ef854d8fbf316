/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"
#include "muster-runner.h"

/* Runs the month, and shows what happened in this one and in earlier ones. It reveals a month by
 * its code, such as "1630-03". */
#define MUSTER_TYPE_MONTH_PAGE (muster_month_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterMonthPage, muster_month_page, MUSTER, MONTH_PAGE, MusterPage)

/* As the runner's functions of these names, and then shows what came of it. */
void muster_month_page_overrule (MusterMonthPage *self,
                                 const MusterEvent *roll,
                                 const MusterThrow *throw);
void muster_month_page_answer (MusterMonthPage *self,
                               const MusterEvent *decision,
                               const MusterAnswer *answer);
