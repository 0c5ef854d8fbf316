/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* What any battle tells of itself. */

MUSTER_EVENT (BATTLE_ROUND, "battle-round", BATTLE, EVERYONE,
  { SAYS ("Round {number}") })
MUSTER_EVENT (BATTLE_WITHDRAWAL, "battle-withdrawal", BATTLE, EVERYONE,
  { SAYS ("{text} withdraws from the field.") })
MUSTER_EVENT (BATTLE_WON, "battle-won", BATTLE, EVERYONE,
  { SAYS ("{text} wins the battle in round {number}.") })
MUSTER_EVENT (BATTLE_DRAWN, "battle-drawn", BATTLE, EVERYONE,
  { SAYS ("The battle ends in round {number}, and neither side has won.") })
