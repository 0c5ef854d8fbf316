/* SPDX-License-Identifier: MIT */

/* clang-format off */

#define APPLICANT { "who", MUSTER_ARGUMENT_CHARACTER, N_("Applicant"), TRUE }

MUSTER_ORDER (FAVOUR_JOINING, "favour-joining", BEFORE, N_("Use a favour on joining a regiment"), "4.2.2",
  { "use favour {number} on joining the {unit}",
    "(use|spend) (favour|favor|influence) [of] [level] {number} (on joining|for joining|to join) {unit}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Level of the favour"), .min = 1, .max = MUSTER_MAX_FAVOUR },
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE)

MUSTER_ORDER (ADMIT, "admit", COLONEL, N_("Accept an applicant, or all"), "4.2.2",
  { "admit all applicants", "admit {who}", "(admit|accept) (all|any|every) (applicant|applicants|recruits|comers)",
    "(admit|accept) [applicant|application of|application from] {who} [into [my] regiment]" },
  { APPLICANT }, .repeats = TRUE, .place = "applicant", .warn = muster_paris_warn)
MUSTER_ORDER (TURN_AWAY, "turn-away", COLONEL, N_("Refuse an applicant, or all"), "4.2.2",
  { "turn away all applicants", "turn away {who}", "(turn away|refuse|reject) (all|any|every) (applicant|applicants|recruits|comers)",
    "(turn away|refuse|reject) [applicant|application of|application from] {who}" },
  { APPLICANT }, .repeats = TRUE, .place = "applicant", .warn = muster_paris_warn)
MUSTER_ORDER (WAIVE, "waive", COLONEL, N_("Pay for a man’s rank"), "4.2.2",
  { "waive the price for {who}", "waive [price|cost|fee] [of rank|of commission] [for|of] {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("For whom") } }, .repeats = TRUE, .warn = muster_paris_warn)

#undef APPLICANT
