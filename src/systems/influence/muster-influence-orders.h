/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (COMBINING)
MUSTER_PHASE (FAVOURS)

/* For the orders of every system that offer a favour. */
#define FAVOUR_LEVEL { "number", MUSTER_ARGUMENT_NUMBER, N_("Level of the favour"), .min = 1, .max = MUSTER_MAX_FAVOUR }
#define USE_FAVOUR "(use|spend) (favour|favor|influence) [of] [level] {number} "

MUSTER_ORDER (COMBINE_FAVOURS, "combine-favours", BEFORE, N_("Combine two favours"), "4.6.5",
  JUDGE (muster_influence_judge_combining, .refuse = muster_influence_refuse_combining), FREE,
  PERFORMED (COMBINING, muster_influence_combine),
  { "combine favours of level {number}",
    "combine [two|2] (favours|favors|influences) [of] [level] {number}",
    "combine [two] level {number} (favours|favors|influences)" },
  { FAVOUR_LEVEL }, .repeats = TRUE)
