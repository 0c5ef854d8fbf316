/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-civil-trials.h"
#include "muster-influence.h"
#include "muster-order-entries.h"
#include "muster-powers.h"

#include "muster-court-orders.h"
