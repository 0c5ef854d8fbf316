/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Men and regiments taking their places in the army. */

MUSTER_EVENT (ARRIVED, "arrived", LIFE, EVERYONE,
  { SAYS ("{who} makes his entrance in society."),
    SAYS ("{who} comes to seek his fortune."),
    SAYS ("The name of {who} is heard for the first time.") },
  .in_set_up = SAYS ("{who} is already known in Paris as these records begin."))
MUSTER_EVENT (EARLIER_LINE, "earlier-line", LIFE, PLAYER,
  { SAYS ("{text}") })
MUSTER_EVENT (ENLISTED, "enlisted", CAREER, EVERYONE,
  { SAYS ("{who} is entered on the roll of the {unit} as {rank}.") },
  .section = "4.2")
MUSTER_EVENT (LEFT_ARMY, "left-army", CAREER, EVERYONE,
  { SAYS ("{who} leaves the army.") })
MUSTER_EVENT (RANK_SET, "rank-set", CAREER, EVERYONE,
  { SAYS ("{who} now holds the rank of {rank}.") })
MUSTER_EVENT (POSTED, "posted", CAREER, EVERYONE,
  { SAYS ("{who} takes up the post of {post}.") })
MUSTER_EVENT (UNPOSTED, "unposted", CAREER, EVERYONE,
  { SAYS ("{who} gives up the post of {post}.") })
MUSTER_EVENT (NPC_APPOINTED, "npc-appointed", ARMY, EVERYONE,
  { SAYS ("{who} is named {post}.") },
  .section = "4.2.3")
MUSTER_EVENT (ACTING, "acting", CAREER, EVERYONE,
  { SAYS ("{who} stands in as {post}."),
    SAYS ("Until the place is filled, {who} acts as {post}.") },
  .section = "4.2.1")
MUSTER_EVENT (REGIMENT_RAISED, "regiment-raised", ARMY, EVERYONE,
  { SAYS ("A new regiment is raised: the {unit}.") })
MUSTER_EVENT (REGIMENT_DISBANDED, "regiment-disbanded", ARMY, EVERYONE,
  { SAYS ("The order is given to disband the {unit}.") })
MUSTER_EVENT (REGIMENT_BRIGADED, "regiment-brigaded", ARMY, EVERYONE,
  { SAYS ("The {other-unit} enters the {unit} on its rolls.") },
  .section = "4.6.3")
MUSTER_EVENT (REGIMENT_WITHDRAWN, "regiment-withdrawn", ARMY, EVERYONE,
  { SAYS ("The {other-unit} strikes the {unit} from its rolls.") },
  .section = "4.6.3")
MUSTER_EVENT (FORMATION_RAISED, "formation-raised", ARMY, EVERYONE,
  { SAYS ("The army has a new formation: the {unit}.") })
MUSTER_EVENT (FORMATION_DISBANDED, "formation-disbanded", ARMY, EVERYONE,
  { SAYS ("The {unit} is broken up.") })
MUSTER_EVENT (FORMATION_MOVED, "formation-moved", ARMY, EVERYONE,
  { SAYS ("The {unit} now answers to the {other-unit}.") })
MUSTER_EVENT (FORMATION_SENT, "formation-sent", ARMY, EVERYONE,
  { SAYS ("The {unit} takes the field in Field Force {number}.") },
  .section = "4.6.2")
MUSTER_EVENT (FORMATION_RECALLED, "formation-recalled", ARMY, EVERYONE,
  { SAYS ("The {unit} is recalled from the field.") },
  .section = "4.6.2")
MUSTER_EVENT (DEPLOYMENT_SET, "deployment-set", ARMY, EVERYONE,
  { SAYS ("Field Force {number} has new orders: {what}.") },
  .section = "4.6.2")
MUSTER_EVENT (CHANGED_COMPANY, "changed-company", CAREER, PLAYER,
  { SAYS ("{who} now stands in {unit}.") })
MUSTER_EVENT (LEFT_FRONTIER, "left-frontier", CAREER, EVERYONE,
  { SAYS ("{who} ends his service with the {unit}.") },
  .section = "4.2.4.2")
