/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-captivity.h"
#include "muster-order-entries.h"

#include "muster-captivity-orders.h"
