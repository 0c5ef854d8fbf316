/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-accounts.h"
#include "muster-investments.h"
#include "muster-lending.h"
#include "muster-loans.h"
#include "muster-order-entries.h"

#include "muster-money-orders.h"
