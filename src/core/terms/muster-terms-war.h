/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Fields */
MUSTER_TERM ("favours", "Favours")
MUSTER_TERM ("mistress", "Mistress")
MUSTER_TERM ("mistress-wealthy", "His mistress is wealthy")
MUSTER_TERM ("mistress-beautiful", "His mistress is beautiful")
MUSTER_TERM ("brigades-wanted", "Brigades for next season")
MUSTER_TERM ("forces-wanted", "Field forces for next season")

/* Influence and its sides */
MUSTER_TERM ("influence", "Influence")
MUSTER_TERM ("raise", "Raise")
MUSTER_TERM ("lower", "Lower")
MUSTER_TERM ("keep", "Keep")
MUSTER_TERM ("for", "For")
MUSTER_TERM ("against", "Against")
MUSTER_TERM ("unmoved", "Unmoved")
MUSTER_TERM ("moved", "Persuaded")

/* The plan */
MUSTER_TERM ("keep-plan", "Keep my plan")
MUSTER_TERM ("take-proposal", "Take the Field Marshal’s")
MUSTER_TERM ("announce", "Announce the plan")

/* The Frontier */
MUSTER_TERM ("demotion", "Accept a demotion")
MUSTER_TERM ("resignation", "Resign")
MUSTER_TERM ("rnhb-endurance", "His endurance is too low")
MUSTER_TERM ("rnhb-rapier", "He is not good enough with the rapier")
MUSTER_TERM ("rnhb-ma", "His military ability is too low")
MUSTER_TERM ("rnhb-honour", "An officer needs a mention, a medal or a promotion won in the field")
MUSTER_TERM ("not-frontier", "It is not a frontier regiment")
MUSTER_TERM ("already-serving", "He is at the front already")
MUSTER_TERM ("holds-office", "He holds a civil office")
MUSTER_TERM ("not-free", "He is a prisoner")
MUSTER_TERM ("not-at-frontier", "He is not at the Frontier")
MUSTER_TERM ("under-sentence", "His sentence there is not yet served")
MUSTER_TERM ("no-place-at-home", "No regiment of his has a place for his rank, so he must find one, accept a demotion or resign")

/* Captivity */
MUSTER_TERM ("bribe", "Bribe")
MUSTER_TERM ("no-plan", "No plan")
MUSTER_TERM ("plain-plan", "A plain plan")
MUSTER_TERM ("good-plan", "A good plan")
MUSTER_TERM ("failures", "Earlier failures")
MUSTER_TERM ("wealth", "Wealth")
MUSTER_TERM ("beauty", "Beauty")
MUSTER_TERM ("rescuers", "Size of the party")
MUSTER_TERM ("prisoners", "More than one prisoner")
MUSTER_TERM ("fails", "Fails")
MUSTER_TERM ("succeeds", "Succeeds")
MUSTER_TERM ("escapes", "Escapes")
MUSTER_TERM ("crushed", "It falls in on him")
MUSTER_TERM ("governors-office", "Comes up under the Governor")
MUSTER_TERM ("another-cell", "Comes up in the next cell")
MUSTER_TERM ("faithful", "She stays true")
MUSTER_TERM ("leaves-him", "She leaves him")
MUSTER_TERM ("leaves-paris", "She leaves Paris")
MUSTER_TERM ("intercepted", "Stopped by the guards")
MUSTER_TERM ("pursued", "Pursued afterwards")
MUSTER_TERM ("rescued", "Clean away")

/* Why an order about the war is set aside */
MUSTER_TERM ("needs-minister-of-state", "Only the Minister of State moves hostility, in the first month of a season")
MUSTER_TERM ("needs-minister-of-war", "Only the Minister of War changes the number of field forces, in the first month of a season")
MUSTER_TERM ("needs-force-commander", "Only the commander of a field force lists deployments, in the first two months of a season")
MUSTER_TERM ("needs-formation", "Only the commander of a formation volunteers it, in the second month of a season")
MUSTER_TERM ("needs-colonel-at-home", "Only a colonel volunteers his regiment, and only while it is not wanted in a brigade")
MUSTER_TERM ("needs-brigadier", "Only the commander of a brigade in a field force relieves or exchanges a regiment, and only one a month")
MUSTER_TERM ("needs-captive", "He is not a prisoner")
MUSTER_TERM ("one-attempt", "A prisoner makes one attempt a month")
MUSTER_TERM ("needs-mistress", "A seduction needs a mistress")
MUSTER_TERM ("needs-prisoner", "A rescue needs a rescuer in Paris and a prisoner to free")
