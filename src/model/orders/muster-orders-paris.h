/* SPDX-License-Identifier: MIT */

/* clang-format off */

#define HORSES { "number", MUSTER_ARGUMENT_NUMBER, N_("Horses"), TRUE, .min = 1, .max = 99 }
#define COMPARISON "word", MUSTER_ARGUMENT_CHOICE, N_("Comparison"), .words = "reaches above below", \
  .synonyms = "reaches=at-least above=over|exceeds|more-than|greater-than below=under|less-than"

MUSTER_ORDER (BUY_HORSE, "buy-horse", BEFORE, N_("Buy horses"), "4.2.2.3",
  { "buy a horse", "buy {number} horses", "(buy|purchase) [another] [{number}] (horse|horses)" },
  { HORSES }, .warn = muster_paris_warn)
MUSTER_ORDER (SELL_HORSE, "sell-horse", BEFORE, N_("Sell horses"), "4.2.2.3",
  { "sell a horse", "sell {number} horses", "sell [my] [{number}] (horse|horses)" },
  { HORSES }, .warn = muster_paris_warn)
MUSTER_ORDER (PAY, "pay", BEFORE, N_("Pay another character"), NULL,
  { "pay {who} {number} crowns", "(pay|give|lend|repay) {who} {number} [crown|crowns]",
    "(pay|give|lend|repay|send) {number} [crown|crowns] to {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("To whom") },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .min = 1, .max = 999999 } },
  .repeats = TRUE, .warn = muster_paris_warn)
MUSTER_ORDER (FAVOUR_EXAM, "favour-exam", BEFORE, N_("Use a favour on the Academy’s exam"), "4.1.1",
  { "use favour {number} on the exam",
    "(use|spend) (favour|favor|influence) [of] [level] {number} (on|for|at) [my] (exam|examination|academy|academy exam)" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Level of the favour"), .min = 1, .max = MUSTER_MAX_FAVOUR } },
  .repeats = TRUE)

MUSTER_ORDER (DUTY, "duty", WEEK, N_("Barracks duty"), "4.2.2.1",
  { "barracks duty", "[do] [my] [barracks|barrack|regimental] (duty|duties)", "(barracks|drill)" })
MUSTER_ORDER (JOIN, "join", WEEK, N_("Join a regiment"), "4.2.2",
  { "join {unit} [as {rank}]", "(join|try|try to join|apply to|apply to join|transfer to) {unit} [(as|and buy|buying) {rank}]" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") },
    { "rank", MUSTER_ARGUMENT_RANK, N_("Rank to buy"), TRUE } },
  .warn = muster_paris_warn)
MUSTER_ORDER (PRACTISE, "practise", WEEK, N_("Practise"), "4.2.6",
  { "practise", "practise {word}", "(practise|practice|train) [with] [my] {word}",
    "(practise|practice|train) [[with] [my] regimental weapon]", "{word} (practise|practice)" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Weapon"), TRUE, .words = "rapier sabre cutlass", .synonyms = "sabre=saber" } },
  .warn = muster_paris_warn)
MUSTER_ORDER (ACADEMY, "academy", WEEK, N_("Study at the Academy"), "4.1.1",
  { "academy", "[attend|go to|study at] [military] academy" },
  .warn = muster_paris_warn)
MUSTER_ORDER (REST, "rest", WEEK, N_("Rest"), NULL,
  { "rest", "(do nothing|stay at home|stay home)" })
MUSTER_ORDER (OTHER, "other", WEEK, N_("Something else"), NULL,
  { "other: {text}" },
  { { "text", MUSTER_ARGUMENT_TEXT, N_("What he does") } })

MUSTER_ORDER (IF_ACCEPTED, "if-accepted", CONDITION, N_("Accepted by a regiment"), NULL,
  { "accepted", "accepted in week {number}", "[I am|I was] (accepted|admitted) [in (week|wk) {number}]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Week"), TRUE, .min = 1, .max = MUSTER_N_WEEKS } })
MUSTER_ORDER (IF_RANK, "if-rank", CONDITION, N_("Rank"), NULL,
  { "rank is {rank}", "rank {word} {rank}", "[my] rank [is] [{word}] {rank}", "I am [{word}] {rank}" },
  { { COMPARISON, .optional = TRUE }, { "rank", MUSTER_ARGUMENT_RANK, N_("Rank") } })
MUSTER_ORDER (IF_CASH, "if-cash", CONDITION, N_("Cash"), NULL,
  { "cash {word} {number}", "([my] (cash|money|purse) [is]|I have) {word} {number} [crowns]" },
  { { COMPARISON }, { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .max = 999999 } })
MUSTER_ORDER (IF_SL, "if-sl", CONDITION, N_("Social level"), NULL,
  { "SL is {number}", "SL {word} {number}", "[my] (SL|social level) [is] [{word}] {number}" },
  { { COMPARISON, .optional = TRUE }, { "number", MUSTER_ARGUMENT_NUMBER, N_("Level"), .min = 1, .max = 99 } })
MUSTER_ORDER (IF_WOUNDED, "if-wounded", CONDITION, N_("Wounded"), NULL,
  { "wounded", "[I am] [still] (wounded|hurt|injured)" })
MUSTER_ORDER (IF_AT_FRONT, "if-at-front", CONDITION, N_("At the front"), NULL,
  { "at the front", "[I am] [still] (at front|on campaign)" })

#undef HORSES
#undef COMPARISON
