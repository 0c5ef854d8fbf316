/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Promotion by merit. */

MUSTER_EVENT (MERIT_ATTRIBUTE_ROLL, "merit-attribute", CAREER, PLAYER,
  { SAYS ("{what} of {who}") })
MUSTER_EVENT (MERIT_BARRED, "merit-barred", CAREER, PLAYER,
  { SAYS ("{who} cannot be considered for the rank of {rank}. {what}.") },
  .table = "merit-ranks")
MUSTER_EVENT (MERIT_VACANCY_ROLL, "merit-vacancy", ARMY, EVERYONE,
  { SAYS ("An opening for a {rank} in the {unit}") },
  .table = "merit-ranks")
MUSTER_EVENT (MERIT_REMOVAL_DECISION, "merit-removal", CAREER, GM,
  { SAYS ("The roll for a vacancy falls on {who}, a player’s character. {what}. Does it stand?") })
MUSTER_EVENT (MERIT_POST_OPENED, "merit-post-opened", ARMY, EVERYONE,
  { SAYS ("The post of {who} in the {unit} falls vacant. {what}.") })
MUSTER_EVENT (MERIT_ROLL, "merit", CAREER, PLAYER,
  { SAYS ("{who} is considered for the rank of {rank}") },
  .table = "merit-ranks", .target_term = "merit-chance")
MUSTER_EVENT (MERIT_OUTDONE, "merit-outdone", CAREER, PLAYER,
  { SAYS ("{who} is found worthy of the rank of {rank}, but a rival takes the place.") })
