/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (BORROWING)
MUSTER_PHASE (LENDING)
MUSTER_PHASE (REPAYING)
MUSTER_PHASE (SELLING)
MUSTER_PHASE (INVESTING)

#define CROWNS(...) { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), __VA_ARGS__ .min = 1, .max = 999999, .is_count = TRUE }
#define LENDERS "(moneylender|money lender)"
#define PAY_BACK "(repay|pay (back|off)|settle [up] [with]|clear)"
#define CON_CON "(ConCon|con [.] con [.]|CC|conspicuous [consumption|cons|con|spending] [thing])"
#define A_TRADE { "word", MUSTER_ARGUMENT_CHOICE, N_("Trade"), .words = "arms finance commerce" }

MUSTER_ORDER (BORROW, "borrow", BEFORE, N_("Borrow from a moneylender"), "Paris 8",
  JUDGE (muster_lending_judge_borrowing, .advise = muster_lending_advise_borrowing), FREE,
  PERFORMED (BORROWING, muster_lending_borrow),
  { "borrow {number} crowns from a moneylender",
    ("(borrow|(take [out]|get|raise) [another] loan (of|for)) [another|further|extra] {number} [more]"
      " [crown] [more] [(from|off|at) " LENDERS "] [for {…}]"),
    ("(take [out]|get) [another] {number} [crown] (loan [from " LENDERS "]|from " LENDERS ")"),
    ("(borrow from|(touch|tap|hit [up]|visit|see|ask|go [cap in hand] to|[off] to)) " LENDERS " [for|[and"
      "|to] borrow] {number} [crown]"),
    (LENDERS " (loan [of]|: borrow) {number} [crown]"),
    ("loan [of] {number} [crown] from " LENDERS),
    ("borrow ((as much|all|whatever) [as|that] (I (can|may|am allowed)|possible|allowed|" LENDERS
      " will (let me have|lend [me]|allow|give me))|[up] [to] (max|maximum|limit) [amount|possible" "|allowed]) [from "
      LENDERS "] {number=@credit}"),
    ("loan : {number} [crown] ([from] " LENDERS "|{doubt})"),
    ("(another|further) {number} [crown] (from|off) " LENDERS),
    "loan : (take [out]|borrow) [another|further] {number} [more] [crown]",
    "{^borrow} (max|maximum|limit)" },
  { CROWNS () },
  .needs_society = TRUE)
MUSTER_ORDER (BORROW_FROM, "borrow-from", BEFORE, N_("Borrow from another character"), "Paris 8",
  JUDGE (muster_lending_judge_partner), FREE, PERFORMED (REPAYING, muster_lending_await),
  { "borrow {number} crowns from {who}",
    "(borrow|(accept|take) loan of) {number} [crown] (from|off) {who} [for {…}]",
    ("(accept|take) ({who} (loan|offer of loan) of {number} [crown]|{number} [crown] loan from {who}"
      "|{who} {number} [crown] loan)"),
    "{who} is lending me {number} [crown]",
    ("{who} (has (agreed|offered|promised) to|will) lend me {number} [crown] [[so|and] [I] [will] (borrow"
      "|take|accept) [that|it] [from him]]") },
  { CROWNS (), { "who", MUSTER_ARGUMENT_CHARACTER, N_("Lender") } },
  .repeats = TRUE, .place = "borrowing", .needs_society = TRUE)
MUSTER_ORDER (LEND, "lend", BEFORE, N_("Lend to another character"), "Paris 8",
  JUDGE (muster_lending_judge_partner), FREE, PERFORMED (LENDING, muster_lending_lend),
  { "lend {who} {number} crowns",
    "(lend|loan {?no-label}|advance) ({who} {number} [crown]|[of] {number} [crown] to {who}) [interest free|at no interest] [for {…}]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Borrower") }, CROWNS () },
  .repeats = TRUE, .place = "lending", .needs_society = TRUE)
MUSTER_ORDER (REPAY_ALL, "repay-all", BEFORE, N_("Repay all his loans"), "Paris 8",
  JUDGE (muster_lending_judge_repayment), FREE, PERFORMED (REPAYING, muster_lending_repay),
  { "repay my loans",
    ("(" PAY_BACK "|pay) [all [of]] [whole|entire] [outstanding] (loan|debt) [off|back] [1st|with interest|and interest]"),
    (PAY_BACK " (loan|(whole|entire|all [of]) (loan|debt)) [of] {@number} {?whole-debt} [crown] {?one-loan}"),
    ("[loan :] " PAY_BACK " (all|everything [I owe]|what I owe)"),
    (PAY_BACK " {@number} {?whole-debt} [crown] I owe {?one-loan}") },
  .needs_society = TRUE)
MUSTER_ORDER (REPAY, "repay", BEFORE, N_("Repay a lender"), "Paris 8",
  JUDGE (muster_lending_judge_repayment), FREE, PERFORMED (REPAYING, muster_lending_repay),
  { "repay (the moneylenders|{who}) [{number} crowns]",
    ("(" PAY_BACK " (" LENDERS "|{who})|pay (" LENDERS
      " [back|off]|{who} back)) [{number} [crown]] [loan|debt|[what|everything|all] I owe [him|them]"
      "|I borrowed|he lent me] [1st]"),
    ("[loan :] " PAY_BACK " {number} [crown] (I owe [to] (" LENDERS "|{who})|[of {@number} [crown] [outstanding|I owe|loan]|[of|on|off] (loan|debt)]"
      " {?no-creditor})"),
    (PAY_BACK " [all [of]] ([outstanding] (loan|debt) [of {number} [crown]]|{number} [crown] [[of] (loan|debt)|I"
      " (owe|borrowed)]|what I owe) [to|from|with] (" LENDERS "|{who})"),
    ("(pay [of|off]|put|take|knock) {number} [crown] (of|off|towards) ((loan|debt|what I owe) {?no-creditor}|(debt to|what I owe) " LENDERS ") [out of cash]"),
    ("((pay down|reduce) (loan|debt) by {number} [crown] {?no-creditor}|(give|send) " LENDERS " [their] {number} [crown])"),
    (PAY_BACK " (loan|debt) : {number} [crown] {?no-creditor}"),
    "(give|send) {who} back {number} [crown] [I (owe [him]|borrowed)]",
    ("pay ({number} [crown] [back] to " LENDERS "|{number} [crown] back to {who})") },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Lender, if not a moneylender"), TRUE }, CROWNS (TRUE,) },
  .repeats = TRUE, .place = "repaying", .needs_society = TRUE)
