/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* An order as its player would write it on one line: with its week, its condition and its extras.
 */
typedef struct {
  char *text;
  GPtrArray *orders; /* the order itself, and then its extras */
} MusterOrderRow;

/* An array of MusterOrderRow, for the orders that @man followed in @month, with those of the weeks
 * last. */
GPtrArray *muster_order_rows_list (MusterGame *game, const MusterSheet *man, MusterMonth month);
