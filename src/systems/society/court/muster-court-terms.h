/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Rolls and choices */
MUSTER_TERM ("sitting", "Holds the post")
MUSTER_TERM ("falls-short", "He falls short")
MUSTER_TERM ("is-acceptable", "He will do")
MUSTER_TERM ("justices-word", "The Minister of Justice")
MUSTER_TERM ("sentence-stands", "The sentence stands")
MUSTER_TERM ("sentence-commuted", "It is commuted")
MUSTER_TERM ("thanks-only", "Only thanks")
MUSTER_TERM ("ennobled", "He has the title")
MUSTER_TERM ("aid", "Aid")
MUSTER_TERM ("tax", "Tax")

/* Why an order comes to nothing */
MUSTER_TERM ("needs-chancellor", "Only the Chancellor aids or taxes commerce, in September")
MUSTER_TERM ("needs-justice", "Only the Minister of Justice speaks at a civil trial")
MUSTER_TERM ("needs-governor", "Only the City Military Governor doubles the watch")
MUSTER_TERM ("needs-commissioner", "Only the Commissioner of Public Safety makes arrests")
MUSTER_TERM ("needs-bench", "Only the Minister of State and the Judge Advocate General give verdicts")
MUSTER_TERM ("one-arrest", "The Commissioner has made his arrest for this season")
MUSTER_TERM ("beyond-arrest", "The man must be in Paris, and not be the Minister of State")
MUSTER_TERM ("arrested-already", "The man awaits trial already")
