/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (PARTINGS)
MUSTER_PHASE (CLUBS)

#define A_CLUB(...) { "word", MUSTER_ARGUMENT_RECORD, N_("Club"), __VA_ARGS__ .type = &muster_club_type }
#define A_LADY(...) { "word", MUSTER_ARGUMENT_RECORD, N_("Lady"), __VA_ARGS__ .type = &muster_lady_type }
#define CROWNS(name, label) { name, MUSTER_ARGUMENT_NUMBER, label, .min = 1, .max = 99999, .is_count = TRUE }
#define REVELS "carouse gamble cut escort"
#define INVITATIONS "invite invite-all invite-regiment lowest-sl exclude costs-paid "

MUSTER_ORDER (LEAVE_CLUB, "leave-club", BEFORE, N_("Resign from his club"), "Paris 2",
  JUDGE (muster_clubs_judge_leaving), FREE, PERFORMED (PARTINGS, muster_clubs_leave),
  { "resign from my club",
    "resign from {word}",
    "(resign|resign from|leave|quit) (club|{word} [club])",
    "(resign|cancel|give up) ([club] membership|membership (of|at|in) (club|{word}))" },
  { A_CLUB (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (JOIN_CLUB, "join-club", BEFORE, N_("Join a club"), "Paris 2",
  JUDGE (muster_clubs_judge_joining), FREE, PERFORMED (CLUBS, muster_clubs_join, .changes_standing = TRUE),
  { "join {word}",
    "join {word}, else {other-word}",
    "(join|rejoin|apply to|apply to join|become member of) {word} [club]",
    "join {word} (else|otherwise|or else|or|failing that) [join] {other-word}" },
  { A_CLUB (), { "other-word", MUSTER_ARGUMENT_RECORD, N_("Second choice"), TRUE, .type = &muster_club_type } },
  .needs_society = TRUE)
MUSTER_ORDER (GIVE_MISTRESS, "give-mistress", BEFORE, N_("Give his mistress crowns"), "Paris 7",
  JUDGE (muster_mistress_judge_gift), COST (muster_payment_get_cost), PERFORMED (PARTINGS, muster_mistress_give),
  { "give my mistress {number} crowns",
    "give {word} {number} crowns",
    "(give|send) (mistress|{word}) [gift of|present of] {number} [crown|crowns|cr]",
    "(give|send|gift) {number} [crown|crowns|cr] to (mistress|{word})" },
  { CROWNS ("number", N_("Crowns")), A_LADY (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (LEAVE_MISTRESS, "leave-mistress", BEFORE, N_("Leave his mistress"), "Paris 7",
  JUDGE (muster_mistress_judge), FREE, PERFORMED (PARTINGS, muster_mistress_leave),
  { "leave my mistress",
    "leave {word}",
    "(leave|dismiss|drop|dump|break with|break up with|part from|part with) (mistress|{word})" },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)

MUSTER_ORDER (VISIT_CLUB, "visit-club", WEEK, N_("Go to a club"), "Paris 2",
  JUDGE (muster_clubs_judge_visit), FREE, HEEDED (WEEK, muster_toadying_resolve),
  { "visit my club [with {who}]",
    "go to {word} [with {who}]",
    "(go to|visit|attend|at|in|to) [own] (club|{word}) [with {who}]",
    "club",
    "(go to|visit|at) {word} club",
    "(go to|visit|at) {word} as guest of {who}" },
  { A_CLUB (TRUE,), { "who", MUSTER_ARGUMENT_CHARACTER, N_("With"), TRUE } },
  .extras = INVITATIONS REVELS, .needs_society = TRUE)
MUSTER_ORDER (TOADY, "toady", WEEK, N_("Toady to another man"), "Paris 3",
  JUDGE (muster_clubs_judge_visit, .advise = muster_toadying_advise), FREE, HEEDED (WEEK, muster_toadying_resolve),
  { "toady to {who} [at {word}]",
    "toady [to|with] {who} [at (club|{word})]",
    "(attend|go to|at) {who} (party|club) [at {word}]",
    "(attend|go to) party (of|given by|hosted by) {who} [at {word}]",
    "[be|as] guest of {who} [at {word}]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Host") }, A_CLUB (TRUE,) },
  .extras = REVELS, .needs_society = TRUE)
MUSTER_ORDER (PARTY, "party", WEEK, N_("Host a party"), "Paris 4",
  JUDGE (muster_clubs_judge_visit), FREE, HEEDED (WEEK, muster_toadying_resolve),
  { "host a party [at {word}]",
    "[host|hold|throw|give] party [at (club|{word})]" },
  { A_CLUB (TRUE,) },
  .extras = INVITATIONS REVELS, .needs_society = TRUE)
MUSTER_ORDER (BAWDYHOUSE, "bawdyhouse", WEEK, N_("Visit the bawdyhouse"), "Paris 5",
  ANYONE, COST (muster_bawdyhouse_get_cost), HEEDED (WEEK, muster_bawdyhouse_resolve),
  { "visit the bawdyhouse",
    "[visit|go to|at|in|to] (bawdyhouse|bawdy|bawdyhouses|bawdy house|bawdy-house|bawdy houses|brothel)" },
  .extras = "carouse gamble cut taking company no-company", .needs_society = TRUE)
MUSTER_ORDER (COURT, "court", WEEK, N_("Court a lady"), "Paris 7",
  JUDGE (muster_courting_judge), COST (muster_courting_get_cost), HEEDED (WEEK, muster_courting_resolve, .changes_standing = TRUE),
  { "court {word}",
    "(court|woo|pay court to|call on) {word}" },
  { A_LADY () },
  .extras = "spending withdraw", .needs_society = TRUE)
MUSTER_ORDER (VISIT_MISTRESS, "visit-mistress", WEEK, N_("Visit his mistress"), "Paris 7",
  JUDGE (muster_mistress_judge), FREE, HEEDED (WEEK, muster_courting_resolve),
  { "visit my mistress",
    "visit {word}",
    "(visit|see|stay with|spend week with) (mistress|{word})",
    "[call on] mistress" },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)

MUSTER_ORDER (CAROUSE, "carouse", EXTRA, N_("Carouse"), "Paris 2",
  ANYONE, FREE, HEEDED (NONE, muster_outing_carouse),
  { "carouse",
    "[to] (carouse|carousing|drink|drinking)" },
  .needs_society = TRUE)
MUSTER_ORDER (GAMBLE, "gamble", EXTRA, N_("Gamble"), "Paris 6",
  ANYONE, FREE, HEEDED (NONE, muster_gambling_play),
  { "gamble {number} bets of {other-number}",
    "bet {other-number}",
    "[gamble|gambling|place|make] {number} (bet of|bets of|bets at|bets @|x|×) {other-number} [crown|crowns|cr] [each]",
    "(bet|gamble|betting|gambling|wager) {other-number} [crown|crowns|cr] [{number} [times]]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Bets"), TRUE, .min = 1, .max = 20, .is_count = TRUE, .is_times = TRUE },
    CROWNS ("other-number", N_("Stake")) },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (CUT, "cut", EXTRA, N_("Cut when the house rolls high"), "Paris 6",
  ANYONE, FREE, HEEDED (NONE, muster_gambling_play),
  { "cut on {number}",
    "(cut|cutting) (on|at) {number} [+|or more|or higher]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("House’s roll"), .min = 1, .max = 6 } },
  .needs_society = TRUE)
MUSTER_ORDER (ESCORT, "escort", EXTRA, N_("Bring his mistress"), "Paris 4",
  JUDGE (muster_mistress_judge), FREE, HEEDED (NONE, muster_toadying_escorts),
  { "with my mistress",
    "with {word}",
    "(with|bring|bringing|take|taking) (mistress|{word}) [along]" },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (INVITE_ALL, "invite-all", EXTRA, N_("Accept all toadies"), "Paris 3",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "accept all toadies",
    "(accept|accepting) (toadies|(all|any) (toadies|guests|comers))",
    "(all|toadies|all toadies) welcome",
    "(open to|for) (all|everyone)" },
  .needs_society = TRUE)
MUSTER_ORDER (LOWEST_SL, "lowest-sl", EXTRA, N_("Accept guests from a social level up"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "for SL {number}+",
    "(for|accept toadies of|accept all toadies of|accept toadies from) (SL|social level) {number} (+|plus|and above|and up|or more|or higher|or above)" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Lowest social level"), .min = 1, .max = 99 } },
  .needs_society = TRUE)
MUSTER_ORDER (INVITE_REGIMENT, "invite-regiment", EXTRA, N_("Accept the men of a regiment"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "for the {unit}",
    "(for|accept toadies from) [members of|men of] {unit}" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (INVITE, "invite", EXTRA, N_("Accept a man as his guest"), "Paris 3",
  JUDGE (muster_toadying_judge_guest), FREE, HEEDED (NONE, muster_toadying_resolve),
  { "accept toadies from {who}",
    "(accept|accepting) [toadies from|toady from|toadying from] {who} [as (toady|guest|toadies|guests)]",
    "(for|invite|inviting|host|hosting) {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Guest") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (EXCLUDE, "exclude", EXTRA, N_("Bar a man"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "except {who}",
    "(except|except for|excluding|bar|barring|not) {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (COSTS_PAID, "costs-paid", EXTRA, N_("Pay for his guests"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "all costs paid",
    "[with] [all] (costs|expenses|drinks) paid",
    "(pay|paying) [all] (costs|expenses)",
    "drinks on me" },
  .needs_society = TRUE)
MUSTER_ORDER (TAKING, "taking", EXTRA, N_("Take a purse"), "Paris 5",
  ANYONE, FREE, HEEDED (NONE, muster_bawdyhouse_resolve),
  { "taking {number} crowns",
    "(take|taking|carry|carrying|with) [only] {number} [crown|crowns|cr]" },
  { CROWNS ("number", N_("Crowns")) },
  .needs_society = TRUE)
MUSTER_ORDER (COMPANY, "company", EXTRA, N_("Buy company"), "Paris 5",
  ANYONE, FREE, HEEDED (NONE, muster_bawdyhouse_resolve),
  { "with company",
    "[for|with|buy|take] (company|female company|female companionship|FC)" },
  .needs_society = TRUE)
MUSTER_ORDER (NO_COMPANY, "no-company", EXTRA, N_("Buy no company"), "Paris 5",
  ANYONE, FREE, HEEDED (NONE, muster_bawdyhouse_resolve),
  { "no company",
    "(no|without) (company|female company|FC)" },
  .needs_society = TRUE)
MUSTER_ORDER (SPENDING, "spending", EXTRA, N_("Spend on gifts"), "Paris 7",
  ANYONE, FREE, HEEDED (NONE, muster_courting_resolve),
  { "spending {number} crowns",
    "(spend|spending) [up to] {number} [crown|crowns|cr] [in all]" },
  { CROWNS ("number", N_("Crowns in all")) },
  .needs_society = TRUE)
MUSTER_ORDER (WITHDRAW, "withdraw", EXTRA, N_("Withdraw if he has a rival"), "Paris 7",
  ANYONE, FREE, HEEDED (NONE, muster_courting_resolve),
  { "withdraw if rivalled",
    "(withdraw|withdrawing) if (rivalled|rivaled|there is rival|I meet rival|contested)" },
  .needs_society = TRUE)

#undef A_CLUB
#undef A_LADY
#undef CROWNS
#undef REVELS
#undef INVITATIONS
