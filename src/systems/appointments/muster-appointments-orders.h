/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (RESIGNATIONS)
MUSTER_PHASE (ARRANGEMENTS)
MUSTER_PHASE (APPLICATIONS)
MUSTER_PHASE (CHOICES)
MUSTER_PHASE (REQUESTS)

#define THE_POST { "post", MUSTER_ARGUMENT_POST, N_("Post") }
#define THE_MAN { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") }
#define APPLY_FOR "(try (for|to be|to become)|(apply|stand|put in|put (name|me|myself) (forward|down|in)|offer myself|have (go|punt|shot)|bid|application|be considered) (for|at|to be|as" \
  "|to become))"
#define WHEN_VACANT "[" IF_VACANT " [then] [I] [will|would like to|want to]]"
#define STEP_ASIDE "(step (aside|down)|stand (aside|down)|resign|retire|make (way|room) [for me])"
#define STAY_BEHIND "(stay|remain) (behind|in Paris|at home)"

MUSTER_ORDER (APPLY, "apply", BEFORE, N_("Apply for a post"), "4.2.3",
  JUDGE (muster_appointments_judge_application, .advise = muster_applications_advise), FREE,
  HEEDED (APPLICATIONS, muster_applications_resolve),
  { "apply for {post}",
    (WHEN_VACANT " (" APPLY_FOR
      "|seek|apply) [vacant] [(post|position|job|appointment|office|vacancy) (of|as|for)] {post} [post|position"
      "|job|vacancy|slot] [(of|in) (regiment|brigade)] [" IF_VACANT "]"),
    "{?post-label} {post}" },
  { THE_POST }, .repeats = TRUE)

MUSTER_ORDER (APPLY_RANK, "apply-rank", BEFORE, N_("Apply for a rank in a regiment"), "4.2.3",
  JUDGE (muster_appointments_judge_application, .advise = muster_applications_advise), FREE,
  HEEDED (APPLICATIONS, muster_applications_resolve),
  { "apply for {rank} in the {unit}",
    (WHEN_VACANT " (" APPLY_FOR "|buy [up to|way up to|in as]) [vacant] [(rank|post|commission|vacancy) (of|as|for)"
      "|promotion to] {rank} [rank|commission|vacancy|post|slot] [" IF_VACANT
      "] ((in|with|of|at) {unit}|[(in|of) regiment] {unit=@regiment}) [" IF_VACANT "]"),
    ("apply to {unit} (as|for) {rank} [" IF_VACANT "]"),
    (IF " there is {rank} [vacancy|post|slot] (going|vacant|free|open|available) ((in|with) {unit}"
      "|{unit=@regiment}) [and I can afford it] [then] [I] [will|would like to|want to] (buy|apply for|take) [it]") },
  { { "rank", MUSTER_ARGUMENT_RANK, N_("Rank") }, { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE)

MUSTER_ORDER (BUY_RANK, "buy-rank", BEFORE, N_("Buy the next rank"), "4.2.3",
  JUDGE (muster_appointments_judge_application, .advise = muster_applications_advise), FREE,
  HEEDED (APPLICATIONS, muster_applications_resolve),
  { "buy the next rank",
    (WHEN_VACANT " (buy|apply for) (next rank [up]|rank|promotion|commission|[way] up [rank]) [in regiment] ["
      IF_VACANT "]") })

MUSTER_ORDER (ASK_ASIDE, "ask-aside", BEFORE, N_("Ask an NPC to step aside"), "4.2.3.1",
  JUDGE (muster_appointments_judge_request), FREE, PERFORMED (REQUESTS, muster_vacancies_ask_aside),
  { "ask the {post} to step aside",
    ("(ask|request|persuade|invite|lean on|get) [NPC] {post} [NPC] to " STEP_ASIDE) },
  { THE_POST })

MUSTER_ORDER (GIFT, "gift", BEFORE, N_("Give crowns to an NPC colonel"), "4.2.3",
  JUDGE (muster_appointments_judge_gift), COST (muster_payment_get_cost), HEEDED (APPLICATIONS, muster_applications_resolve),
  { "give {number} crowns to the colonel of the {unit}",
    ("(give|offer|send|slip|gift [of]|pay) {number} [crown] [gift|bribe|sweetener] to (colonel"
      " [of] {unit}|{unit} colonel|colonel {unit=@regiment}) [to (help|support|sweeten) application [for {@rank}]"
        " [along]]"),
    ("(give|offer|bribe|slip|send|sweeten|grease) (colonel [of] {unit}|{unit} colonel"
      "|colonel {unit=@regiment}) [with] [(gift|bribe) of] {number} [crown] [gift|bribe|sweetener] [to (help"
      "|support|sweeten) application [for {@rank}] [along]]"),
    "({^apply-rank}|{^apply}) [with] {number} crown (to|for) colonel {unit=@regiment}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .min = 1, .max = 99999 },
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } })

MUSTER_ORDER (FAVOUR_CANDIDATE, "favour-candidate", BEFORE, N_("Use a favour on an application"), "4.2.3",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to support {who}",
    (USE_FAVOUR "(to (support|back|recommend|help)|in (support|favour) of|behind|for|on) {who} [application|bid|candidacy]"
      " [(for|as|get|become) {@post}]"),
    (USE_FAVOUR "(to (support|back|help|boost)|in support of|behind|for|on|towards) ((application|bid|candidacy)"
      " (for|as|to be)|[me] (get|become)) ({@post}|{@rank}|[divisional|brigade|regimental|army] (aide"
        "|adjutant)) {who=@self}"),
    (USE_FAVOUR "(on|for) {@post} (application|bid) {who=@self}"),
    ("({^apply}|{^apply-rank}|{^buy-rank}) " USE_FAVOUR ON_IT " {who=@self}") },
  { FAVOUR_LEVEL, THE_MAN }, .repeats = TRUE)

