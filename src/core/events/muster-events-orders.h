/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* The players' post. */

/* `number` counts his missed months, this one included. */
MUSTER_EVENT (MISSED_MONTH, "missed-month", ORDERS, EVERYONE,
  { SAYS ("No orders came from {who}.") })
MUSTER_EVENT (FALLBACK_USED, "fallback-used", ORDERS, PLAYER,
  { SAYS ("{who} follows his fallback orders.") })
