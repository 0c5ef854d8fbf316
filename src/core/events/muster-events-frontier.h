/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Service with the frontier regiments (4.2.4). */

MUSTER_EVENT (FRONTIER_JOINED, "frontier-joined", CAREER, EVERYONE,
  { SAYS ("{rank} {who} leaves Paris to serve with the {unit}."),
    SAYS ("{rank} {who} volunteers for the {unit}, and is gone by morning.") },
  .section = "4.2.4")
MUSTER_EVENT (FRONTIER_CHANGED, "frontier-changed", CAREER, EVERYONE,
  { SAYS ("{rank} {who} goes over from the {other-unit} to the {unit}.") },
  .section = "4.2.4")
MUSTER_EVENT (FRONTIER_REFUSED, "frontier-refused", ORDERS, PLAYER,
  { SAYS ("{who} cannot join the {unit}. {what}.") },
  .section = "4.2.4.1")
MUSTER_EVENT (FRONTIER_PLACED, "frontier-placed", CAREER, EVERYONE,
  { SAYS ("By seniority, {who} serves as {post}.") },
  .section = "4.2.4")
MUSTER_EVENT (FRONTIER_IN_RANKS, "frontier-in-ranks", CAREER, PLAYER,
  { SAYS ("Senior men hold every command in the {unit}, so {who} serves below his rank.") },
  .section = "4.2.4")
MUSTER_EVENT (RETURN_REFUSED, "return-refused", ORDERS, PLAYER,
  { SAYS ("{who} cannot return to Paris. {what}.") },
  .section = "4.2.4.2")
