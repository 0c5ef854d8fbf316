/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-bawdyhouse.h"
#include "muster-clubs.h"
#include "muster-courting.h"
#include "muster-dealings.h"
#include "muster-gambling.h"
#include "muster-order-entries.h"
#include "muster-toadying.h"

#include "muster-town-orders.h"
