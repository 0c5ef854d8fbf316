/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (RESIGNATIONS)
MUSTER_PHASE (ARRANGEMENTS)
MUSTER_PHASE (APPLICATIONS)
MUSTER_PHASE (CHOICES)
MUSTER_PHASE (REQUESTS)

#define THE_POST { "post", MUSTER_ARGUMENT_POST, N_("Post") }
#define THE_MAN { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") }
#define STAY_BEHIND "(stay|remain) (behind|in Paris|at home)"

MUSTER_ORDER (APPLY, "apply", BEFORE, N_("Apply for a post"), "4.2.3",
  JUDGE (muster_appointments_judge_application, .advise = muster_applications_advise), FREE,
  HEEDED (APPLICATIONS, muster_applications_resolve),
  { "apply for {post}", "(apply for|apply to be|apply as|stand for) [post of|position of] {post}" },
  { THE_POST }, .repeats = TRUE)

MUSTER_ORDER (APPLY_RANK, "apply-rank", BEFORE, N_("Apply for a rank in a regiment"), "4.2.3",
  JUDGE (muster_appointments_judge_application, .advise = muster_applications_advise), FREE,
  HEEDED (APPLICATIONS, muster_applications_resolve),
  { "apply for {rank} in the {unit}", "apply (for|to be|as) {rank} (in|with) {unit}",
    "apply to {unit} (as|for) {rank}" },
  { { "rank", MUSTER_ARGUMENT_RANK, N_("Rank") }, { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE)

MUSTER_ORDER (BUY_RANK, "buy-rank", BEFORE, N_("Buy the next rank"), "4.2.3",
  JUDGE (muster_appointments_judge_application, .advise = muster_applications_advise), FREE,
  HEEDED (APPLICATIONS, muster_applications_resolve),
  { "buy the next rank", "(buy|purchase) [my] (next rank|rank|promotion|commission)" })

MUSTER_ORDER (ASK_ASIDE, "ask-aside", BEFORE, N_("Ask an NPC to step aside"), "4.2.3.1",
  JUDGE (muster_appointments_judge_request), FREE, PERFORMED (REQUESTS, muster_vacancies_ask_aside),
  { "ask the {post} to step aside", "ask {post} to (step aside|step down|resign|retire)" },
  { THE_POST })

MUSTER_ORDER (GIFT, "gift", BEFORE, N_("Give crowns to an NPC colonel"), "4.2.3",
  JUDGE (muster_appointments_judge_gift), COST (muster_payment_get_cost), HEEDED (APPLICATIONS, muster_applications_resolve),
  { "give {number} crowns to the colonel of the {unit}",
    "(give|offer) {number} [crowns] to colonel [of] {unit}",
    "(give|offer|bribe) colonel [of] {unit} [with] {number} [crowns]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .min = 1, .max = 99999 },
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } })

MUSTER_ORDER (FAVOUR_CANDIDATE, "favour-candidate", BEFORE, N_("Use a favour on an application"), "4.2.3",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to support {who}", USE_FAVOUR "to (support|back|recommend) {who}" },
  { FAVOUR_LEVEL, THE_MAN }, .repeats = TRUE)

MUSTER_ORDER (FAVOUR_UNSEAT, "favour-unseat", BEFORE, N_("Use a favour to make an NPC step aside"), "4.2.3.1",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to unseat the {post}", USE_FAVOUR "to (unseat|oust|remove) {post}" },
  { FAVOUR_LEVEL, THE_POST }, .repeats = TRUE)

MUSTER_ORDER (RESIGN, "resign", BEFORE, N_("Resign from the army"), "4.2.3",
  JUDGE (muster_appointments_judge_resignation), FREE, PERFORMED (RESIGNATIONS, muster_appointments_resign),
  { "resign from the army", "resign [my] commission", "(leave|quit) army", "resign" })

MUSTER_ORDER (RESIGN_POST, "resign-post", BEFORE, N_("Give up a command, staff post or office"), "4.3.1",
  JUDGE (muster_appointments_judge_leaving_post), FREE, PERFORMED (RESIGNATIONS, muster_appointments_leave_post),
  { "resign my post", "(resign|give up) [my] (post|command|appointment|office)" })

MUSTER_ORDER (REMOVE_OFFICER, "remove-officer", COLONEL, N_("Remove an NPC officer"), "4.2.3.1",
  JUDGE (muster_appointments_judge_removal), FREE, PERFORMED (ARRANGEMENTS, muster_appointments_remove),
  { "remove the {post}", "(remove|retire) {post}" },
  { THE_POST }, .repeats = TRUE)

MUSTER_ORDER (PROMOTE, "promote", COLONEL, N_("Promote a man"), "4.2.1",
  JUDGE (muster_appointments_judge_promotion), FREE, PERFORMED (ARRANGEMENTS, muster_appointments_promote),
  { "promote {who}", "promote {who} (one rank|to next rank)" },
  { THE_MAN }, .repeats = TRUE)

MUSTER_ORDER (PUT_IN_COMPANY, "put-in-company", COLONEL, N_("Put a man in a company"), "4.2.1",
  JUDGE (muster_companies_judge_placing), FREE, PERFORMED (ARRANGEMENTS, muster_companies_place),
  { "put {who} in {word} company",
    "(put|place|post|move|assign|transfer) {who} (in|into|to) ({word} (company|coy)|(company|coy) {word})" },
  { THE_MAN, { "word", MUSTER_ARGUMENT_CHOICE, N_("Company"), .words = "A B C D E F" } },
  .repeats = TRUE, .place = "company")
MUSTER_ORDER (GIVE_LEAVE, "give-leave", COLONEL, N_("Give a man leave to stay behind"), "4.6.4",
  JUDGE (muster_companies_judge_leave), FREE, PERFORMED (ARRANGEMENTS, muster_companies_set_leave),
  { "give {who} leave to stay behind", "(give|grant) {who} (leave|permission) to " STAY_BEHIND,
    "(give|grant) ({who} leave|leave to {who})", "(let|allow|permit) {who} [to] " STAY_BEHIND,
    "leave {who} (behind|in Paris|at home)" },
  { THE_MAN }, .repeats = TRUE, .place = "leave")
MUSTER_ORDER (RECALL, "recall", COLONEL, N_("End a man’s leave"), "4.6.4",
  JUDGE (muster_companies_judge_leave), FREE, PERFORMED (ARRANGEMENTS, muster_companies_set_leave),
  { "recall {who} [from leave]", "(cancel|end|revoke) leave (of|for) {who}" },
  { THE_MAN }, .repeats = TRUE, .place = "leave")
MUSTER_ORDER (REASSIGN, "reassign", COLONEL, N_("Move an officer to another post"), "4.2.1",
  JUDGE (muster_appointments_judge_reassignment), FREE, PERFORMED (ARRANGEMENTS, muster_appointments_reassign),
  { "move {who} to {post}", "(move|assign|reassign) {who} (to|as) [post of] {post}" },
  { THE_MAN, THE_POST }, .repeats = TRUE)

MUSTER_ORDER (APPOINT, "appoint", GENERAL, N_("Appoint an applicant"), "4.5.1",
  JUDGE (muster_appointments_judge_choice), FREE, HEEDED (CHOICES, muster_applications_resolve),
  { "appoint {who} as {post}", "(appoint|name) {who} [as|to|to be] {post}" },
  { THE_MAN, THE_POST }, .repeats = TRUE)

#undef THE_POST
#undef THE_MAN
#undef STAY_BEHIND
