/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Fields */
MUSTER_TERM ("title", "Title")
MUSTER_TERM ("club", "Club")
MUSTER_TERM ("inheritance", "Inheritance to come")
MUSTER_TERM ("in-disgrace", "In disgrace")
MUSTER_TERM ("months-away", "Months still to serve in disgrace")
MUSTER_TERM ("title-failures", "Failed rolls for a title")
MUSTER_TERM ("lonely", "Months in a row without company")
MUSTER_TERM ("arms-blocks", "Blocks in arms")
MUSTER_TERM ("finance-blocks", "Blocks in finance")
MUSTER_TERM ("commerce-blocks", "Blocks in commerce")
MUSTER_TERM ("arms", "Arms")
MUSTER_TERM ("finance", "Finance")
MUSTER_TERM ("commerce", "Commerce")
MUSTER_TERM ("beautiful", "Beautiful")
MUSTER_TERM ("influential", "Influential")

/* Birth */
MUSTER_TERM ("commoner", "Commoner")
MUSTER_TERM ("gentleman", "Gentleman")
MUSTER_TERM ("noble", "Noble")
MUSTER_TERM ("first-son", "First son")
MUSTER_TERM ("second-son", "Second son")
MUSTER_TERM ("bastard", "Bastard")
MUSTER_TERM ("peasant", "Peasant")
MUSTER_TERM ("small-merchant", "Small merchant")
MUSTER_TERM ("merchant", "Merchant")
MUSTER_TERM ("wealthy-merchant", "Wealthy merchant")
MUSTER_TERM ("very-wealthy-merchant", "Very wealthy merchant")
MUSTER_TERM ("impoverished", "Impoverished")
MUSTER_TERM ("well-to-do", "Well-to-do")
MUSTER_TERM ("wealthy", "Wealthy")
MUSTER_TERM ("very-wealthy", "Very wealthy")

/* Titles above a Knight's */
MUSTER_TERM ("baron", "Baron")
MUSTER_TERM ("marquis", "Marquis")
MUSTER_TERM ("earl", "Earl")
MUSTER_TERM ("viscount", "Viscount")
MUSTER_TERM ("count", "Count")

/* Appointers */
MUSTER_TERM ("king", "The King")
MUSTER_TERM ("minister-of-state", "Minister of State")
MUSTER_TERM ("minister-of-war", "Minister of War")

/* Lasting wounds */
MUSTER_TERM ("lost-eye", "A lost eye")
MUSTER_TERM ("pierced-lung", "A pierced lung")
MUSTER_TERM ("stiff-arm", "A stiff arm")
MUSTER_TERM ("limp", "A limp")
MUSTER_TERM ("old-wound", "An old wound")
MUSTER_TERM ("heals-clean", "It heals clean")
MUSTER_TERM ("handsome-scar", "A handsome scar")

/* Verdicts of a civil trial */
MUSTER_TERM ("death", "Death")
MUSTER_TERM ("exile", "Exile")

/* Why an order comes to nothing */
MUSTER_TERM ("in-disgrace-now", "He is in disgrace")
MUSTER_TERM ("under-arrest", "He awaits a civil trial")
MUSTER_TERM ("office-not-sought", "That office takes no applications in this game")
MUSTER_TERM ("office-not-open", "That post is not to be filled this month")
MUSTER_TERM ("office-needs-rank", "He has neither the rank nor the title that the office needs")
MUSTER_TERM ("aide-needs-rank", "An aide must have exactly the rank that the post calls for")
MUSTER_TERM ("office-needs-sl", "His social level is too low for the post")
MUSTER_TERM ("office-in-his-gift", "He cannot appoint himself")
MUSTER_TERM ("office-missed", "He was refused that post too lately to ask again")
MUSTER_TERM ("office-won", "He has just won a higher post")
