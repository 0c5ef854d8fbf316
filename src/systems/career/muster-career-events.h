/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Getting into a regiment, and what is paid for it (4.2.2). */

MUSTER_EVENT (ENTRY_ROLL, "entry", CAREER, PLAYER,
  { SAYS ("{who} applies to the {unit}") },
  .section = "4.2.2", .table = "recruitment", .target_term = "to-beat",
  ROLLS (1, 6,
    { "{player}", "{regiment}-{week}",
      N_("{player} applied to join {regiment} in week {week}") },
    { "{player}", "{regiment}-application",
      N_("{player} applied from outside for a post in {regiment}") },
    { "{player}", "{regiment}-colonelcy",
      N_("{player} applied from outside to be colonel of {regiment}") }))
MUSTER_EVENT (CONSENT_ASKED, "consent", CAREER, GM,
  { SAYS ("{who} applies to the {unit}, and no word of it has come from {other}, who commands there. What is his answer?") },
  .section = "4.2.2")
MUSTER_EVENT (COMMISSION_PAID, "commission-paid", MONEY, PLAYER,
  { SAYS_N ("{who} pays {crowns} crown for the rank of {rank} in the {unit}.",
            "{who} pays {crowns} crowns for the rank of {rank} in the {unit}.") },
  .section = "4.2.2", .table = "rank-price")
MUSTER_EVENT (PRICE_WAIVED, "price-waived", MONEY, PLAYER,
  { SAYS_N ("{who} pays {crowns} crown of his own to make {other} a {rank}.",
            "{who} pays {crowns} crowns of his own to make {other} a {rank}.") },
  .section = "4.2.2", .table = "rank-price")
MUSTER_EVENT (PRICE_SPARED, "price-spared", MONEY, PLAYER,
  { SAYS ("{other} spares {who} the price of his rank.") },
  .section = "4.2.2")
MUSTER_EVENT (COFFERS_FILLED, "coffers-filled", MONEY, GM,
  { SAYS_N ("The coffers of the {unit} take {number} crown on account of {text}.",
            "The coffers of the {unit} take {number} crowns on account of {text}.") },
  .section = "4.2.2")
MUSTER_EVENT (HORSES_BOUGHT, "horses-bought", MONEY, PLAYER,
  { SAYS_N ("{who} buys {number} horse.", "{who} buys {number} horses.") },
  .section = "4.2.2.3")

/* The four weeks. Where an event has no other use for it, `number` is the week. */


MUSTER_EVENT (COMMISSION_ASKED, "commission-consent", CAREER, GM,
  { SAYS ("{who} asks to enter the {unit} as {rank}, and no word of it has come from {other}, who commands there. What is his answer?") },
  .section = "4.2.2")
MUSTER_EVENT (PUT_IN_COMPANY, "put-in-company", CAREER, EVERYONE,
  { SAYS ("{other} puts {who} in {unit}.") },
  .section = "4.2.1")
MUSTER_EVENT (JOIN_BARRED, "join-barred", ORDERS, PLAYER,
  { SAYS ("{who} cannot apply to the {unit} in week {number}. {what}.") },
  .section = "4.2.2")
MUSTER_EVENT (RANK_BARRED, "rank-barred", ORDERS, PLAYER,
  { SAYS ("{who} cannot enter the {unit} as {rank}. {what}.") },
  .section = "4.2.2")
MUSTER_EVENT (TURNED_AWAY, "turned-away", CAREER, EVERYONE,
  { SAYS ("The {unit} will not have {who}."),
    SAYS ("{who} offers his sword to the {unit}, and is shown the door."),
    SAYS ("{who} waits on the colonel of the {unit}, in vain.") },
  .section = "4.2.2")

MUSTER_EVENT (DUTY_DONE, "duty-done", LIFE, PLAYER,
  { SAYS ("{who} spends week {number} on barracks duty.") },
  .section = "4.2.2.1", .is_routine = TRUE)
MUSTER_EVENT (DUTY_BARRED, "duty-barred", ORDERS, PLAYER,
  { SAYS ("{who} is a civilian, and has no barracks to go to in week {number}.") })
MUSTER_EVENT (DUTY_NEGLECTED, "duty-neglected", DISCIPLINE, PLAYER,
  { SAYS_N ("{who} falls {number} week short of his barracks duty.",
            "{who} falls {number} weeks short of his barracks duty.") },
  .section = "4.2.2.1", .table = "barracks-duty")
MUSTER_EVENT (PUNISHMENT_SHIRKED, "punishment-shirked", DISCIPLINE, PLAYER,
  { SAYS_N ("{who} shirks {number} week of the duty that he was given as a punishment.",
            "{who} shirks {number} weeks of the duty that he was given as a punishment.") },
  .section = "4.2.1")

