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

/* A battle left unfinished */
MUSTER_TERM ("finish-battle", "Let the computer finish it")
MUSTER_TERM ("keep-battle", "Let the battle stand")
MUSTER_TERM ("roll-instead", "Roll the Battle Result instead")
