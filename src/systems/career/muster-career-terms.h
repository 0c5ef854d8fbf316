/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Fields */
MUSTER_TERM ("lessons", "Lessons at the Academy")

/* Rolls and decisions */
MUSTER_TERM ("tell-player", "Tell only his player")
MUSTER_TERM ("tell-paris", "Print the story in the gazette")
MUSTER_TERM ("to-beat", "To beat")
MUSTER_TERM ("rejections", "Rejections this week")
MUSTER_TERM ("admitted", "Accepted")
MUSTER_TERM ("turned-away", "Rejected")
MUSTER_TERM ("admit", "Accept him")
MUSTER_TERM ("only-private", "Only as a Private")
MUSTER_TERM ("only-subaltern", "Only as a Subaltern")
MUSTER_TERM ("only-captain", "Only as a Captain")
MUSTER_TERM ("only-major", "Only as a Major")
MUSTER_TERM ("turn-away", "Refuse him")

/* Why an order comes to nothing */
MUSTER_TERM ("not-recruiting", "The regiment is taking no applicants")
MUSTER_TERM ("beneath-the-regiment", "His social level is too low for the regiment")
MUSTER_TERM ("beneath-the-rank", "His social level is too low for the rank")
MUSTER_TERM ("rank-not-sold", "That rank is not for sale")
MUSTER_TERM ("horses-beyond-him", "He cannot afford it with the horses that the rank needs")
MUSTER_TERM ("captain-at-most", "A civilian may buy no rank above Captain")
MUSTER_TERM ("one-step-a-month", "Nobody skips a rank, or gains two in a month")
MUSTER_TERM ("colonelcy-by-committee", "A colonelcy must be applied for")
MUSTER_TERM ("no-place-of-that-rank", "No post of that rank is vacant")
MUSTER_TERM ("post-not-open", "No such vacancy has been announced")
MUSTER_TERM ("post-contested", "The applicants for that post have been announced, and it will go to one of them")
MUSTER_TERM ("colonel-withholds", "His colonel does not allow it")
MUSTER_TERM ("on-its-roll", "He already belongs to it")
MUSTER_TERM ("list-ended", "His list has come down to his own regiment")
MUSTER_TERM ("just-joined", "He has already joined a regiment this month")
MUSTER_TERM ("general-staff", "A general joins no regiment")
MUSTER_TERM ("volunteers-only", "He must volunteer for it before the month")
MUSTER_TERM ("rejected-this-month", "It has already rejected him this month")
MUSTER_TERM ("must-aim-lower", "After a rejection, only regiments of lower standing will hear him that week")
MUSTER_TERM ("captains-and-above", "It admits only Captains and above")
MUSTER_TERM ("nothing-to-learn", "It has nothing more to teach him")
MUSTER_TERM ("behind-bars", "He is a prisoner")
MUSTER_TERM ("stables-full", "His stables will hold no more")
MUSTER_TERM ("too-few-horses", "He does not have so many")
MUSTER_TERM ("horses-needed", "He must keep the horses that his rank needs")
MUSTER_TERM ("no-such-payee", "He can pay only another player’s living character")
MUSTER_TERM ("needs-own-regiment", "Only the officer in charge of a regiment answers its applicants")

/* Conditions */
MUSTER_TERM ("reaches", "At least")
MUSTER_TERM ("above", "Above")
MUSTER_TERM ("below", "Below")
MUSTER_TERM ("at", "At or below")

/* What a forecast leaves to chance */
MUSTER_TERM ("chance-rank", "If he gets the rank")
MUSTER_TERM ("chance-other", "As the GM decides")
