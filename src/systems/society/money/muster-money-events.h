/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Loans. Where no money moves, `number` is the sum. */
MUSTER_EVENT (BORROWED, "borrowed", MONEY, PLAYER,
  { SAYS_N ("{who} borrows {crowns} crown from a moneylender.",
            "{who} borrows {crowns} crowns from a moneylender.") },
  .section = "Paris 8", .table = "loans")
MUSTER_EVENT (BORROWED_UNASKED, "borrowed-unasked", MONEY, PLAYER,
  { SAYS_N ("Short of the month’s charges, {who} borrows {crowns} crown from a moneylender.",
            "Short of the month’s charges, {who} borrows {crowns} crowns from a moneylender.") },
  .section = "Paris 8", .table = "loans")
MUSTER_EVENT (LOAN_DECLINED, "loan-declined", MONEY, PLAYER,
  { SAYS ("{who} is short of the month’s charges, but will not borrow.") },
  .section = "Paris 8")
MUSTER_EVENT (LOAN_REPAID, "loan-repaid", MONEY, PLAYER,
  { SAYS_N ("{who} repays a moneylender {crowns} crown.",
            "{who} repays a moneylender {crowns} crowns.") },
  .section = "Paris 8", .table = "loans")
MUSTER_EVENT (LOAN_MADE, "loan-made", MONEY, PLAYER,
  { SAYS_N ("{who} lends {other} {crowns} crown.",
            "{who} lends {other} {crowns} crowns.") },
  .section = "Paris 8")
MUSTER_EVENT (LOAN_TAKEN, "loan-taken", MONEY, PLAYER,
  { SAYS_N ("{who} borrows {crowns} crown from {other}.",
            "{who} borrows {crowns} crowns from {other}.") },
  .section = "Paris 8")
MUSTER_EVENT (LOAN_RETURNED, "loan-returned", MONEY, PLAYER,
  { SAYS_N ("{who} repays {other} {crowns} crown.",
            "{who} repays {other} {crowns} crowns.") },
  .section = "Paris 8")
MUSTER_EVENT (LOAN_RECOVERED, "loan-recovered", MONEY, PLAYER,
  { SAYS_N ("{who} has {crowns} crown back from {other}.",
            "{who} has {crowns} crowns back from {other}.") },
  .section = "Paris 8")
MUSTER_EVENT (DEMAND_MADE, "demand-made", MONEY, PLAYER,
  { SAYS_N ("{who} demands {number} crown back from {other}.",
            "{who} demands {number} crowns back from {other}.") },
  .section = "Paris 8", .table = "loans")
MUSTER_EVENT (DEMAND_RECEIVED, "demand-received", MONEY, PLAYER,
  { SAYS_N ("{other} demands {number} crown back from {who}, by the month’s end.",
            "{other} demands {number} crowns back from {who}, by the month’s end.") },
  .section = "Paris 8", .table = "loans")
MUSTER_EVENT (LOAN_CANCELLED, "loan-cancelled", MONEY, PLAYER,
  { SAYS_N ("With {other} gone, the loan of {number} crown between him and {who} is cancelled.",
            "With {other} gone, the loan of {number} crowns between him and {who} is cancelled.") },
  .section = "Paris 8")
MUSTER_EVENT (DEBT_UNPAID, "debt-unpaid", MONEY, PLAYER,
  { SAYS_N ("{who} cannot pay a debt of {number} crown that is due.",
            "{who} cannot pay a debt of {number} crowns that is due.") },
  .section = "Paris 8")
MUSTER_EVENT (DISGRACED_BY_DEBT, "disgraced-by-debt", DISCIPLINE, EVERYONE,
  { SAYS ("{who} cannot pay his debts, and is disgraced.") },
  .section = "Paris 15")
MUSTER_EVENT (DEBT_SET, "debt-set", EDIT, PLAYER,
  { SAYS_N ("The GM sets a debt of {who} at {number} crown.",
            "The GM sets a debt of {who} at {number} crowns.") })

/* Investments. `what` is the trade. */
MUSTER_EVENT (INVESTED, "invested", MONEY, PLAYER,
  { SAYS_N ("{who} invests {crowns} crown. Trade: {what}.",
            "{who} invests {crowns} crowns. Trade: {what}.") },
  .section = "Paris 9", .table = "loans")
