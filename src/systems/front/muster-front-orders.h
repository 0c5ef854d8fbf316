/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (SPYING)
MUSTER_PHASE (FIGHTING)

#define DEATH_ROLL "(death [die|roll|target|number] [roll|target]|DT) "
#define NO_HEROICS "(no (heroics|[reckless] bravery|RB|recklessness)|" DO_NOT " be (brave|reckless|hero))"

MUSTER_ORDER (OBJECTIVE, "objective", FRONT, N_("Objective"), "4.7.4",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "objective {word}",
    "[set] (objective|obj|aim|goal|priority) [is|to|for] {word}",
    ("[at front [I] [will]] ((go [all out]|try|aim|fight|push|play|look|out|in it) for|seek|(am|is) after|chase|want|concentrate on"
      "|focus on|get|win|earn) [much] {word} [in dispatches]"),
    "{word} (objective|obj|is (objective|aim|goal|priority|what I (am after|want)))",
    "(get mentioned [in dispatches]|(get|see) name (in|to) dispatches|mention in dispatches|MiD) {word=mention}",
    "(loot|plunder) {word=plunder}",
    "{?at-front} (promotion {word=promotion}|mention {word=mention})",
    "get promoted {word=promotion}" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Objective"),
      .words = "standard promotion mention plunder",
      .synonyms = "standard=normal|none promotion=promo mention=MiD|mention-in-dispatches plunder=loot" } })

MUSTER_ORDER (DEATH_DIE, "death-die", FRONT, N_("Set the death die"), "4.7.9",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "set death die to {number}",
    ("[set|put|leave|keep] " DEATH_ROLL "[to|at|of|on|is] {number} [+]"),
    ("(poltroon|be reckless|use (poltroonery|[reckless] bravery)) [as (much|far) as (needed|necessary|it takes)|if"
      " (needed|necessary)] to (get|bring|take) " DEATH_ROLL "[up|down] to {number}"),
    "{^death-die} use [reckless] bravery or poltroonery as (needed|necessary)",
    ("{^death-die} poltroon " IF " (I (have to|must)|necessary|needed|need be)") },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Death target"), .min = 2, .max = 12 } },
  .place = "death-target")

MUSTER_ORDER (BRAVERY, "bravery", FRONT, N_("Reckless bravery: lower the death target"), "4.7.9",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "reckless bravery {number}",
    ("[use|take|show|with|apply] (reckless bravery|bravery|reckless|recklessness|RB|be (reckless"
      "|recklessly brave|brave)) [of|by|at|level|modifier|to tune of] [+|−]{number} [point]"),
    "[use|take|show|with|apply] [+|−]{number} [(point|level) [of]] (reckless bravery|bravery|RB)",
    (DEATH_ROLL "[modifier|mod] [of] (−|minus|down [by]){number}"),
    ("(lower|reduce|drop) " DEATH_ROLL " by {number}"),
    ("[take|subtract] {number} (from|off) " DEATH_ROLL "[for [reckless] bravery]"),
    ("[take] (−|minus){number} (on|to) " DEATH_ROLL),
    ("{^bravery} [i e|ie|that is] (−|minus){number} (on|to) " DEATH_ROLL),
    ("(be (reckless|recklessly brave|brave)|reckless bravery) (−|minus){number} (on|to) " DEATH_ROLL),
    "[use|show] (reckless bravery|RB|be reckless) {number=1} {doubt}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("By how much"), .min = 1, .max = 10 } },
  .place = "death-target")

MUSTER_ORDER (POLTROONERY, "poltroonery", FRONT, N_("Poltroonery: raise the death target"), "4.7.8",
  ADVISED (muster_front_advise_poltroon), FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "poltroonery {number}",
    ("[" NO_HEROICS "] [use|take|with|apply|be|play] (poltroonery|poltroon|cowardice) [of|by|at|level|modifier|for]"
      " [+]{number} [point]"),
    "[use|take|with|apply] [+]{number} [(point|level) [of]] (poltroonery|poltroon)",
    (DEATH_ROLL "[modifier|mod] [of] (+|plus|up by){number}"),
    ("(raise|increase) " DEATH_ROLL " by {number}"),
    ("(add |+){number} (to|on) " DEATH_ROLL "[needed]"),
    ("{^poltroonery} [i e|ie|that is] +{number} (on|to) " DEATH_ROLL),
    "[use|be|play] (poltroonery|poltroon) [yes] {number=1} {doubt}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("By how much"), .min = 1, .max = 10 } },
  .place = "death-target")

MUSTER_ORDER (NO_BRAVERY, "no-heroics", FRONT, N_("No bravery: keep the death target"), "4.7.9",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "no heroics",
    ("(" NO_HEROICS "|nothing reckless|[with] neither [reckless] bravery) [(or|nor) (poltroonery|poltroon|cowardice)]"),
    ("(leave " DEATH_ROLL "(alone|as it is|unchanged)|no (modifier|change) to " DEATH_ROLL ")"),
    "([reckless] bravery|RB) (: (no|none)|0)" },
  .place = "death-target")

MUSTER_ORDER (NEVER_POLTROON, "never-poltroon", FRONT, N_("Never poltroon"), "4.7.9",
  ANYONE, FREE, HEEDED (NONE, muster_front_get_factors),
  { "never poltroon",
    (DO_NOT " [be|play] (poltroon|poltroonery|cowardice|coward|run away) [either]"),
    "(poltroonery|poltroon) : (no|none|never|0)" })

MUSTER_ORDER (SPY, "spy", FRONT, N_("Spy"), "4.7.2",
  JUDGE (muster_spying_judge, .refuse = muster_spying_refuse), FREE, PERFORMED (SPYING, muster_spying_do),
  { "spy",
    "((act|serve) as spy|volunteer (as|to) spy|[do] [actively] spy [actively] [on enemy])" })

MUSTER_ORDER (DECLINE_PROMOTION, "decline-promotion", BEFORE, N_("Decline promotion, and leave the army"), "4.2.3",
  ANYONE, FREE, HEEDED (NONE, muster_promotion_award),
  { "decline promotion",
    "(refuse|turn down) [any] [merit] promotion [if offered]" })

#undef DEATH_ROLL
#undef NO_HEROICS
