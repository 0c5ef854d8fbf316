/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Fields */
MUSTER_TERM ("brigades-wanted", "Brigades for next season")
MUSTER_TERM ("forces-wanted", "Field forces for next season")

/* A minister's choices */
MUSTER_TERM ("raise", "Raise")
MUSTER_TERM ("lower", "Lower")
MUSTER_TERM ("keep", "Keep")

/* The plan */
MUSTER_TERM ("keep-plan", "Keep my plan")
MUSTER_TERM ("take-proposal", "Take the Field Marshal’s")
MUSTER_TERM ("announce", "Announce the plan")

/* A colonel's battalions */
MUSTER_TERM ("1st", "1st")
MUSTER_TERM ("2nd", "2nd")
MUSTER_TERM ("3rd", "3rd")

/* The Frontier */
MUSTER_TERM ("demotion", "Accept a demotion")
MUSTER_TERM ("resignation", "Resign")
MUSTER_TERM ("rnhb-endurance", "His endurance is too low")
MUSTER_TERM ("rnhb-rapier", "He is not good enough with the rapier")
MUSTER_TERM ("rnhb-ma", "His military ability is too low")
MUSTER_TERM ("rnhb-honour", "An officer needs a mention, a medal or a promotion won in the field")
MUSTER_TERM ("not-frontier", "It is not a frontier regiment")
MUSTER_TERM ("already-serving", "He is at the front already")
MUSTER_TERM ("not-at-frontier", "He is not at the Frontier")
MUSTER_TERM ("under-sentence", "His sentence there is not yet served")
MUSTER_TERM ("no-place-at-home", "No regiment of his has a place for his rank, so he must find one, accept a demotion or resign")

/* Why an order about the war is set aside */
MUSTER_TERM ("needs-minister-of-state", "Only the Minister of State moves hostility, in the first month of a season")
MUSTER_TERM ("needs-minister-of-war", "Only the Minister of War changes the number of field forces, in the first month of a season")
MUSTER_TERM ("needs-force-commander", "Only the commander of a field force lists deployments, in the first two months of a season")
MUSTER_TERM ("needs-formation", "Only the commander of a formation volunteers it, in the second month of a season")
MUSTER_TERM ("needs-colonel-at-home", "Only a colonel volunteers his regiment, and only while it is not wanted in a brigade")
MUSTER_TERM ("needs-brigadier", "Only the commander of a brigade in a field force relieves or exchanges a regiment, and only one a month")
MUSTER_TERM ("needs-marshal", "Only the Field Marshal draws up next season, in the second month of this one")
MUSTER_TERM ("needs-brigade", "Regiments go to brigades, and not to divisions or armies")
MUSTER_TERM ("no-such-force", "The field forces that are called for have no room for that formation, or not under that number")
MUSTER_TERM ("brigade-not-sent", "That brigade is in none of next season’s field forces")
MUSTER_TERM ("brigade-full", "That brigade has all the regiments that it can hold")
MUSTER_TERM ("regiment-placed", "An earlier order of his has disposed of that regiment")
MUSTER_TERM ("gm-plan-stands", "The GM has drawn up next season himself")
MUSTER_TERM ("no-campaign", "There is no campaign next season")
MUSTER_TERM ("brigade-stands", "A standing brigade keeps its own regiments, and they go only where it goes")
MUSTER_TERM ("no-such-unit", "The army has no such regiment or formation")
