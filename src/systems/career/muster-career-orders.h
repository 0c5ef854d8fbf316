/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (PAYMENTS)
MUSTER_PHASE (DEALINGS)

#define APPLICANT { "who", MUSTER_ARGUMENT_CHARACTER, N_("Applicant"), TRUE }
#define AT_MOST "[but] [only] (as|up to|no higher than) {rank} [only|at most]"

MUSTER_ORDER (FAVOUR_JOINING, "favour-joining", BEFORE, N_("Use a favour on joining a regiment"), "4.2.2",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} on joining the {unit}",
    USE_FAVOUR "(on joining|for joining|to join) {unit}" },
  { FAVOUR_LEVEL,
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE)

MUSTER_ORDER (ADMIT, "admit", COLONEL, N_("Accept an applicant, or all"), "4.2.2",
  JUDGE (muster_admission_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (DEALINGS, muster_admission_seek),
  { "admit all applicants [as {rank}]", "admit {who} [as {rank}]",
    "(admit|accept) (all|any|every) (applicant|applicants|recruits|comers) [" AT_MOST "]",
    "(admit|accept) [applicant|application of|application from] {who} [into [my] regiment] [" AT_MOST "]" },
  { APPLICANT, { "rank", MUSTER_ARGUMENT_RANK, N_("Highest rank"), TRUE } }, .repeats = TRUE, .place = "applicant")
MUSTER_ORDER (TURN_AWAY, "turn-away", COLONEL, N_("Refuse an applicant, or all"), "4.2.2",
  JUDGE (muster_admission_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (DEALINGS, muster_admission_seek),
  { "turn away all applicants", "turn away {who}", "(turn away|refuse|reject) (all|any|every) (applicant|applicants|recruits|comers)",
    "(turn away|refuse|reject) [applicant|application of|application from] {who}" },
  { APPLICANT }, .repeats = TRUE, .place = "applicant")
MUSTER_ORDER (WAIVE, "waive", COLONEL, N_("Pay for a man’s rank"), "4.2.2",
  JUDGE (muster_admission_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (DEALINGS, muster_commission_pay),
  { "waive the price for {who}", "waive [price|cost|fee] [of rank|of commission] [for|of] {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("For whom") } }, .repeats = TRUE)

#undef APPLICANT
#undef AT_MOST

#define HORSES { "number", MUSTER_ARGUMENT_NUMBER, N_("Horses"), TRUE, .min = 1, .max = 99 }
#define COMPARISON "word", MUSTER_ARGUMENT_CHOICE, N_("Comparison"), .words = "reaches above below", \
  .synonyms = "reaches=at-least above=over|exceeds|more-than|greater-than below=under|less-than"

MUSTER_ORDER (BUY_HORSE, "buy-horse", BEFORE, N_("Buy horses"), "4.2.2.3",
  JUDGE (muster_horses_judge_purchase, .refuse = muster_horses_refuse_purchase), COST (muster_horses_get_cost),
  PERFORMED (DEALINGS, muster_horses_buy),
  { "buy a horse", "buy {number} horses", "(buy|purchase) [another] [{number}] (horse|horses)" },
  { HORSES })
MUSTER_ORDER (SELL_HORSE, "sell-horse", BEFORE, N_("Sell horses"), "4.2.2.3",
  JUDGE (muster_horses_judge_sale, .refuse = muster_horses_refuse_sale), FREE, PERFORMED (DEALINGS, muster_horses_sell),
  { "sell a horse", "sell {number} horses", "sell [my] [{number}] (horse|horses)" },
  { HORSES })
MUSTER_ORDER (PAY, "pay", BEFORE, N_("Pay another character"), NULL,
  JUDGE (muster_payment_judge, .refuse = muster_payment_refuse), COST (muster_payment_get_cost),
  PERFORMED (PAYMENTS, muster_payment_make),
  { "pay {who} {number} crowns", "(pay|give) {who} {number} [crown|crowns]",
    "(pay|give|send) {number} [crown|crowns] to {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("To whom") },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .min = 1, .max = 999999 } },
  .repeats = TRUE)
MUSTER_ORDER (FAVOUR_EXAM, "favour-exam", BEFORE, N_("Use a favour on the Academy’s exam"), "4.1.1",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} on the exam",
    USE_FAVOUR "(on|for|at) [my] (exam|examination|academy|academy exam)" },
  { FAVOUR_LEVEL },
  .repeats = TRUE)

MUSTER_ORDER (DUTY, "duty", WEEK, N_("Barracks duty"), "4.2.2.1",
  JUDGE (muster_duty_judge, .refuse = muster_duty_refuse), FREE, PERFORMED (WEEK, muster_duty_do),
  { "barracks duty", "[do] [my] [barracks|barrack|regimental] (duty|duties)", "(barracks|drill)" })
MUSTER_ORDER (JOIN, "join", WEEK, N_("Join a regiment"), "4.2.2",
  JUDGE (muster_joining_judge, .refuse = muster_joining_refuse, .advise = muster_joining_advise), FREE,
  PERFORMED (WEEK, muster_joining_apply, .changes_standing = TRUE),
  { "join {unit} [as {rank}]", "(join|try|try to join|apply to|apply to join|transfer to) {unit} [(as|and buy|buying) {rank}]" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") },
    { "rank", MUSTER_ARGUMENT_RANK, N_("Rank to buy"), TRUE } })
MUSTER_ORDER (PRACTISE, "practise", WEEK, N_("Practise"), "4.2.6",
  JUDGE (NULL, .refuse = muster_practice_refuse), COST (muster_practice_get_cost), PERFORMED (WEEK, muster_practice_do),
  { "practise", "practise {word}", "(practise|practice|train) [with] [my] {word}",
    "(practise|practice|train) [[with] [my] regimental weapon]", "{word} (practise|practice)" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Weapon"), TRUE, .words = "rapier sabre cutlass", .synonyms = "sabre=saber" } })
MUSTER_ORDER (ACADEMY, "academy", WEEK, N_("Study at the Academy"), "4.1.1",
  JUDGE (muster_academy_judge, .refuse = muster_academy_refuse), COST (muster_academy_get_cost),
  PERFORMED (WEEK, muster_academy_study),
  { "academy", "[attend|go to|study at] [military] academy" })
MUSTER_ORDER (REST, "rest", WEEK, N_("Rest"), NULL,
  ANYONE, FREE, PERFORMED (WEEK, muster_weeks_rest),
  { "rest", "(do nothing|stay at home|stay home)" })
MUSTER_ORDER (OTHER, "other", WEEK, N_("Something else"), NULL,
  ANYONE, FREE, PERFORMED (WEEK, muster_other_do),
  { "other: {text}" },
  { { "text", MUSTER_ARGUMENT_TEXT, N_("What he does") } })

MUSTER_ORDER (IF_ACCEPTED, "if-accepted", CONDITION, N_("Accepted by a regiment"), NULL,
  ANYONE, FREE, TESTED (muster_condition_accepted),
  { "accepted", "accepted in week {number}", "[I am|I was] (accepted|admitted) [in (week|wk) {number}]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Week"), TRUE, .min = 1, .max = MUSTER_N_WEEKS } })
MUSTER_ORDER (IF_RANK, "if-rank", CONDITION, N_("Rank"), NULL,
  ANYONE, FREE, TESTED (muster_condition_rank),
  { "rank is {rank}", "rank {word} {rank}", "[my] rank [is] [{word}] {rank}", "I am [{word}] {rank}" },
  { { COMPARISON, .optional = TRUE }, { "rank", MUSTER_ARGUMENT_RANK, N_("Rank") } })
MUSTER_ORDER (IF_CASH, "if-cash", CONDITION, N_("Cash"), NULL,
  ANYONE, FREE, TESTED (muster_condition_cash),
  { "cash {word} {number}", "([my] (cash|money|purse) [is]|I have) {word} {number} [crowns]" },
  { { COMPARISON }, { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .max = 999999 } })
MUSTER_ORDER (IF_SL, "if-sl", CONDITION, N_("Social level"), NULL,
  ANYONE, FREE, TESTED (muster_condition_sl),
  { "SL is {number}", "SL {word} {number}", "[my] (SL|social level) [is] [{word}] {number}" },
  { { COMPARISON, .optional = TRUE }, { "number", MUSTER_ARGUMENT_NUMBER, N_("Level"), .min = 1, .max = 99 } })
MUSTER_ORDER (IF_WOUNDED, "if-wounded", CONDITION, N_("Wounded"), NULL,
  ANYONE, FREE, TESTED (muster_condition_wounded),
  { "wounded", "[I am] [still] (wounded|hurt|injured)" })
MUSTER_ORDER (IF_AT_FRONT, "if-at-front", CONDITION, N_("At the front"), NULL,
  ANYONE, FREE, TESTED (muster_condition_at_front),
  { "at the front", "[I am] [still] (at front|on campaign)" })

#undef HORSES
#undef COMPARISON