MUSTER_EVENT (DRILLED, "drilled", LIFE, PLAYER,
  { SAYS ("{who} spends week {number} at the barracks, at practice. Weapon: {what}.") },
  .section = "4.2.6", .is_routine = TRUE)
MUSTER_EVENT (PRACTISED, "practised", LIFE, PLAYER,
  { SAYS ("{who} spends week {number} with a fencing master. Weapon: {what}.") },
  .section = "4.2.6", .is_routine = TRUE)
MUSTER_EVENT (PRACTICE_BARRED, "practice-barred", ORDERS, PLAYER,
  { SAYS ("{who} cannot practise in week {number}. {what}.") },
  .section = "4.2.6")
MUSTER_EVENT (PRACTICE_REWARDED, "practice-rewarded", LIFE, PLAYER,
  { SAYS ("Practice tells on {who}. {what}: expertise {number}.") })

/* `number` counts the lessons since his last exam. */
MUSTER_EVENT (LESSON_TAKEN, "lesson-taken", LIFE, PLAYER,
  { SAYS ("{who} attends lesson {number} at the Military Academy.") },
  .section = "4.1.1", .is_routine = TRUE)
MUSTER_EVENT (LESSON_BARRED, "lesson-barred", ORDERS, PLAYER,
  { SAYS ("{who} cannot attend the Academy in week {number}. {what}.") },
  .section = "4.1.1")
MUSTER_EVENT (EXAM_ROLL, "exam", CAREER, PLAYER,
  { SAYS ("{who} sits the Academy’s exam") },
  .section = "4.1.1",
  ROLLS (1, 6,
    { "{player}", "{week}",
      N_("{player} sat the Academy’s exam in week {week}") }))
MUSTER_EVENT (EXAM_PASSED, "exam-passed", CAREER, PLAYER,
  { SAYS ("{who} satisfies the examiners, and his military ability rises to {number}.") },
  .section = "4.1.1")
MUSTER_EVENT (EXAM_FAILED, "exam-failed", CAREER, PLAYER,
  { SAYS ("{who} fails the exam, and must take the course again.") },
  .section = "4.1.1")

MUSTER_EVENT (RESTED, "rested", LIFE, PLAYER,
  { SAYS ("{who} rests in week {number}.") },
  .is_routine = TRUE)
MUSTER_EVENT (OTHER_ASKED, "other", LIFE, GM,
  { SAYS ("In week {number}, {who} means to do this: “{text}”. What comes of it?") },
  .asks_details = TRUE)
MUSTER_EVENT (OTHER_DONE, "other-done", LIFE, PLAYER,
  { SAYS ("{who} gives week {number} to his own affairs: “{text}”.") },
  .is_routine = TRUE)
MUSTER_EVENT (OTHER_ROLL, "other-dice", LIFE, PLAYER,
  { SAYS ("The GM rolls for {who}: “{text}”") },
  ROLLS (MUSTER_NOT_FIXED, MUSTER_NOT_FIXED,
    { "{player}", "{week}", N_("The GM rolled {dice} for what {player} did in week {week}") }))
MUSTER_EVENT (OTHER_TOUCHED, "other-touched", LIFE, PLAYER,
  { SAYS ("What another man does in week {number} touches {who}.") })
MUSTER_EVENT (STORY_TOLD, "story-told", LIFE, EVERYONE,
  { SAYS ("{text}") })

/* Dealings before the month. */

MUSTER_EVENT (HORSES_SOLD, "horses-sold", MONEY, PLAYER,
  { SAYS_N ("{who} sells {number} horse.", "{who} sells {number} horses.") })
MUSTER_EVENT (HORSES_NOT_BOUGHT, "horses-not-bought", ORDERS, PLAYER,
  { SAYS_N ("{who} cannot buy {number} horse. {what}.", "{who} cannot buy {number} horses. {what}.") },
  .section = "4.2.2.3")
MUSTER_EVENT (HORSES_NOT_SOLD, "horses-not-sold", ORDERS, PLAYER,
  { SAYS_N ("{who} cannot sell {number} horse. {what}.", "{who} cannot sell {number} horses. {what}.") },
  .section = "4.2.2.3")
MUSTER_EVENT (MONEY_SENT, "money-sent", MONEY, PLAYER,
  { SAYS_N ("{who} pays {other} {crowns} crown.", "{who} pays {other} {crowns} crowns.") })
MUSTER_EVENT (MONEY_RECEIVED, "money-received", MONEY, PLAYER,
  { SAYS_N ("{who} receives {crowns} crown from {other}.", "{who} receives {crowns} crowns from {other}.") })
