/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (COMBINING)
MUSTER_PHASE (FAVOURS)

/* For the orders of every system that offer a favour. */
#define FAVOUR_LEVEL { "number", MUSTER_ARGUMENT_NUMBER, N_("Level of the favour"), .min = 1, .max = MUSTER_MAX_FAVOUR }
#define USE_FAVOUR "[use|spend|apply|call (in|on)|cash in|burn|play|put|throw [in]|chuck [in]|with] [mistress|{@lady}] " \
  "([1] favour [of] [level] {number}|level {number} [of] favour|{number} (level favour|influence)) [(of|from)" \
  " (mistress|{@lady})] "
#define ON_IT "[(on|for|at|behind|in (support|favour) of) (it|this|that|[this|that|above] application|roll|request)|to (help|support|back|boost|improve) [it" \
  "|me|things|application|chances|roll] [along|up]]"

MUSTER_ORDER (COMBINE_FAVOURS, "combine-favours", BEFORE, N_("Combine two favours"), "4.6.5",
  JUDGE (muster_influence_judge_combining, .refuse = muster_influence_refuse_combining), FREE,
  PERFORMED (COMBINING, muster_influence_combine),
  { "combine favours of level {number}",
    ("(combine|merge|trade in) [two|both|pair of] (favour [of] [level] {number}|level {number} [favour])"
      " [to [1] [level] {@number} [favour]]") },
  { FAVOUR_LEVEL }, .repeats = TRUE)
