/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_ORDER (OBJECTIVE, "objective", FRONT, N_("Objective"), "objective {word}",
  .words = "standard promotion mention plunder", .rule = "4.7.4")
MUSTER_ORDER (DEATH_DIE, "death-die", FRONT, N_("Set the death die"), "set death die to {number}",
  .min = 2, .max = 12, .rule = "4.7.9")
MUSTER_ORDER (NEVER_POLTROON, "never-poltroon", FRONT, N_("Never poltroon"), "never poltroon",
  .rule = "4.7.9")
MUSTER_ORDER (SPY, "spy", FRONT, N_("Spy"), "spy",
  .rule = "4.7.2")