MUSTER_EVENT (MONEY_NOT_SENT, "money-not-sent", ORDERS, PLAYER,
  { SAYS_N ("{who} cannot pay {text} {number} crown. {what}.", "{who} cannot pay {text} {number} crowns. {what}.") })

/* The month's accounts. */

MUSTER_EVENT (RECURRING_ENTERED, "recurring-entered", MONEY, PLAYER,
  { SAYS ("Each month, for {who}: {text}") })
MUSTER_EVENT (RECURRING_SET, "recurring-set", EDIT, PLAYER,
  { SAYS ("The GM gives {who} a line for each month: {text}") })
MUSTER_EVENT (RECURRING_ENDED, "recurring-ended", EDIT, PLAYER,
  { SAYS ("The GM ends a monthly line of {who}: {text}") })
MUSTER_EVENT (PAY_DRAWN, "pay-drawn", MONEY, PLAYER,
  { SAYS_N ("{who} draws {crowns} crown in pay.", "{who} draws {crowns} crowns in pay.") },
  .section = "4.2.2", .table = "rank-pay")
MUSTER_EVENT (ALLOWANCE_DRAWN, "allowance-drawn", MONEY, PLAYER,
  { SAYS_N ("{who} receives his allowance of {crowns} crown.", "{who} receives his allowance of {crowns} crowns.") })
MUSTER_EVENT (PENSION_DRAWN, "pension-drawn", MONEY, PLAYER,
  { SAYS_N ("{who} draws a pension of {crowns} crown.", "{who} draws a pension of {crowns} crowns.") },
  .section = "4.7.5", .table = "medals")
MUSTER_EVENT (STABLING_PAID, "stabling-paid", MONEY, PLAYER,
  { SAYS_N ("{who} pays for a groom, and stabling for {number} horse.",
            "{who} pays for a groom, and stabling for {number} horses.") },
  .section = "4.2.2.3", .table = "career")
MUSTER_EVENT (UPKEEP_PAID, "upkeep-paid", MONEY, PLAYER,
  { SAYS_N ("{who} pays {crowns} crown in upkeep.", "{who} pays {crowns} crowns in upkeep.") },
  .table = "career")
MUSTER_EVENT (UPKEEP_UNPAID, "upkeep-unpaid", MONEY, PLAYER,
  { SAYS_N ("{who} cannot find {number} crown for his upkeep.", "{who} cannot find {number} crowns for his upkeep.") },
  .table = "career")

MUSTER_EVENT (STATUS_OF_RANK, "status-of-rank", MONEY, PLAYER,
  { SAYS_N ("{who} has {number} status point for his rank.", "{who} has {number} status points for his rank.") },
  .section = "4.2.2", .table = "rank-status")
MUSTER_EVENT (STATUS_OF_POST, "status-of-post", MONEY, PLAYER,
  { SAYS_N ("{who} has {number} status point for his post.", "{who} has {number} status points for his post.") },
  .table = "staff")
MUSTER_EVENT (STATUS_OF_MENTIONS, "status-of-mentions", MONEY, PLAYER,
  { SAYS_N ("{who} has {number} status point from the dispatches.", "{who} has {number} status points from the dispatches.") },
  .section = "4.7.5")
MUSTER_EVENT (STATUS_OF_MEDALS, "status-of-medals", MONEY, PLAYER,
  { SAYS_N ("{who} has {number} status point for his medals.", "{who} has {number} status points for his medals.") },
  .section = "4.7.5", .table = "medals")
MUSTER_EVENT (STATUS_OF_SHAME, "status-of-shame", MONEY, PLAYER,
  { SAYS_N ("Cowardice costs {who} {number} status point.", "Cowardice costs {who} {number} status points.") },
  .section = "4.7.8")
MUSTER_EVENT (STATUS_TALLIED, "status-tallied", MONEY, PLAYER,
  { SAYS_N ("{who} ends the month on {number} status point.", "{who} ends the month on {number} status points.") })

/* `number` is his new social level. */
MUSTER_EVENT (SL_ROSE, "sl-rose", LIFE, EVERYONE,
  { SAYS ("{who} rises to social level {number}."),
    SAYS ("Better doors open to {who}, now of social level {number}.") },
  .table = "career")
MUSTER_EVENT (SL_FELL, "sl-fell", LIFE, EVERYONE,
  { SAYS ("{who} sinks to social level {number}."),
    SAYS ("Society begins to forget {who}, now of social level {number}.") },
  .table = "career")
MUSTER_EVENT (SL_FORFEITED, "sl-forfeited", LIFE, EVERYONE,
  { SAYS ("His tradesmen unpaid, {who} sinks to social level {number}.") },
  .table = "career")
