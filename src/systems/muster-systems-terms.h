/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Of any roll */
MUSTER_TERM ("table", "From the table")
MUSTER_TERM ("let-fall", "Let the dice fall")
MUSTER_TERM ("fails", "Fails")
MUSTER_TERM ("succeeds", "Succeeds")

/* Why an order of any system comes to nothing */
MUSTER_TERM ("price-beyond-him", "He cannot afford it")
MUSTER_TERM ("condition-unmet", "Its condition did not hold as the month began")
MUSTER_TERM ("no-society", "This game is played without the rules of society")
MUSTER_TERM ("not-in-army", "He is not in the army")
MUSTER_TERM ("not-free", "He is a prisoner")
MUSTER_TERM ("holds-office", "He holds a civil office")
