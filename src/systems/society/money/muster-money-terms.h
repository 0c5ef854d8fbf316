/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* What a forecast leaves to chance */
MUSTER_TERM ("chance-loan", "If the other man agrees to the loan")
MUSTER_TERM ("chance-debtor", "If his debtor can pay")

/* Why an order comes to nothing */
MUSTER_TERM ("loan-too-small", "The moneylenders lend no sum so small")
MUSTER_TERM ("no-credit", "The moneylenders will lend him no more")
MUSTER_TERM ("loan-not-sought", "The other man has not asked to borrow from him")
MUSTER_TERM ("loan-not-made", "The other man has not lent it")
MUSTER_TERM ("owes-nothing", "He has no such loan")
MUSTER_TERM ("owes-him-nothing", "He has no loan from that man; “pay” hands over money that is not owed")
MUSTER_TERM ("repaid-whole", "A moneylender takes his loan back whole, with its interest")
MUSTER_TERM ("is-owed-nothing", "That man owes him nothing")
MUSTER_TERM ("demand-too-soon", "The loan is too new to be demanded")
MUSTER_TERM ("demanded-already", "He has demanded it already")
MUSTER_TERM ("splendour-needs-paris", "Nobody sees how he lives away from Paris")
MUSTER_TERM ("market-closed", "Investments are not dealt in at this time of year")
MUSTER_TERM ("less-than-block", "The sum is less than a block")
MUSTER_TERM ("market-full", "No more of that trade is for sale")
MUSTER_TERM ("too-few-blocks", "He does not hold so much")
MUSTER_TERM ("under-call", "A block that is under call cannot be sold")
MUSTER_TERM ("no-call", "He is under no call in that trade")
