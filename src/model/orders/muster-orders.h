/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Every kind of order, as
 *
 *   MUSTER_ORDER (NAME, "id", SECTION, title, "rule", { phrases }, { arguments }, further members)
 *
 * MusterOrderInfo explains the members. Saved games hold the ids, so a released id never changes
 * or goes away. */

#include "muster-orders-front.h"
#include "muster-orders-commission.h"
#include "muster-orders-war.h"
#include "muster-orders-captivity.h"
