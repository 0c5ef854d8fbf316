/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (POWERS)
MUSTER_PHASE (ARRESTS)

#define THE_MAN { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") }
#define A_SIDE { "word", MUSTER_ARGUMENT_CHOICE, N_("Side"), .words = "for against" }
#define A_POLICY { "word", MUSTER_ARGUMENT_CHOICE, N_("Policy"), .words = "aid tax" }

MUSTER_ORDER (FAVOUR_OPPOSE, "favour-oppose", BEFORE, N_("Use a favour against an applicant for office"), "Paris 11",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to oppose {who}",
    (USE_FAVOUR "to (oppose|block) {who}"),
    (USE_FAVOUR "(against|to (stop|hinder)) {who} [application|bid] [(get|for|as|become) {@post} [job|post]]") },
  { FAVOUR_LEVEL, THE_MAN },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (FAVOUR_TITLE, "favour-title", BEFORE, N_("Use a favour on a title"), "Paris 10",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} {word} a title for {who}",
    (USE_FAVOUR "{word} (title (for|of) {who}|{who} title)") },
  { FAVOUR_LEVEL, A_SIDE, THE_MAN },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (FAVOUR_PARDON, "favour-pardon", BEFORE, N_("Use a favour on a pardon"), "Paris 12",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} {word} a pardon for {who}",
    (USE_FAVOUR "{word} (pardon (for|of) {who}|{who} pardon)") },
  { FAVOUR_LEVEL, A_SIDE, THE_MAN },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (FAVOUR_ARREST, "favour-arrest", BEFORE, N_("Use a favour to have a man arrested"), "Paris 12",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to have {who} arrested",
    (USE_FAVOUR "to (have {who} arrested|arrest {who}) [for treason]") },
  { FAVOUR_LEVEL, THE_MAN },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (FAVOUR_SPEECH, "favour-speech", BEFORE, N_("Use a favour on the Minister of Justice"), "Paris 11",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to have Justice speak {word} {who}",
    (USE_FAVOUR "to have [minister of] justice speak {word} {who}") },
  { FAVOUR_LEVEL, A_SIDE, THE_MAN },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (FAVOUR_COMMERCE, "favour-commerce", BEFORE, N_("Use a favour on the Chancellor"), "Paris 11",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to {word} commerce",
    (USE_FAVOUR "to [have chancellor] {word} commerce") },
  { FAVOUR_LEVEL, A_POLICY },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (FAVOUR_WATCH, "favour-watch", BEFORE, N_("Use a favour to have the watch doubled"), "Paris 11",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to double the watch",
    (USE_FAVOUR "to (double watch|have watch doubled)") },
  { FAVOUR_LEVEL },
  .repeats = TRUE, .needs_society = TRUE)

MUSTER_ORDER (ARREST, "arrest", GENERAL, N_("Arrest a man for treason"), "Paris 12",
  JUDGE (muster_civil_trials_judge_arrest), FREE, PERFORMED (ARRESTS, muster_civil_trials_arrest),
  { "arrest {who} for treason",
    "arrest {who}" },
  { THE_MAN },
  .needs_society = TRUE)
MUSTER_ORDER (ACQUIT, "acquit", GENERAL, N_("Acquit a man"), "Paris 12",
  JUDGE (muster_civil_trials_judge_verdict), FREE, HEEDED (POWERS, muster_civil_trials_resolve),
  { "acquit {who}",
    "find {who} (innocent|not guilty)" },
  { THE_MAN },
  .repeats = TRUE, .place = "verdict", .needs_society = TRUE)
MUSTER_ORDER (SENTENCE, "sentence", GENERAL, N_("Sentence a man"), "Paris 12",
  JUDGE (muster_civil_trials_judge_verdict), FREE, HEEDED (POWERS, muster_civil_trials_resolve),
  { "sentence {who} to {word}",
    "(sentence|condemn) {who} to [be|pay] {word}" },
  { THE_MAN,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Sentence"), .words = "fine exile death extra-barracks demote dismiss",
      .synonyms = "fine=fined exile=exiled death=executed demote=demotion|demoted dismiss=dismissal|dismissed"
        "|cashiered" } },
  .repeats = TRUE, .place = "verdict", .needs_society = TRUE)
MUSTER_ORDER (SPEAK, "speak", GENERAL, N_("Speak at a civil trial"), "Paris 11",
  JUDGE (muster_powers_judge_justice), FREE, HEEDED (POWERS, muster_powers_speak),
  { "speak {word} {who}",
    "speak {word} {who} at trial" },
  { A_SIDE, THE_MAN },
  .repeats = TRUE, .place = "speech", .needs_society = TRUE)
MUSTER_ORDER (SWAY_COMMERCE, "sway-commerce", GENERAL, N_("Aid or tax commerce"), "Paris 11",
  JUDGE (muster_powers_judge_chancellor), FREE, HEEDED (POWERS, muster_powers_sway_commerce),
  { "{word} commerce" },
  { A_POLICY },
  .needs_society = TRUE)
MUSTER_ORDER (DOUBLE_WATCH, "double-watch", GENERAL, N_("Double the watch"), "Paris 11",
  JUDGE (muster_powers_judge_governor), FREE, HEEDED (POWERS, muster_powers_set_watch),
  { "double the watch" },
  .needs_society = TRUE)

#undef THE_MAN
#undef A_SIDE
#undef A_POLICY
