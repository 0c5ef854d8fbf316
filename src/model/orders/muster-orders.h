/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Every kind of order, as
 *
 *   MUSTER_ORDER (NAME, "id", SECTION, title, "rule", { phrases }, { arguments }, further members)
 *
 * MusterOrderInfo explains the members. Saved games hold the ids, so a released id never changes
 * or goes away. */

#define FAVOUR_LEVEL { "number", MUSTER_ARGUMENT_NUMBER, N_("Level of the favour"), .min = 1, .max = MUSTER_MAX_FAVOUR }
#define USE_FAVOUR "(use|spend) (favour|favor|influence) [of] [level] {number} "

#include "muster-orders-front.h"
#include "muster-orders-duel.h"
#include "muster-orders-commission.h"
#include "muster-orders-paris.h"
#include "muster-orders-war.h"
#include "muster-orders-appointments.h"
#include "muster-orders-captivity.h"

#undef FAVOUR_LEVEL
#undef USE_FAVOUR
