/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Applications. */
MUSTER_TERM ("opened-vacancy", "Made the vacancy")
MUSTER_TERM ("same-regiment", "Serves in the regiment")
MUSTER_TERM ("most-senior", "Senior applicant of the regiment")
MUSTER_TERM ("gift", "Gift to the colonel")
MUSTER_TERM ("stays-on", "He stays")
MUSTER_TERM ("steps-aside", "He steps aside")
MUSTER_TERM ("leave-to-dice", "Leave it to the dice")
MUSTER_TERM ("refuse-all", "Refuse them all")
MUSTER_TERM ("grant-rank", "Let him buy it")
MUSTER_TERM ("withhold-rank", "Refuse him")
MUSTER_TERM ("keep-rank", "Keep the rank")
MUSTER_TERM ("revert", "Revert to his permanent rank")

/* Companies. */
MUSTER_TERM ("A", "A Company")
MUSTER_TERM ("B", "B Company")
MUSTER_TERM ("C", "C Company")
MUSTER_TERM ("D", "D Company")
MUSTER_TERM ("E", "E Company")
MUSTER_TERM ("F", "F Company")

/* Why an order comes to nothing. */
MUSTER_TERM ("post-taken", "The post is not vacant")
MUSTER_TERM ("post-by-gm", "The King alone fills the great offices")
MUSTER_TERM ("post-by-seniority", "A frontier regiment’s posts go by merit and seniority")
MUSTER_TERM ("post-his-own", "He holds that post already")
MUSTER_TERM ("post-too-high", "His rank is too low for the post")
MUSTER_TERM ("post-too-low", "His rank is too high for the post")
MUSTER_TERM ("post-no-step-up", "He already holds that rank, or a higher one, in the regiment")
MUSTER_TERM ("post-needs-sl", "His social level is too low for the rank")
MUSTER_TERM ("post-needs-ma", "His military ability is too low for the staff")
MUSTER_TERM ("post-needs-regiment", "An adjutant is one of the regiment’s own officers")
MUSTER_TERM ("post-civil", "A man in office must resign it before he takes a military post")
MUSTER_TERM ("needs-week", "A man in Paris spends a week on joining a regiment")
MUSTER_TERM ("no-leave-at-frontier", "A frontier regiment leaves nobody behind")
MUSTER_TERM ("has-no-leave", "The man has no leave")
MUSTER_TERM ("one-rank-a-month", "Nobody rises two ranks in one month")
MUSTER_TERM ("rank-not-for-sale", "His next rank can only be won in battle")
MUSTER_TERM ("needs-payer", "The man has not asked to buy the rank, and its price is not waived")
MUSTER_TERM ("needs-npc-holder", "Only an NPC in a regiment, or with society in an office, can be made to step aside")
MUSTER_TERM ("needs-npc-colonel", "That regiment’s colonel is a player’s character: ask him")
MUSTER_TERM ("needs-appointer", "The post is not in his gift")
MUSTER_TERM ("needs-application", "The man has not applied")
MUSTER_TERM ("needs-appointment", "He has no command, staff post or office to give up")
MUSTER_TERM ("needs-paris", "He must be in Paris to resign")
MUSTER_TERM ("awaits-trial", "He cannot resign while a charge or a report hangs over him")
MUSTER_TERM ("gift-beyond-means", "He has not the crowns for that gift")

/* In journals of format 1. */
MUSTER_TERM ("post-on-campaign", "He cannot leave his regiment while it is at the front")
