/* SPDX-License-Identifier: MIT */

/* clang-format off */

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

/* Why an order comes to nothing */
MUSTER_TERM ("needs-captive", "He is not a prisoner")
MUSTER_TERM ("one-attempt", "A prisoner makes one attempt a month")
MUSTER_TERM ("needs-mistress", "A seduction needs a mistress")
MUSTER_TERM ("needs-prisoner", "A rescue needs a rescuer in Paris and a prisoner to free")
