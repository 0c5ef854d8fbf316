/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-outing.h"

/* 5: a week there, for @outings in the order of A.3. */
void muster_bawdyhouse_resolve (GPtrArray *outings);

MusterCost muster_bawdyhouse_get_cost;

/* The month's end: a man who has been in Paris without company pays for it. */
void muster_company_review (MusterGame *game, const MusterSheet *man);
