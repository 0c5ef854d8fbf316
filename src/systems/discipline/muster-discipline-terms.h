/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Offences and trials */
MUSTER_TERM ("petty", "Petty")
MUSTER_TERM ("serious", "Serious")
MUSTER_TERM ("brazen", "Brazen")
MUSTER_TERM ("accounts-pass", "They pass")
MUSTER_TERM ("accounts-queried", "He notices")
MUSTER_TERM ("embezzlement", "Embezzlement")
MUSTER_TERM ("missed-duty", "Neglect of duty")
MUSTER_TERM ("insubordination", "Insubordination")
MUSTER_TERM ("counter-influence", "Influence against him")
MUSTER_TERM ("guilty", "Guilty")
MUSTER_TERM ("not-guilty", "Not guilty")
MUSTER_TERM ("acquit", "Acquit")
MUSTER_TERM ("fine", "Fine")
MUSTER_TERM ("extra-barracks", "Barracks duty")
MUSTER_TERM ("demote", "Demote")
MUSTER_TERM ("postpone", "Postpone")

/* Why an order comes to nothing */
MUSTER_TERM ("needs-colonelcy", "Only the colonel of the regiment gives that order")
MUSTER_TERM ("needs-own-man", "The man is not one of his subordinates")
MUSTER_TERM ("needs-report", "Nothing about the man has been reported to him")
MUSTER_TERM ("needs-payroll", "Only a regiment’s officers from Captain up, and generals with a post, handle the King’s money")
MUSTER_TERM ("not-on-trial", "That man does not come before him this month")
MUSTER_TERM ("own-cause", "Nobody judges a case in which he is the accuser or the accused")
MUSTER_TERM ("no-such-sentence", "That court cannot pass that sentence on him")
