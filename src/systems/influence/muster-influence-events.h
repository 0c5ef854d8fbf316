/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Favours, and moving NPCs with them. */

MUSTER_EVENT (FAVOUR_GAINED, "favour-gained", LIFE, PLAYER,
  { SAYS ("{who} is owed a favour of level {number} this season.") },
  .is_routine = TRUE)
MUSTER_EVENT (FAVOURS_COMBINED, "favours-combined", LIFE, PLAYER,
  { SAYS ("{who} trades two favours for one of level {number}.") })
MUSTER_EVENT (FAVOURS_NOT_COMBINED, "favours-not-combined", ORDERS, PLAYER,
  { SAYS ("{who} does not have two favours of level {number} to combine.") })
MUSTER_EVENT (FAVOUR_SPENT, "favour-spent", LIFE, PLAYER,
  { SAYS ("{who} calls in a favour of level {number}.") })
MUSTER_EVENT (FAVOUR_LACKING, "favour-lacking", ORDERS, PLAYER,
  { SAYS ("{who} has no favour of level {number} to call in.") })
MUSTER_EVENT (FAVOUR_TOO_SMALL, "favour-too-small", ORDERS, PLAYER,
  { SAYS ("{who} keeps his favour: nothing below level {number} would be heeded.") })
MUSTER_EVENT (FAVOUR_UNUSED, "favour-unused", ORDERS, PLAYER,
  { SAYS ("{who} keeps his favour of level {number}: no NPC decided that matter this month.") })
MUSTER_EVENT (FAVOUR_LAPSED, "favour-lapsed", LIFE, PLAYER,
  { SAYS ("The favour of level {number} that {who} was owed lapses with the season.") },
  .is_routine = TRUE)
MUSTER_EVENT (INFLUENCE_TIED, "influence-tied", WAR, EVERYONE,
  { SAYS ("Pressed equally hard from both sides, the {post} does nothing.") },
  .section = "4.6.1")
