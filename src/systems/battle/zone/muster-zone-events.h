/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* A zone battle. {text} is the name of a side or of a unit, and {what} is a zone or a box. */

MUSTER_EVENT (ZONE_FIRST_ROLL, "zone-first", BATTLE, EVERYONE,
  { SAYS ("Which zone fights first?") },
  .table = "zone-sequence")
MUSTER_EVENT (ZONE_SECOND_ROLL, "zone-second", BATTLE, EVERYONE,
  { SAYS ("Which zone fights second?") },
  .table = "zone-sequence")

MUSTER_EVENT (ZONE_COMBAT_ROLL, "zone-combat", BATTLE, EVERYONE,
  { SAYS ("{what}: {text} fights") },
  .table = "zone-strategic", .target_term = "sector-value")
MUSTER_EVENT (ZONE_VICTOR, "zone-victor", BATTLE, EVERYONE,
  { SAYS ("{what}: {text} has the better of the fight, by {number}.") })
MUSTER_EVENT (ZONE_TIE, "zone-tie", BATTLE, EVERYONE,
  { SAYS ("{what}: neither side has the better of the fight.") })
MUSTER_EVENT (ZONE_LOSS_ROLL, "zone-loss", BATTLE, EVERYONE,
  { SAYS ("{what}: percentage lost by {text}") },
  .table = "zone-matrix")
MUSTER_EVENT (ZONE_FIELD_ROLL, "zone-field", BATTLE, EVERYONE,
  { SAYS ("{what}: who holds the ground?") },
  .table = "zone-matrix")
MUSTER_EVENT (ZONE_LOSSES, "zone-losses", BATTLE, EVERYONE,
  { SAYS_N ("{text} loses {number} man.", "{text} loses {number} men.") },
  .table = "zone-breakdown")
MUSTER_EVENT (ZONE_DESTROYED, "zone-destroyed", BATTLE, EVERYONE,
  { SAYS ("{text}: not a man is left.") })
MUSTER_EVENT (ZONE_MORALE_ROLL, "zone-morale", BATTLE, EVERYONE,
  { SAYS ("Morale of {text}") },
  .table = "zone-morale")
MUSTER_EVENT (ZONE_ROUTED, "zone-routed", BATTLE, EVERYONE,
  { SAYS ("{text}: the men break and run.") })
MUSTER_EVENT (ZONE_DRIVEN_BACK, "zone-driven-back", BATTLE, EVERYONE,
  { SAYS ("{text} gives up the ground and falls back on the reserve.") })

MUSTER_EVENT (ZONE_ARRIVED, "zone-arrived", BATTLE, EVERYONE,
  { SAYS ("{what} is reinforced by {text}.") })
MUSTER_EVENT (ZONE_RALLY_ROLL, "zone-rally", BATTLE, EVERYONE,
  { SAYS ("Rally of {text}") },
  .table = "zone-morale")
MUSTER_EVENT (ZONE_RALLIED, "zone-rallied", BATTLE, EVERYONE,
  { SAYS ("{text}: the men rally to their colours.") })
MUSTER_EVENT (ZONE_FLED, "zone-fled", BATTLE, EVERYONE,
  { SAYS ("{text}: the men will not rally, and leave the field.") })
