/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-orders-review.h"
#include "muster-status-row.h"

/* How a man's orders for this month stand, in a few words. */

/* Whether he has sent more than press and duelling orders. */
gboolean muster_orders_are_in (MusterGame *game, const MusterSheet *man);

/* The worst that is amiss in the orders themselves. For NULL, @status is left alone. */
char *muster_orders_review_dup_fault (const MusterOrdersReview *review, MusterRowStatus *status);

/* The most pressing thing about them or his mail. It is done only if nothing needs the GM. */
char *muster_orders_dup_status (MusterGame *game, const MusterSheet *man, MusterRowStatus *status);
