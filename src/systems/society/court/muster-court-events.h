/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Offices. */
MUSTER_EVENT (OFFICE_ROLL, "office", CAREER, PLAYER,
  { SAYS ("{who} seeks the post of {post}") },
  .section = "Paris 11", .table = "office-terms",
  ROLLS (1, 6,
    { "{player}", "{office}", N_("{player} stood for the post of {office}") }))
MUSTER_EVENT (OFFICE_GIVEN, "office-given", CAREER, EVERYONE,
  { SAYS ("{who} is made {post}."),
    SAYS ("The post of {post} goes to {who}.") },
  .section = "Paris 11", .table = "office-terms")
MUSTER_EVENT (POWER_ROLL, "power", SOCIETY, GM,
  { SAYS ("Pressing the {post} to use his power: {what}") },
  .section = "Paris 11", .table = "influence",
  ROLLS (1, 6, { "{office}", "{side}" }, { "{office}", "{side}-{player}" }))
MUSTER_EVENT (COMMERCE_AIDED, "commerce-aided", SOCIETY, EVERYONE,
  { SAYS ("{who}, Chancellor of the Exchequer, comes to the aid of commerce.") },
  .section = "Paris 11")
MUSTER_EVENT (COMMERCE_TAXED, "commerce-taxed", SOCIETY, EVERYONE,
  { SAYS ("{who}, Chancellor of the Exchequer, lays a tax on commerce.") },
  .section = "Paris 11")
MUSTER_EVENT (WATCH_DOUBLED, "watch-doubled", SOCIETY, EVERYONE,
  { SAYS ("{who} doubles the watch, and the footpads keep indoors.") },
  .section = "Paris 11")

/* Civil trials. */
MUSTER_EVENT (ARRESTED, "arrested", DISCIPLINE, EVERYONE,
  { SAYS ("{other} arrests {who} for treason. He is to be tried next month.") },
  .section = "Paris 12")
MUSTER_EVENT (SPOKE_FOR, "spoke-for", DISCIPLINE, EVERYONE,
  { SAYS ("{who}, Minister of Justice, speaks for {other} at his trial.") },
  .section = "Paris 12")
MUSTER_EVENT (SPOKE_AGAINST, "spoke-against", DISCIPLINE, EVERYONE,
  { SAYS ("{who}, Minister of Justice, speaks against {other} at his trial.") },
  .section = "Paris 12")
MUSTER_EVENT (CIVIL_TRIAL_ROLL, "civil-trial", DISCIPLINE, PLAYER,
  { SAYS ("The trial of {who} for treason") },
  .section = "Paris 12", .table = "verdicts",
  ROLLS (1, 6, { "{player}", NULL, N_("{player} was tried for treason") }))
MUSTER_EVENT (CIVIL_VERDICT_DECISION, "civil-verdict", DISCIPLINE, GM,
  { SAYS ("{who} is tried for treason. What is the verdict?") },
  .section = "Paris 12", .table = "verdicts")
MUSTER_EVENT (CLEARED_OF_TREASON, "cleared-of-treason", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is acquitted of treason.") },
  .section = "Paris 12")
MUSTER_EVENT (FALSE_ARREST_PAID, "false-arrest-paid", DISCIPLINE, PLAYER,
  { SAYS ("The acquittal of {other} costs {who} {sp} SP.") },
  .section = "Paris 12", .table = "court")
MUSTER_EVENT (FALSELY_ACCUSED, "falsely-accused", DUEL, EVERYONE,
  { SAYS ("{who} has cause against {other}, who had him tried for treason.") },
  .section = "Paris 12")
MUSTER_EVENT (FINED_FOR_TREASON, "fined-for-treason", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is found guilty of treason, and gets off with a fine.") },
  .section = "Paris 12")
MUSTER_EVENT (CIVIL_FINE_PAID, "civil-fine-paid", MONEY, PLAYER,
  { SAYS_N ("{who} pays a fine of {crowns} crown.",
            "{who} pays a fine of {crowns} crowns.") },
  .section = "Paris 12", .table = "court")
MUSTER_EVENT (EXILED, "exiled", DISCIPLINE, EVERYONE,
  { SAYS_N ("{who} is found guilty of treason, and exiled for {number} month.",
            "{who} is found guilty of treason, and exiled for {number} months.") },
  .section = "Paris 12", .table = "court")
MUSTER_EVENT (PARDON_ROLL, "pardon", DISCIPLINE, PLAYER,
  { SAYS ("Does the King spare {who}?") },
  .section = "Paris 12", .table = "court",
  ROLLS (1, 6, { "{player}", NULL, N_("{player} was sentenced to death") }))
MUSTER_EVENT (SENTENCE_COMMUTED, "sentence-commuted", DISCIPLINE, EVERYONE,
  { SAYS_N ("{who} is sentenced to death for treason, but the King is content with {number} month of disgrace.",
            "{who} is sentenced to death for treason, but the King is content with {number} months of disgrace.") },
  .section = "Paris 12", .table = "court")
MUSTER_EVENT (EXECUTED, "executed", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is found guilty of treason, and dies on the scaffold.") },
  .section = "Paris 12")

/* Titles. */
MUSTER_EVENT (TITLE_ROLL, "title", HONOUR, PLAYER,
  { SAYS ("Does the King give {who} the title of {record}?") },
  .section = "Paris 10", .table = "titles",
  ROLLS (1, 6, { "{player}", NULL, N_("{player} came to the King’s notice") }))
MUSTER_EVENT (ENNOBLED, "ennobled", HONOUR, EVERYONE,
  { SAYS ("The King confers on {who} the title of {record}.") },
  .section = "Paris 10", .table = "titles")
MUSTER_EVENT (TITLE_ADMIRED, "title-admired", MONEY, PLAYER,
  { SAYS ("His new title is worth {sp} SP to {who}.") },
  .section = "Paris 10", .table = "titles")
MUSTER_EVENT (THANKED, "thanked", HONOUR, EVERYONE,
  { SAYS ("{who} is presented to the King, and has his thanks.") },
  .section = "Paris 10", .table = "titles")

/* Disgrace. */
MUSTER_EVENT (CLUB_LOST, "club-lost", SOCIETY, EVERYONE,
  { SAYS ("{who} is struck from the books of {record}.") },
  .section = "Paris 2")
MUSTER_EVENT (BANISHED, "banished", DISCIPLINE, EVERYONE,
  { SAYS ("{who} goes in disgrace to the {unit}.") },
  .section = "Paris 15")
MUSTER_EVENT (DISGRACE_CLEARED, "disgrace-cleared", DISCIPLINE, EVERYONE,
  { SAYS ("{who} has purged his disgrace, and may show his face in Paris again.") },
  .section = "Paris 15")
