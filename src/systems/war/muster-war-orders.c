/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-frontier.h"
#include "muster-homecoming.h"
#include "muster-hostility.h"
#include "muster-influence.h"
#include "muster-marshal.h"
#include "muster-order-entries.h"
#include "muster-redeployment.h"
#include "muster-reliefs.h"
#include "muster-volunteers.h"
#include "muster-war-judges.h"

#include "muster-war-orders.h"
