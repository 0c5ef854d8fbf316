/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-influence.h"
#include "muster-order-entries.h"

#include "muster-influence-orders.h"
