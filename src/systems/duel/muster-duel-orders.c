/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs.h"
#include "muster-challenges.h"
#include "muster-duellist.h"
#include "muster-order-entries.h"
#include "muster-reply.h"

#include "muster-duel-orders.h"
