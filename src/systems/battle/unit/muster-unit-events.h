/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Unit combat. {text} and {other-text} are names of units or of sides. */

MUSTER_EVENT (COMBAT_INITIATIVE_ROLL, "combat-initiative-roll", BATTLE, EVERYONE,
  { SAYS ("Initiative of {text}") },
  .table = "combat-figures")
MUSTER_EVENT (COMBAT_HIT_POINTS_ROLL, "combat-hit-points-roll", BATTLE, EVERYONE,
  { SAYS ("Hit points of {text}") },
  .table = "combat-sizes")
MUSTER_EVENT (COMBAT_ORDER_ROLL, "combat-order-roll", BATTLE, EVERYONE,
  { SAYS ("Does {text} hear its order?") },
  .table = "combat-traits")
MUSTER_EVENT (COMBAT_ATTACK_ROLL, "combat-attack-roll", BATTLE, EVERYONE,
  { SAYS ("{what}: {text} attacks {other-text}") },
  .table = "combat-variants")
MUSTER_EVENT (COMBAT_STRUCTURE_ROLL, "combat-structure-roll", BATTLE, EVERYONE,
  { SAYS ("{text} attacks a structure: {what}") },
  .table = "combat-structures")
MUSTER_EVENT (COMBAT_POINT_BLANK, "combat-point-blank", BATTLE, EVERYONE,
  { SAYS ("{text} fires canister into {other-text} at point-blank range.") })
MUSTER_EVENT (COMBAT_DAMAGE_ROLL, "combat-damage-roll", BATTLE, EVERYONE,
  { SAYS ("Damage dealt by {text}") },
  .table = "combat-bonus")
MUSTER_EVENT (COMBAT_FACTOR, "combat-factor", BATTLE, EVERYONE,
  { SAYS ("{what}: the damage counts at {number} percent.") })
MUSTER_EVENT (COMBAT_HARMED, "combat-harmed", BATTLE, EVERYONE,
  { SAYS_N ("{text} loses {number} hit point.", "{text} loses {number} hit points.") })
MUSTER_EVENT (COMBAT_STRUCK, "combat-struck", BATTLE, EVERYONE,
  { SAYS_N ("{text} loses {number} hit point to {other-text}.", "{text} loses {number} hit points to {other-text}.") })
MUSTER_EVENT (COMBAT_MORALE_ROLL, "combat-morale-roll", BATTLE, EVERYONE,
  { SAYS ("Morale of {text}") },
  .table = "combat-traits")
MUSTER_EVENT (COMBAT_RALLY_ROLL, "combat-rally-roll", BATTLE, EVERYONE,
  { SAYS ("Does {text} rally?") },
  .table = "combat-traits")
MUSTER_EVENT (COMBAT_FLED, "combat-fled", BATTLE, EVERYONE,
  { SAYS ("{text} has fled the field.") })
MUSTER_EVENT (COMBAT_BROKEN, "combat-broken", BATTLE, EVERYONE,
  { SAYS_N ("{text} breaks, and loses {number} man.", "{text} breaks, and loses {number} men.") })
MUSTER_EVENT (COMBAT_DISSOLVED, "combat-dissolved", BATTLE, EVERYONE,
  { SAYS ("{text} dissolves into its parts.") })
MUSTER_EVENT (COMBAT_FORMED, "combat-formed", BATTLE, EVERYONE,
  { SAYS ("{text} is in its new formation: {what}.") })
MUSTER_EVENT (COMBAT_DISORDERED, "combat-disordered", BATTLE, EVERYONE,
  { SAYS ("{what}: {text} falls into Skirmish.") })
MUSTER_EVENT (COMBAT_CHARGES, "combat-charges", BATTLE, EVERYONE,
  { SAYS ("{text} gallops at {other-text}.") })
MUSTER_EVENT (COMBAT_BAYONETS, "combat-bayonets", BATTLE, EVERYONE,
  { SAYS ("{text} sets bayonets.") })
MUSTER_EVENT (COMBAT_SHOT_HEATED, "combat-shot-heated", BATTLE, EVERYONE,
  { SAYS ("{text} has heated shot ready.") })
MUSTER_EVENT (COMBAT_MISFIRE_ROLL, "combat-misfire-roll", BATTLE, EVERYONE,
  { SAYS ("{what}: does {text} misfire?") },
  .table = "combat-ammunition")
MUSTER_EVENT (COMBAT_BURST_ROLL, "combat-burst-roll", BATTLE, EVERYONE,
  { SAYS ("Damage from the misfire of {text}") },
  .table = "combat-figures")
MUSTER_EVENT (COMBAT_GUNS_DESTROYED, "combat-guns-destroyed", BATTLE, EVERYONE,
  { SAYS_N ("{text} has {number} gun destroyed.", "{text} has {number} guns destroyed.") })
MUSTER_EVENT (COMBAT_GUNS_ABANDONED, "combat-guns-abandoned", BATTLE, EVERYONE,
  { SAYS_N ("{text} abandons {number} gun to the enemy.", "{text} abandons {number} guns to the enemy.") })
MUSTER_EVENT (COMBAT_STRUCTURE_HARMED, "combat-structure-harmed", BATTLE, EVERYONE,
  { SAYS_N ("{what}: {number} hit point is lost.", "{what}: {number} hit points are lost.") })
MUSTER_EVENT (COMBAT_IGNITED, "combat-ignited", BATTLE, EVERYONE,
  { SAYS ("{what}: it catches fire.") })
MUSTER_EVENT (COMBAT_FIRE_ROLL, "combat-fire-roll", BATTLE, EVERYONE,
  { SAYS ("{what}: damage from the fire") },
  .table = "combat-figures")
MUSTER_EVENT (COMBAT_COLLAPSED, "combat-collapsed", BATTLE, EVERYONE,
  { SAYS ("{what}: it falls in ruins.") })
MUSTER_EVENT (COMBAT_EFFECT_ROLL, "combat-effect-roll", BATTLE, EVERYONE,
  { SAYS_N ("{what}, with a radius of {number} foot", "{what}, with a radius of {number} feet") },
  .table = "combat-effects")
MUSTER_EVENT (COMBAT_CAUGHT, "combat-caught", BATTLE, EVERYONE,
  { SAYS_N ("{what}: {text} loses {number} hit point.", "{what}: {text} loses {number} hit points.") })
MUSTER_EVENT (COMBAT_HEALED, "combat-healed", BATTLE, EVERYONE,
  { SAYS_N ("{text} regains {number} hit point.", "{text} regains {number} hit points.") })