MUSTER_ORDER (FAVOUR_UNSEAT, "favour-unseat", BEFORE, N_("Use a favour to make an NPC step aside"), "4.2.3.1",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to unseat the {post}",
    (USE_FAVOUR " to ((unseat|oust|remove|get rid of|shift) {post}|(make|get|persuade|force) {post} [to] " STEP_ASIDE
      ")"),
    ("{^ask-aside} " USE_FAVOUR "(" ON_IT "|to (persuade|help persuade) him)") },
  { FAVOUR_LEVEL, THE_POST }, .repeats = TRUE)

MUSTER_ORDER (RESIGN, "resign", BEFORE, N_("Resign from the army"), "4.2.3",
  JUDGE (muster_appointments_judge_resignation), FREE, PERFORMED (RESIGNATIONS, muster_appointments_resign),
  { "resign from the army",
    "(resign [from]|leave|quit) (army|regiment|{@own-regiment})",
    "(resign|give up) [{@own-regiment}] commission [in (army|regiment|{@own-regiment})]",
    "resign {?alone}" })

MUSTER_ORDER (RESIGN_POST, "resign-post", BEFORE, N_("Give up a command, staff post or office"), "4.3.1",
  JUDGE (muster_appointments_judge_leaving_post), FREE, PERFORMED (RESIGNATIONS, muster_appointments_leave_post),
  { "resign my post",
    ("(resign [from]|give up|step down from|relinquish|quit) (post|command|appointment|office|position)"
      " [(as|of) {@post}]"),
    "(resign|step down|stand down) as {@post}" })

MUSTER_ORDER (REMOVE_OFFICER, "remove-officer", COLONEL, N_("Remove an NPC officer"), "4.2.3.1",
  JUDGE (muster_appointments_judge_removal), FREE, PERFORMED (ARRANGEMENTS, muster_appointments_remove),
  { "remove the {post}",
    "(remove|retire|dismiss|sack|get rid of) [NPC] {post}" },
  { THE_POST }, .repeats = TRUE)

MUSTER_ORDER (PROMOTE, "promote", COLONEL, N_("Promote a man"), "4.2.1",
  JUDGE (muster_appointments_judge_promotion), FREE, PERFORMED (ARRANGEMENTS, muster_appointments_promote),
  { "promote {who}",
    "promote {who} (one rank|to next rank|to {@rank})" },
  { THE_MAN }, .repeats = TRUE)

MUSTER_ORDER (PUT_IN_COMPANY, "put-in-company", COLONEL, N_("Put a man in a company"), "4.2.1",
  JUDGE (muster_companies_judge_placing), FREE, PERFORMED (ARRANGEMENTS, muster_companies_place),
  { "put {who} in {word} company",
    "(put|place|post|move|assign|transfer) {who} (in|into|to) ({word} (company|coy)|(company|coy) {word})" },
  { THE_MAN, { "word", MUSTER_ARGUMENT_CHOICE, N_("Company"), .words = "A B C D E F" } },
  .repeats = TRUE, .place = "company")
MUSTER_ORDER (GIVE_LEAVE, "give-leave", COLONEL, N_("Give a man leave to stay behind"), "4.6.4",
  JUDGE (muster_companies_judge_leave), FREE, PERFORMED (ARRANGEMENTS, muster_companies_set_leave),
  { "give {who} leave to stay behind",
    ("(give|grant) {who} (leave|permission) to " STAY_BEHIND),
    "(give|grant) ({who} leave|leave to {who})",
    ("(let|allow|permit) {who} [to] " STAY_BEHIND),
    "leave {who} (behind|in Paris|at home)",
    ("{who} (may|can|has (leave|permission) to) " STAY_BEHIND) },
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
  { "appoint {who} as {post}",
    ("(appoint|name|make|choose|take) {who} [as|to|to be|for] [vacant] [(post|position) of] {post}"
      " [" IF_HE_APPLIES "]") },
  { THE_MAN, THE_POST }, .repeats = TRUE)

#undef THE_POST
#undef THE_MAN
#undef APPLY_FOR
#undef WHEN_VACANT
#undef STEP_ASIDE
#undef STAY_BEHIND
