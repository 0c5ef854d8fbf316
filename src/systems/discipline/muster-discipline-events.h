/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Embezzlement, punishments and courts-martial (4.2.1, 4.4). */

MUSTER_EVENT (EMBEZZLED, "embezzled", MONEY, PLAYER,
  { SAYS_N ("{who} draws {crowns} crown for men who exist only on the roll.",
            "{who} draws {crowns} crowns for men who exist only on the roll."),
    SAYS_N ("{who} pads the forage bill by {crowns} crown.",
            "{who} pads the forage bill by {crowns} crowns."),
    SAYS_N ("{who} charges the King {crowns} crown for powder that was never bought.",
            "{who} charges the King {crowns} crowns for powder that was never bought.") },
  .section = "4.4")
MUSTER_EVENT (AUDIT_ROLL, "audit", DISCIPLINE, PLAYER,
  { SAYS ("The paymaster reads the accounts of {who}") },
  .section = "4.4", .table = "embezzlement",
  ROLLS (2, 6, { "{player}" }))

MUSTER_EVENT (OFFENCE_REPORTED, "offence-reported", DISCIPLINE, PLAYER,
  { SAYS ("{who} is reported to {other}. The complaint: {what}.") },
  .section = "4.4")
MUSTER_EVENT (REPORT_RECEIVED, "report-received", DISCIPLINE, PLAYER,
  { SAYS ("{who} receives a report on {other}, and may charge, punish or overlook it next month. The complaint: {what}.") },
  .section = "4.4")
MUSTER_EVENT (REPORT_DECISION, "report-decision", DISCIPLINE, GM,
  { SAYS ("{other} has given no order about the report on {who}. What is done?") },
  .section = "4.4")
MUSTER_EVENT (OVERLOOKED, "overlooked", DISCIPLINE, PLAYER,
  { SAYS ("{other} lets the report on {who} drop.") },
  .section = "4.4")
MUSTER_EVENT (PUNISHED, "punished", DISCIPLINE, EVERYONE,
  { SAYS_N ("{other} gives {who} {number} extra week of barracks duty, from next month.",
            "{other} gives {who} {number} extra weeks of barracks duty, from next month.") },
  .section = "4.2.1")
MUSTER_EVENT (CHARGED, "charged", DISCIPLINE, EVERYONE,
  { SAYS ("{other} sends {who} before a court-martial. The charge: {what}."),
    SAYS ("{who} must answer to a court-martial, on the complaint of {other}. The charge: {what}.") },
  .section = "4.2.1")
MUSTER_EVENT (CHARGED_BY_CROWN, "charged-by-crown", DISCIPLINE, EVERYONE,
  { SAYS ("The Crown sends {who} before a court-martial. The charge: {what}.") },
  .section = "4.4")

MUSTER_EVENT (TRIAL_OPENED, "trial-opened", DISCIPLINE, EVERYONE,
  { SAYS ("A court-martial hears the case against {who}. The charge: {what}.") },
  .section = "4.2.1")
MUSTER_EVENT (TRIAL_ROLL, "trial", DISCIPLINE, EVERYONE,
  { SAYS ("The court-martial of {who}") },
  .section = "4.2.1", .table = "court-martial",
  ROLLS (1, 6,
    { "{player}", NULL,
      N_("{player} stood trial") }))
MUSTER_EVENT (VERDICT_DECISION, "verdict", DISCIPLINE, GM,
  { SAYS ("{who} stands before a court-martial. The charge: {what}. What is its verdict?") },
  .section = "4.2.1")
MUSTER_EVENT (ACQUITTED, "acquitted", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is acquitted, and has his sword back."),
    SAYS ("The court finds nothing proved against {who}.") },
  .section = "4.2.1")
MUSTER_EVENT (TRIAL_POSTPONED, "trial-postponed", DISCIPLINE, EVERYONE,
  { SAYS ("The trial of {who} is put off for a month.") },
  .section = "4.2.1")
MUSTER_EVENT (FINED, "fined", DISCIPLINE, EVERYONE,
  { SAYS_N ("{who} is found guilty and fined {crowns} crown.",
            "{who} is found guilty and fined {crowns} crowns.") },
  .section = "4.2.1")
MUSTER_EVENT (SENTENCED_TO_DUTY, "sentenced-to-duty", DISCIPLINE, EVERYONE,
  { SAYS_N ("{who} is found guilty and confined to barracks for {number} week, from next month.",
            "{who} is found guilty and confined to barracks for {number} weeks, from next month.") },
  .section = "4.2.1")
MUSTER_EVENT (DEMOTED, "demoted", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is found guilty and reduced to the rank of {rank}.") },
  .section = "4.2.1")
MUSTER_EVENT (CASHIERED, "cashiered", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is found guilty and dismissed from the service.") },
  .section = "4.2.1")
MUSTER_EVENT (REPAID, "repaid", DISCIPLINE, EVERYONE,
  { SAYS_N ("{who} must return {crowns} crown to the Treasury.",
            "{who} must return {crowns} crowns to the Treasury.") },
  .section = "4.4")
MUSTER_EVENT (VERDICT_GIVEN, "verdict-given", DISCIPLINE, PLAYER,
  { SAYS ("{who} gives his verdict on {other}. {what}.") },
  .section = "Paris 12")
