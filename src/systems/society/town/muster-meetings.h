/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-outing.h"

/* 13: the men of @outings, in the order of A.3, are in one place, and any who have cause take it.
 */
void muster_meetings_hold (GPtrArray *outings);
