/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-factors.h"
#include "muster-order-entries.h"
#include "muster-promotion.h"
#include "muster-spying.h"

#include "muster-front-orders.h"
