/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Fields */
MUSTER_TERM ("coffers", "Coffers")
MUSTER_TERM ("closed", "Closed to applicants")

/* Rolls and decisions */
MUSTER_TERM ("to-beat", "To beat")
MUSTER_TERM ("rejections", "Rejections this week")
MUSTER_TERM ("admitted", "Accepted")
MUSTER_TERM ("turned-away", "Rejected")
MUSTER_TERM ("admit", "Accept him")
MUSTER_TERM ("turn-away", "Refuse him")

/* Why an order comes to nothing */
MUSTER_TERM ("not-recruiting", "The regiment is taking no applicants")
MUSTER_TERM ("beneath-the-regiment", "His social level is too low for the regiment")
MUSTER_TERM ("beneath-the-rank", "His social level is too low for the rank")
MUSTER_TERM ("rank-not-sold", "That rank is not for sale")
MUSTER_TERM ("price-beyond-him", "He cannot afford it")
MUSTER_TERM ("horses-beyond-him", "He cannot afford it with the horses that the rank needs")
