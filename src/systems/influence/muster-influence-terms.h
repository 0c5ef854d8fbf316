/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Influence and its sides */
MUSTER_TERM ("influence", "Influence")
MUSTER_TERM ("for", "For")
MUSTER_TERM ("against", "Against")
MUSTER_TERM ("unmoved", "Unmoved")
MUSTER_TERM ("moved", "Persuaded")

/* Why an order comes to nothing */
MUSTER_TERM ("no-such-favour", "He has no favour of that level")
MUSTER_TERM ("no-pair-of-favours", "He has no two favours of that level to combine")
