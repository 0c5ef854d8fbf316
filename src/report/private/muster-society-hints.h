/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* Examples of society's orders for a man's form, chosen from those that he could give today. Each
 * is an array of MusterOrder, and is empty in a game without society. */

/* For before the month. */
GArray *muster_society_hints_list_before (MusterGame *game, const MusterSheet *man);

/* Actions for his free weeks, the most pressing first, each followed by its extras. */
GArray *muster_society_hints_list_weeks (MusterGame *game, const MusterSheet *man);
