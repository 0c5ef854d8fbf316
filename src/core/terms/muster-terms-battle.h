/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Sides and outcomes */
MUSTER_TERM ("attacker", "Attacker")
MUSTER_TERM ("defender", "Defender")
MUSTER_TERM ("undecided", "Undecided")
MUSTER_TERM ("attacker-wins", "The attacker wins")
MUSTER_TERM ("defender-wins", "The defender wins")
MUSTER_TERM ("battle-drawn", "Drawn")

/* Fields */
MUSTER_TERM ("description", "Description")
MUSTER_TERM ("side", "Side")
MUSTER_TERM ("men", "Men")
MUSTER_TERM ("class", "Class")
MUSTER_TERM ("grade", "Morale grade")
MUSTER_TERM ("training", "Training")
MUSTER_TERM ("establishment", "Full strength")
MUSTER_TERM ("men-wanting", "Killed or taken")

/* Troops */
MUSTER_TERM ("LI", "Light infantry")
MUSTER_TERM ("MI", "Medium infantry")
MUSTER_TERM ("HI", "Heavy infantry")
MUSTER_TERM ("HAI", "Heavy armoured infantry")
MUSTER_TERM ("SHAI", "Super-heavy armoured infantry")
MUSTER_TERM ("LC", "Light cavalry")
MUSTER_TERM ("MC", "Medium cavalry")
MUSTER_TERM ("HC", "Heavy cavalry")
MUSTER_TERM ("AC", "Armoured cavalry")
MUSTER_TERM ("HAC", "Heavy armoured cavalry")
MUSTER_TERM ("SHAC", "Super-heavy armoured cavalry")
MUSTER_TERM ("grade-a", "Grade A")
MUSTER_TERM ("grade-b", "Grade B")
MUSTER_TERM ("grade-c", "Grade C")
MUSTER_TERM ("grade-d", "Grade D or worse")
MUSTER_TERM ("regular", "Regulars")
MUSTER_TERM ("semi-regular", "Semi-regulars")
MUSTER_TERM ("irregular", "Irregulars")

/* Losses */
MUSTER_TERM_IN ("men-dead", "men", "Dead")
MUSTER_TERM_IN ("men-wounded", "men", "Wounded")
MUSTER_TERM ("men-fit", "Scratched")
MUSTER_TERM ("men-invalid", "Invalids")
MUSTER_TERM ("men-prisoner", "Prisoners")

/* A battle left unfinished */
MUSTER_TERM ("finish-battle", "Let the computer finish it")
MUSTER_TERM ("keep-battle", "Let the battle stand")
MUSTER_TERM ("roll-instead", "Roll the Battle Result instead")
