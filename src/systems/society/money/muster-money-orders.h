/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (BORROWING)
MUSTER_PHASE (LENDING)
MUSTER_PHASE (REPAYING)
MUSTER_PHASE (SELLING)
MUSTER_PHASE (INVESTING)

#define CROWNS(...) { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), __VA_ARGS__ .min = 1, .max = 999999, .is_count = TRUE }
#define A_TRADE { "word", MUSTER_ARGUMENT_CHOICE, N_("Trade"), .words = "arms finance commerce" }

MUSTER_ORDER (BORROW, "borrow", BEFORE, N_("Borrow from a moneylender"), "Paris 8",
  JUDGE (muster_lending_judge_borrowing, .advise = muster_lending_advise_borrowing), FREE,
  PERFORMED (BORROWING, muster_lending_borrow),
  { "borrow {number} crowns from a moneylender",
    "(borrow|take loan of|take out loan of) {number} [crown|crowns|cr] [from (moneylender|moneylenders|shylock|shylocks|money lenders)]" },
  { CROWNS () },
  .needs_society = TRUE)
MUSTER_ORDER (BORROW_FROM, "borrow-from", BEFORE, N_("Borrow from another character"), "Paris 8",
  JUDGE (muster_lending_judge_partner), FREE, PERFORMED (REPAYING, muster_lending_await),
  { "borrow {number} crowns from {who}",
    "(borrow|accept loan of) {number} [crown|crowns|cr] from {who}" },
  { CROWNS (), { "who", MUSTER_ARGUMENT_CHARACTER, N_("Lender") } },
  .repeats = TRUE, .place = "borrowing", .needs_society = TRUE)
MUSTER_ORDER (LEND, "lend", BEFORE, N_("Lend to another character"), "Paris 8",
  JUDGE (muster_lending_judge_partner), FREE, PERFORMED (LENDING, muster_lending_lend),
  { "lend {who} {number} crowns",
    "(lend|loan) {who} {number} [crown|crowns|cr]",
    "(lend|loan) {number} [crown|crowns|cr] to {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Borrower") }, CROWNS () },
  .repeats = TRUE, .place = "lending", .needs_society = TRUE)
MUSTER_ORDER (REPAY_ALL, "repay-all", BEFORE, N_("Repay all his loans"), "Paris 8",
  JUDGE (muster_lending_judge_repayment), FREE, PERFORMED (REPAYING, muster_lending_repay),
  { "repay my loans",
    "(repay|pay off|pay back|pay|settle) [all] (loan|loans|debt|debts)",
    "repay (all|everything)" },
  .needs_society = TRUE)
MUSTER_ORDER (REPAY, "repay", BEFORE, N_("Repay a lender"), "Paris 8",
  JUDGE (muster_lending_judge_repayment), FREE, PERFORMED (REPAYING, muster_lending_repay),
  { "repay (the moneylenders|{who}) [{number} crowns]",
    "(repay|pay back) (moneylender|moneylenders|shylock|shylocks|{who}) [{number} [crown|crowns|cr]]",
    "(repay|pay back) (loan|loans|{number} [crown|crowns|cr]) (to|from) (moneylender|moneylenders|shylock|shylocks|{who})" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Lender, if not a moneylender"), TRUE }, CROWNS (TRUE,) },
  .repeats = TRUE, .place = "repaying", .needs_society = TRUE)
MUSTER_ORDER (DEMAND, "demand", BEFORE, N_("Demand repayment"), "Paris 8",
  JUDGE (muster_lending_judge_demand), FREE, PERFORMED (REPAYING, muster_lending_demand),
  { "demand repayment from {who}",
    "demand (payment|money|money back) from {who}",
    "call in loan (to|from) {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Borrower") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (NEVER_BORROW, "never-borrow", BEFORE, N_("Never borrow unasked"), "Paris 8",
  ANYONE, FREE, HEEDED (NONE, muster_loans_cover),
  { "never borrow",
    "(do not|don't|never) borrow [money]" },
  .needs_society = TRUE)
MUSTER_ORDER (SPLENDOUR, "splendour", BEFORE, N_("Consume conspicuously"), "Paris 8",
  ANYONE, FREE, HEEDED (NONE, muster_accounts_close),
  { "consume conspicuously",
    "[pay|pay for] (ConCon|con con|conspicuous consumption)",
    "conspicuously consume" },
  .needs_society = TRUE)

MUSTER_ORDER (INVEST, "invest", BEFORE, N_("Invest"), "Paris 9",
  JUDGE (muster_investments_judge_purchase), COST (muster_investments_get_cost),
  PERFORMED (INVESTING, muster_investments_buy),
  { "invest {number} crowns in {word}",
    "(invest|put) {number} [crown|crowns|cr] [in|into] {word}" },
  { CROWNS (), A_TRADE },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (SELL_BLOCKS, "sell-blocks", BEFORE, N_("Sell an investment"), "Paris 9",
  JUDGE (muster_investments_judge_sale), FREE, PERFORMED (SELLING, muster_investments_sell),
  { "sell {number} crowns of {word}",
    "sell {number} [crown|crowns|cr] (of|in) {word} [investment|investments]" },
  { CROWNS (), A_TRADE },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (ABANDON, "abandon", BEFORE, N_("Abandon an investment under call"), "Paris 9",
  JUDGE (muster_investments_judge_abandoning), FREE, PERFORMED (SELLING, muster_investments_abandon),
  { "abandon my {word} investments",
    "abandon ({word} [investment]|(investment|investments) in {word})" },
  { A_TRADE },
  .repeats = TRUE, .needs_society = TRUE)

#undef CROWNS
#undef A_TRADE
