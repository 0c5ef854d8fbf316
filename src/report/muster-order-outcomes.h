/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* Whether @event, from the history of @order's giver, tells what came of that order. */
gboolean muster_order_is_answered_by (const MusterOrder *order, const MusterEvent *event);
