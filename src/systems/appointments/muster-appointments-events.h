/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Vacancies, applications and appointments (4.2.3, 4.3, 4.5.1). */


MUSTER_EVENT (STEP_ASIDE_ROLL, "step-aside", CAREER, EVERYONE,
  { SAYS ("{who} asks the {post} to step aside") },
  .section = "4.2.3.1", .table = "influence",
  ROLLS (1, 6,
    { "{player}", NULL,
      N_("{player} asked an NPC to step aside") }))
MUSTER_EVENT (STEPPED_ASIDE, "stepped-aside", CAREER, EVERYONE,
  { SAYS ("At the urging of {who}, {other} gives up the post of {post}."),
    SAYS ("After a word from {who}, {other}, {post}, discovers that his estates need him.") },
  .section = "4.2.3.1")
MUSTER_EVENT (STAYED_ON, "stayed-on", CAREER, EVERYONE,
  { SAYS ("{who} suggests that {other} retire as {post}, and is shown the door."),
    SAYS ("{other}, {post}, will not make way for {who}.") },
  .section = "4.2.3.1")
MUSTER_EVENT (OFFICER_REMOVED, "officer-removed", CAREER, EVERYONE,
  { SAYS ("{who} relieves {other} of the post of {post}.") },
  .section = "4.2.3.1")
MUSTER_EVENT (VACANCY_ANNOUNCED, "vacancy-announced", ARMY, EVERYONE,
  { SAYS ("The post of {post} is declared vacant.") },
  .section = "4.2.3")
MUSTER_EVENT (VACANCY_STANDS, "vacancy-stands", ARMY, EVERYONE,
  { SAYS ("The post of {post} is still vacant.") },
  .section = "4.2.3")
MUSTER_EVENT (YEAR_ANNOUNCED, "year-announced", ARMY, EVERYONE,
  { SAYS ("Every command and staff post is given afresh next month, and applications are invited.") },
  .section = "4.5.1")

MUSTER_EVENT (APPLICANT_ANNOUNCED, "applicant-announced", CAREER, EVERYONE,
  { SAYS ("{who} is named among the applicants for the post of {post}, which will be given next month.") },
  .section = "4.2.3")
MUSTER_EVENT (CANDIDACY_LAPSED, "candidacy-lapsed", CAREER, PLAYER,
  { SAYS ("{who} is out of the running for the post of {post}. {what}.") },
  .section = "4.2.3")
MUSTER_EVENT (GIFT_GIVEN, "gift-given", MONEY, PLAYER,
  { SAYS_N ("{who} presses {crowns} crown on the colonel of the {unit}.",
            "{who} presses {crowns} crowns on the colonel of the {unit}.") },
  .section = "4.2.3")
MUSTER_EVENT (GIFT_KEPT, "gift-kept", ORDERS, PLAYER,
  { SAYS ("{who} keeps his gift for the colonel of the {unit}: he had no rival there to outbid.") },
  .section = "4.2.3")
MUSTER_EVENT (APPLICATION_ROLL, "application", CAREER, EVERYONE,
  { SAYS ("{who} applies to be {post}") },
  .section = "4.2.3", .table = "applications",
  ROLLS (1, 6,
    { "{player}", "{post}",
      N_("{player} had a rival for the post {post}") }))
MUSTER_EVENT (APPOINTER_DECISION, "appointer-decision", CAREER, GM,
  { SAYS ("{who} has applicants for the post of {post}, and has named none of them. What is done?") },
  .section = "4.2.3")
MUSTER_EVENT (PASSED_OVER, "passed-over", CAREER, EVERYONE,
  { SAYS ("{who} is passed over for the post of {post}."),
    SAYS ("{who} seeks the post of {post} in vain.") },
  .section = "4.2.3")
MUSTER_EVENT (FIRST_RANK_DECISION, "first-rank-decision", CAREER, GM,
  { SAYS ("{who} would buy the rank of Subaltern, and his colonel, {other}, has not promoted him. What is done?") },
  .section = "4.2.3")
MUSTER_EVENT (OUTSIDER_REFUSED, "outsider-refused", CAREER, EVERYONE,
  { SAYS ("{who} applies to be {post}, but the regiment will not have him.") },
  .section = "4.2.3")
MUSTER_EVENT (COMMISSIONED, "commissioned", CAREER, EVERYONE,
  { SAYS ("{who} obtains a commission as {rank} in the {unit}."),
    SAYS ("The King signs the commission of {who} as {rank} in the {unit}.") },
  .section = "4.2.3")
MUSTER_EVENT (APPOINTED, "appointed", CAREER, EVERYONE,
  { SAYS ("{other} appoints {who} {post}."),
    SAYS ("{who} is the choice of {other} for {post}.") },
  .section = "4.5.1")
MUSTER_EVENT (COMMITTEE_APPOINTED, "committee-appointed", CAREER, EVERYONE,
  { SAYS ("The committee of Brigadiers names {who} {post}.") },
  .section = "4.2.3")
MUSTER_EVENT (SUPERSEDED, "superseded", CAREER, EVERYONE,
  { SAYS ("His year being up, {who} makes way for {other} as {post}.") },
  .section = "4.5.1")
MUSTER_EVENT (REAPPOINTED, "reappointed", CAREER, EVERYONE,
  { SAYS ("{who} remains {post} for another year.") },
  .section = "4.5.1")

MUSTER_EVENT (LEAVE_GIVEN, "leave-given", CAREER, EVERYONE,
  { SAYS ("{other} gives {who} leave to stay in Paris while the {unit} is at the front.") },
  .section = "4.6.4")
MUSTER_EVENT (LEAVE_WITHDRAWN, "leave-withdrawn", CAREER, EVERYONE,
  { SAYS ("{other} calls {who} back to the colours of the {unit}.") },
  .section = "4.6.4")
MUSTER_EVENT (RESIGNED, "resigned", CAREER, EVERYONE,
  { SAYS ("{who} resigns from the army."),
    SAYS ("{who} hangs up his sword and leaves the army.") },
  .section = "4.2.3")
MUSTER_EVENT (PROMOTION_DECLINED, "promotion-declined", CAREER, EVERYONE,
  { SAYS ("{who} declines promotion, and so must leave the army.") },
  .section = "4.2.3")

MUSTER_EVENT (BREVET_DECISION, "brevet-decision", CAREER, GM,
  { SAYS ("The brevet of {who} as {rank} is due for review, and he has no post that needs the rank. What is done?") },
  .section = "4.3")
MUSTER_EVENT (BREVET_CONTINUED, "brevet-continued", CAREER, EVERYONE,
  { SAYS ("{who} keeps his brevet as {rank} for as long as he is {post}.") },
  .section = "4.3")
MUSTER_EVENT (BREVET_RENEWED, "brevet-renewed", CAREER, EVERYONE,
  { SAYS ("The King lets {who} keep his brevet as {rank}.") },
  .section = "4.3")
MUSTER_EVENT (BREVET_LAPSED, "brevet-lapsed", CAREER, EVERYONE,
  { SAYS ("The brevet of {who} runs out, and he is a {rank} once more.") },
  .section = "4.3")

/* With society. */
MUSTER_EVENT (CIVIL_YEAR_ANNOUNCED, "civil-year-announced", ARMY, EVERYONE,
  { SAYS ("The civil offices are given afresh next month, and applications are invited.") },
  .section = "Paris 11")
MUSTER_EVENT (STAFF_YEAR_ANNOUNCED, "staff-year-announced", ARMY, EVERYONE,
  { SAYS ("The military offices and the posts of aides are also given afresh next month.") },
  .section = "Paris 11")
