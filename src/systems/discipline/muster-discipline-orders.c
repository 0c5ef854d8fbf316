/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-charges.h"
#include "muster-embezzlement.h"
#include "muster-influence.h"
#include "muster-order-entries.h"

#include "muster-discipline-orders.h"
