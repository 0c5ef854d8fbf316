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
MUSTER_EVENT (IN_DEBT, "in-debt", MONEY, GM,
  { SAYS_N ("{who} cannot meet the charge, and is {number} crown in debt.",
            "{who} cannot meet the charge, and is {number} crowns in debt.") })
MUSTER_EVENT (LEDGER_LINE, "ledger-line", MONEY, PLAYER,
  { SAYS ("Entered by the GM: {text}") })
