/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* The players' post. */

/* `number` counts his missed months, this one included. */
MUSTER_EVENT (MISSED_MONTH, "missed-month", ORDERS, EVERYONE,
  { SAYS ("No orders came from {who}.") })
MUSTER_EVENT (FALLBACK_USED, "fallback-used", ORDERS, PLAYER,
  { SAYS ("{who} follows his fallback orders.") })

/* Orders that come to nothing. */

MUSTER_EVENT (ORDER_BARRED, "order-barred", ORDERS, PLAYER,
  { SAYS ("The order “{quotes}” of {who} comes to nothing. {what}.") })
MUSTER_EVENT (NOT_HIS_TO_ORDER, "not-his-to-order", ORDERS, PLAYER,
  { SAYS ("An order of {who} is set aside. {what}.") },
  .section = "4.6")
MUSTER_EVENT (WEEKS_AT_FRONT, "weeks-at-front", ORDERS, PLAYER,
  { SAYS ("{who} is at the front, so his orders for the weeks in Paris come to nothing.") })
MUSTER_EVENT (WEEKS_IN_PRISON, "weeks-in-prison", ORDERS, PLAYER,
  { SAYS ("{who} is a prisoner, so his orders for the weeks in Paris come to nothing.") })
MUSTER_EVENT (UNATTACHED, "unattached", CAREER, PLAYER,
  { SAYS ("There is no post for {who} in the {unit}. He draws its pay as {rank}, and waits in Paris for a vacancy there or elsewhere.") },
  .section = "4.2.3")
