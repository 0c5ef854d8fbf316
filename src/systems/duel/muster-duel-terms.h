/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* The affair */
MUSTER_TERM ("valid-cause", "A valid cause")
MUSTER_TERM ("imagined-cause", "An imagined insult")
MUSTER_TERM ("this-month", "This month")
MUSTER_TERM ("next-month", "Next month")
MUSTER_TERM ("enemies", "Regimental enemies")
MUSTER_TERM ("rivals", "Rivals for a lady")
MUSTER_TERM ("without", "Only those without cause")
MUSTER_TERM ("first", "First")
MUSTER_TERM ("second", "Second")
MUSTER_TERM ("third", "Third")
MUSTER_TERM ("fourth", "Fourth")
MUSTER_TERM ("last", "Last")

/* What comes of a round */
MUSTER_TERM ("challenger-attacks", "The challenger attacks")
MUSTER_TERM ("challenged-attacks", "The challenged man attacks")
MUSTER_TERM ("stand-off", "Stand-off")
MUSTER_TERM ("parry", "Parried")
MUSTER_TERM ("riposte", "Riposte")
MUSTER_TERM ("graze", "A graze")
MUSTER_TERM ("touch", "A hit")
MUSTER_TERM ("solid-hit", "A solid hit")
MUSTER_TERM ("deep-wound", "A deep wound")
MUSTER_TERM ("crippling-wound", "A crippling wound")

/* Why an order comes to nothing */
MUSTER_TERM ("challenges-himself", "He cannot challenge himself")
MUSTER_TERM ("past-challenging", "That man is past challenging")
MUSTER_TERM ("challenged-already", "He has challenged that man already")
MUSTER_TERM ("no-challenge", "He has no challenge from that man to answer")

/* What a forecast leaves to chance */
MUSTER_TERM ("chance-duel", "From a duel")
MUSTER_TERM ("chance-insult", "If no challenge passes in an open quarrel")