MUSTER_EVENT (BLOCKS_SOLD, "blocks-sold", MONEY, PLAYER,
  { SAYS_N ("{who} sells {number} block. Trade: {what}.",
            "{who} sells {number} blocks. Trade: {what}.") },
  .section = "Paris 9", .table = "loans")
MUSTER_EVENT (TRADE_ROSE, "trade-rose", SOCIETY, EVERYONE,
  { SAYS ("{what}: the year returns {number} per cent.") },
  .section = "Paris 9")
MUSTER_EVENT (TRADE_FELL, "trade-fell", SOCIETY, EVERYONE,
  { SAYS ("{what}: investors are called on for {number} per cent.") },
  .section = "Paris 9")
MUSTER_EVENT (TRADE_HELD, "trade-held", SOCIETY, EVERYONE,
  { SAYS ("{what}: the year returns nothing.") },
  .section = "Paris 9")
MUSTER_EVENT (DIVIDEND_DRAWN, "dividend-drawn", MONEY, PLAYER,
  { SAYS_N ("An investment brings {who} {crowns} crown. Trade: {what}.",
            "An investment brings {who} {crowns} crowns. Trade: {what}.") },
  .section = "Paris 9")
MUSTER_EVENT (CALL_MADE, "call-made", MONEY, PLAYER,
  { SAYS_N ("{who} is called on for {number} crown, to be paid next month. Trade: {what}.",
            "{who} is called on for {number} crowns, to be paid next month. Trade: {what}.") },
  .section = "Paris 9")
MUSTER_EVENT (CALL_PAID, "call-paid", MONEY, PLAYER,
  { SAYS_N ("{who} pays a call of {crowns} crown. Trade: {what}.",
            "{who} pays a call of {crowns} crowns. Trade: {what}.") },
  .section = "Paris 9")
MUSTER_EVENT (BLOCKS_FORFEITED, "blocks-forfeited", MONEY, PLAYER,
  { SAYS_N ("{who} forfeits {number} block for an unpaid call. Trade: {what}.",
            "{who} forfeits {number} blocks for an unpaid call. Trade: {what}.") },
  .section = "Paris 9")

/* The month's accounts. */
MUSTER_EVENT (TITLE_PENSION_DRAWN, "title-pension-drawn", MONEY, PLAYER,
  { SAYS_N ("As {record}, {who} draws a pension of {crowns} crown.",
            "As {record}, {who} draws a pension of {crowns} crowns.") },
  .section = "Paris 10", .table = "titles")
MUSTER_EVENT (OFFICE_DRAWN, "office-drawn", MONEY, PLAYER,
  { SAYS ("{who} serves the month as {record}.") },
  .section = "Paris 11", .table = "office-terms")
MUSTER_EVENT (BOUNTY_DRAWN, "bounty-drawn", MONEY, PLAYER,
  { SAYS_N ("{record} makes {who} a present of {crowns} crown.",
            "{record} makes {who} a present of {crowns} crowns.") },
  .section = "Paris 7", .table = "ladies")
MUSTER_EVENT (SCAR_ADMIRED, "scar-admired", MONEY, PLAYER,
  { SAYS ("His handsome scar is worth {sp} SP to {who}.") },
  .section = "Paris 14", .table = "honour")
MUSTER_EVENT (LADY_KEPT, "lady-kept", MONEY, PLAYER,
  { SAYS ("{who} has {record} for his mistress this month.") },
  .section = "Paris 7", .table = "ladies")
MUSTER_EVENT (SUPPORT_UNPAID, "support-unpaid", MONEY, PLAYER,
  { SAYS_N ("{who} cannot find {number} crown to keep {record}.",
            "{who} cannot find {number} crowns to keep {record}.") },
  .section = "Paris 7", .table = "ladies")
MUSTER_EVENT (DUES_PAID, "dues-paid", MONEY, PLAYER,
  { SAYS ("{who} pays his dues at {record}.") },
  .section = "Paris 2", .table = "clubs")
MUSTER_EVENT (DUES_UNPAID, "dues-unpaid", MONEY, PLAYER,
  { SAYS_N ("{who} cannot find {number} crown for his dues at {record}.",
            "{who} cannot find {number} crowns for his dues at {record}.") },
  .section = "Paris 2", .table = "clubs")
MUSTER_EVENT (SPLENDOUR_PAID, "splendour-paid", MONEY, PLAYER,
  { SAYS ("{who} consumes conspicuously.") },
  .section = "Paris 8", .table = "loans")
