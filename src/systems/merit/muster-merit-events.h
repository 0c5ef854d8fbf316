/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Promotion by merit. */

MUSTER_EVENT (MERIT_ATTRIBUTE_ROLL, "merit-attribute", CAREER, PLAYER,
  { SAYS ("{what} of {who}") },
  ROLLS (MUSTER_NOT_FIXED, 6,
    { "{player}", "{attribute}",
      N_("An attribute of {player} was rolled on {dice}: {attribute}") }))
MUSTER_EVENT (MERIT_BARRED, "merit-barred", CAREER, PLAYER,
  { SAYS ("{who} cannot be considered for the rank of {rank}. {what}.") },
  .table = "merit-ranks")
MUSTER_EVENT (MERIT_VACANCY_ROLL, "merit-vacancy", ARMY, EVERYONE,
  { SAYS ("An opening for a {rank} in the {unit}") },
  .table = "merit-ranks",
  ROLLS (1, 100,
    { "{regiment}", "{rank}",
      N_("A man of {regiment} sought the rank of {rank} by merit") },
    { "france", "{rank}",
      N_("A man sought the rank of {rank} by merit, in the army at large") }))
MUSTER_EVENT (MERIT_REMOVAL_DECISION, "merit-removal", CAREER, GM,
  { SAYS ("The roll for a vacancy falls on {who}, a player’s character. {what}. Does it stand?") })
MUSTER_EVENT (MERIT_POST_OPENED, "merit-post-opened", ARMY, EVERYONE,
  { SAYS ("The post of {who} in the {unit} falls vacant. {what}.") })
MUSTER_EVENT (MERIT_ROLL, "merit", CAREER, PLAYER,
  { SAYS ("{who} is considered for the rank of {rank}") },
  .table = "merit-ranks", .target_term = "merit-chance",
  ROLLS (1, 100, { "{player}" }))
MUSTER_EVENT (MERIT_OUTDONE, "merit-outdone", CAREER, PLAYER,
  { SAYS ("{who} is found worthy of the rank of {rank}, but a rival takes the place.") })
