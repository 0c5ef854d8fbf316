/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Getting out of prison (4.7.4.2). */

MUSTER_EVENT (RANSOM_PAID, "ransom-paid", MONEY, PLAYER,
  { SAYS_N ("{who} pays a ransom of {crowns} crown.", "{who} pays a ransom of {crowns} crowns.") },
  .section = "4.7.4.2")
MUSTER_EVENT (RANSOM_SHORT, "ransom-short", ORDERS, PLAYER,
  { SAYS_N ("{who} cannot find his ransom of {number} crown.",
            "{who} cannot find his ransom of {number} crowns.") },
  .section = "4.7.4.2")
MUSTER_EVENT (GUARDS_BRIBED, "guards-bribed", MONEY, PLAYER,
  { SAYS_N ("{who} slips the guards {crowns} crown.", "{who} slips the guards {crowns} crowns.") },
  .section = "4.7.4.2")
MUSTER_EVENT (BRIBE_SHORT, "bribe-short", ORDERS, PLAYER,
  { SAYS_N ("The guards want {number} crown, which {who} does not offer or does not have.",
            "The guards want {number} crowns, which {who} does not offer or does not have.") },
  .section = "4.7.4.2")
MUSTER_EVENT (PLAN_JUDGED, "escape-plan", LIFE, GM,
  { SAYS ("How good is this plan of {who}? “{text}”") },
  .section = "4.7.4.2")
MUSTER_EVENT (TRICKERY_ROLL, "trickery", LIFE, PLAYER,
  { SAYS ("Does {who} trick his gaolers?") },
  .section = "4.7.4.2", .table = "captivity",
  ROLLS (1, 6, { "{player}" }))
MUSTER_EVENT (TUNNEL_ROLL, "tunnel", LIFE, PLAYER,
  { SAYS ("Where does the tunnel of {who} lead?") },
  .section = "4.7.4.2", .table = "tunnel",
  ROLLS (1, 6, { "{player}" }))
MUSTER_EVENT (SEDUCTION_ROLL, "seduction", LIFE, PLAYER,
  { SAYS ("Does the mistress of {who} charm the warden?") },
  .section = "4.7.4.2", .table = "captivity",
  ROLLS (1, 6, { "{player}" }))
MUSTER_EVENT (SEDUCTION_DECISION, "seduction-decision", LIFE, GM,
  { SAYS ("{text} courts the warden who holds {who}. Does she succeed?") },
  .section = "4.7.4.2")
MUSTER_EVENT (MISTRESS_ROLL, "mistress-fate", LIFE, PLAYER,
  { SAYS ("Does the mistress of {who} come back to him?") },
  .section = "4.7.4.2", .table = "mistress",
  ROLLS (1, 6, { "{player}" }))
MUSTER_EVENT (MISTRESS_LEFT, "mistress-left", LIFE, EVERYONE,
  { SAYS ("{text} will have no more to do with {who}.") },
  .section = "4.7.4.2")
MUSTER_EVENT (MISTRESS_GONE, "mistress-gone", LIFE, EVERYONE,
  { SAYS ("{text} leaves {who}, and Paris too.") },
  .section = "4.7.4.2")
MUSTER_EVENT (ESCAPE_FAILED, "escape-failed", LIFE, PLAYER,
  { SAYS ("The attempt fails, and {who} stays a prisoner.") },
  .section = "4.7.4.2")
MUSTER_EVENT (RANSOMED, "ransomed", LIFE, EVERYONE,
  { SAYS ("{who} is ransomed, and is a free man and a poorer one."),
    SAYS ("Gold opens the prison door for {who}.") },
  .section = "4.7.4.2")
MUSTER_EVENT (ESCAPED, "escaped", LIFE, EVERYONE,
  { SAYS ("{who} has escaped from prison."),
    SAYS ("The cell of {who} is found empty.") },
  .section = "4.7.4.2")
MUSTER_EVENT (CRUSHED, "crushed", CASUALTY, EVERYONE,
  { SAYS ("{who} dies in prison when his tunnel falls in.") },
  .section = "4.7.4.2")

MUSTER_EVENT (RESCUE_JOINED, "rescue-joined", LIFE, PLAYER,
  { SAYS ("{who} spends a week on the rescue of {other}.") },
  .section = "4.7.4.2")
MUSTER_EVENT (RESCUE_ROLL, "rescue", LIFE, EVERYONE,
  { SAYS ("The attempt to rescue {who}") },
  .section = "4.7.4.2", .table = "rescue",
  ROLLS (1, 6,
    { "{player}", NULL,
      N_("A party tried to rescue {player}, whose id comes first among its prisoners") }))
MUSTER_EVENT (PURSUIT_ROLL, "pursuit", LIFE, PLAYER,
  { SAYS ("Does {who} shake off the pursuit?") },
  .section = "4.7.4.2", .table = "rescue",
  ROLLS (1, 6, { "{player}", "{try}" }))
MUSTER_EVENT (RESCUED, "rescued", LIFE, EVERYONE,
  { SAYS ("Friends from Paris break {who} out of prison.") },
  .section = "4.7.4.2")
MUSTER_EVENT (RESCUER_KILLED, "rescuer-killed", CASUALTY, EVERYONE,
  { SAYS ("{who} is cut down by the guards of a prison that he came to open.") },
  .section = "4.7.4.2")
MUSTER_EVENT (RESCUER_JAILED, "rescuer-jailed", CASUALTY, EVERYONE,
  { SAYS ("{who} went to free a prisoner, and is now one himself.") },
  .section = "4.7.4.2")
MUSTER_EVENT (RENOWN_ROLL, "renown", HONOUR, PLAYER,
  { SAYS ("SP a month that the rescue earns {who}") },
  .section = "4.7.4.2", .table = "captivity",
  ROLLS (1, MUSTER_NOT_FIXED,
    { "{player}", NULL,
      N_("A rescuer’s status is rolled on {dice}") }))
MUSTER_EVENT (RENOWN_PAID, "renown-paid", MONEY, PLAYER,
  { SAYS ("Paris still talks of the rescue, which is worth {sp} SP to {who}.") },
  .section = "4.7.4.2")
