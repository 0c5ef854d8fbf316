/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Promotion by merit: fields of the sheet */
MUSTER_TERM ("intelligence", "Intelligence")
MUSTER_TERM ("wisdom", "Wisdom")
MUSTER_TERM ("charisma", "Charisma")
MUSTER_TERM ("strategy", "Strategy")
MUSTER_TERM ("alignment", "Alignment")
MUSTER_TERM ("knight", "Knight")
MUSTER_TERM ("sex-prejudice", "Prejudice of sex")
MUSTER_TERM ("race-prejudice", "Prejudice of race")
MUSTER_TERM ("status-bonus", "Charisma from status")
MUSTER_TERM ("status-score", "Status score")

MUSTER_TERM ("lawful-good", "Lawful good")
MUSTER_TERM ("neutral-good", "Neutral good")
MUSTER_TERM ("chaotic-good", "Chaotic good")
MUSTER_TERM ("lawful-neutral", "Lawful neutral")
MUSTER_TERM ("true-neutral", "Neutral")
MUSTER_TERM ("chaotic-neutral", "Chaotic neutral")
MUSTER_TERM ("lawful-evil", "Lawful evil")
MUSTER_TERM ("neutral-evil", "Neutral evil")
MUSTER_TERM ("chaotic-evil", "Chaotic evil")

/* Parts of the chance */
MUSTER_TERM ("merit-chance", "Chance")
MUSTER_TERM ("merit-base", "Base chance")
MUSTER_TERM ("merit-attributes", "Attributes")
MUSTER_TERM ("merit-limit", "Limit on the chance")

/* Outcomes and choices */
MUSTER_TERM ("holder-dies", "The holder dies")
MUSTER_TERM ("holder-retires", "The holder retires")
MUSTER_TERM ("holder-promoted", "The holder is promoted away")
MUSTER_TERM ("holder-disgraced", "The holder is removed in disgrace")
MUSTER_TERM ("holder-stays", "No vacancy")
MUSTER_TERM ("merit-found", "Found worthy")
MUSTER_TERM ("merit-wanting", "Passed over")
MUSTER_TERM ("spare-holder", "He keeps his post")
MUSTER_TERM ("remove-holder", "Let it stand")

/* Why a man is not considered */
MUSTER_TERM ("attributes-too-low", "His Intelligence, Wisdom and Charisma add up to too little")
MUSTER_TERM ("strategy-too-low", "His Strategy is too low")
MUSTER_TERM ("needs-front-service", "Only a man who has served at the front this season is made a general")