MUSTER_ORDER (DEMAND, "demand", BEFORE, N_("Demand repayment"), "Paris 8",
  JUDGE (muster_lending_judge_demand), FREE, PERFORMED (REPAYING, muster_lending_demand),
  { "demand repayment from {who}",
    ("(demand|ask for|want) (repayment [of loan]|payment|money [back]|loan back|{@number}" " [crown] back) from {who}"),
    "call in (loan (to|from) {who}|{who} (loan|debt))",
    "(demand [that]|ask|tell) {who} [to] (repay [me]|pay (up|me back)) [loan|debt|what he owes [me]]",
    "tell {who} [that] I want money back",
    "ask {who} for (money|{@number} [crown]) back" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Borrower") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (NEVER_BORROW, "never-borrow", BEFORE, N_("Never borrow unasked"), "Paris 8",
  ANYONE, FREE, HEEDED (NONE, muster_loans_cover),
  { "never borrow",
    (DO_NOT " [ever] (borrow|take [out] [any] loan|loans) [money|anything] [from " LENDERS
      "] [automatically|unasked|for me|on behalf] [[even] if I (am|run) (short|broke)]"),
    "no (automatic|auto) (borrow|loan)" },
  .needs_society = TRUE)
MUSTER_ORDER (SPLENDOUR, "splendour", BEFORE, N_("Consume conspicuously"), "Paris 8",
  ANYONE, FREE, HEEDED (NONE, muster_accounts_close),
  { "consume conspicuously",
    ("[pay [for]|do|indulge in|with|take] (ConCon|con [.] con [.]|CC|conspicuous (consumption|cons|con" "|spending)) [yes|on]"),
    ("[buy|pay for|do|take|want] (1 [x|lot|unit|level|round|helping] [of] " CON_CON "|" CON_CON " [yes] ([x] 1|once))"),
    ("((keep|leave) " CON_CON " (going|on|up|running)|(turn|switch) (on " CON_CON "|" CON_CON " on)|(try|start|resume) [this] " CON_CON "|" CON_CON " (on|yes))"),
    "(conspicuously consume|(live|spend) conspicuously)" },
  .needs_society = TRUE, .place = "splendour")
MUSTER_ORDER (THRIFT, "thrift", BEFORE, N_("Live plainly"), "Paris 8",
  ANYONE, FREE, HEEDED (NONE, muster_accounts_close),
  { "no conspicuous consumption", ("(" DO_NOT " [pay]|stop|cancel|drop|skip|kill|ditch|end|no more|(turn|switch) off) " CON_CON),
    ("(" CON_CON " (: (no|none|n)|off)|consumption : normal|knock " CON_CON " on head|(turn|switch) " CON_CON " off)") },
  .place = "splendour", .needs_society = TRUE)

MUSTER_ORDER (INVEST, "invest", BEFORE, N_("Invest"), "Paris 9",
  JUDGE (muster_investments_judge_purchase), COST (muster_investments_get_cost),
  PERFORMED (INVESTING, muster_investments_buy),
  { "invest {number} crowns in {word}",
    ("(invest|put|place|sink|buy|venture) [another|further] {number} " CROWNS_WORD " [more|of (it|that|plunder|loot|winnings)|each] [in|to|of] {word} [shares|investment]"),
    "([another|further] {number} [crown] [go|each] to|(another|further) {number} [crown] in) {word}",
    "(invest in|(invest|investment) :) {word} {number} [crown]",
    "(invest|investment) : {number} [crown] [in] {word}" },
  { CROWNS (), A_TRADE },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (SELL_BLOCKS, "sell-blocks", BEFORE, N_("Sell an investment"), "Paris 9",
  JUDGE (muster_investments_judge_sale), FREE, PERFORMED (SELLING, muster_investments_sell),
  { "sell {number} crowns of {word}",
    ("(sell [off]|cash in|liquidate|withdraw) {number} " CROWNS_WORD
      " [worth] (of|in|from) {word} [investment|shares|holding]"),
    "sell {word} (investment|shares|holding) [of|worth] {number} [crown]",
    "sell all my {word} investments",
    "(pull|take|get) [all] money out of {word} {?no-part}",
    "(sell [off|up]|cash in|liquidate|withdraw) [all [of]] ({word} [investment|shares|holding]|(investment|shares|holding) in {word}) {?no-part}" },
  { CROWNS (TRUE,), A_TRADE },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (ABANDON, "abandon", BEFORE, N_("Abandon an investment under call"), "Paris 9",
  JUDGE (muster_investments_judge_abandoning), FREE, PERFORMED (SELLING, muster_investments_abandon),
  { "abandon my {word} investments",
    "(abandon|write off|walk away from) ({word} [investment|holding]|(investment|holding) in {word})" },
  { A_TRADE },
  .repeats = TRUE, .needs_society = TRUE)

#undef CROWNS
#undef LENDERS
#undef PAY_BACK
#undef CON_CON
#undef A_TRADE
