/* SPDX-License-Identifier: MIT */

/* clang-format off */

#define THE_POST { "post", MUSTER_ARGUMENT_POST, N_("Post") }
#define THE_MAN { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") }
#define JUDGED .warn = muster_authority_dup_warning

MUSTER_ORDER (APPLY, "apply", BEFORE, N_("Apply for a post"), "4.2.3",
  { "apply for {post}", "apply (for|to be|as) [post of|position of] {post}" },
  { THE_POST }, .repeats = TRUE, JUDGED)

MUSTER_ORDER (APPLY_RANK, "apply-rank", BEFORE, N_("Apply for a rank in a regiment"), "4.2.3",
  { "apply for {rank} in the {unit}", "apply (for|to be|as) {rank} (in|with) {unit}",
    "apply to {unit} (as|for) {rank}" },
  { { "rank", MUSTER_ARGUMENT_RANK, N_("Rank") }, { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE, JUDGED)

MUSTER_ORDER (BUY_RANK, "buy-rank", BEFORE, N_("Buy the next rank"), "4.2.3",
  { "buy the next rank", "(buy|purchase) [my] (next rank|rank|promotion|commission)" },
  JUDGED)

MUSTER_ORDER (ASK_ASIDE, "ask-aside", BEFORE, N_("Ask an NPC to step aside"), "4.2.3.1",
  { "ask the {post} to step aside", "ask {post} to (step aside|step down|resign|retire)" },
  { THE_POST }, JUDGED)

MUSTER_ORDER (GIFT, "gift", BEFORE, N_("Give crowns to an NPC colonel"), "4.2.3",
  { "give {number} crowns to the colonel of the {unit}",
    "(give|offer) {number} [crowns] to colonel [of] {unit}",
    "(give|offer|bribe) colonel [of] {unit} [with] {number} [crowns]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .min = 1, .max = 99999 },
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  JUDGED)

MUSTER_ORDER (FAVOUR_CANDIDATE, "favour-candidate", BEFORE, N_("Use a favour on an application"), "4.2.3",
  { "use favour {number} to support {who}", USE_FAVOUR "to (support|back|recommend) {who}" },
  { FAVOUR_LEVEL, THE_MAN }, .repeats = TRUE)

MUSTER_ORDER (FAVOUR_UNSEAT, "favour-unseat", BEFORE, N_("Use a favour to make an NPC step aside"), "4.2.3.1",
  { "use favour {number} to unseat the {post}", USE_FAVOUR "to (unseat|oust|remove) {post}" },
  { FAVOUR_LEVEL, THE_POST }, .repeats = TRUE)

MUSTER_ORDER (FAVOUR_TRIAL, "favour-trial", BEFORE, N_("Use a favour on a court-martial"), "4.2.1",
  { "use favour {number} {word} {who} at his trial",
    USE_FAVOUR "{word} {who} (at|in) [his] (trial|court-martial)" },
  { FAVOUR_LEVEL, { "word", MUSTER_ARGUMENT_CHOICE, N_("Side"), .words = "for against" }, THE_MAN },
  .repeats = TRUE)

MUSTER_ORDER (EMBEZZLE, "embezzle", BEFORE, N_("Embezzle"), "4.4",
  { "embezzle {word}", "embezzlement {word}", "[commit] {word} embezzlement" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Scale"), .words = "petty serious brazen",
      .synonyms = "serious=seriously brazen=brazenly" } },
  JUDGED)

MUSTER_ORDER (RESIGN, "resign", BEFORE, N_("Resign from the army"), "4.2.3",
  { "resign from the army", "resign [my] commission", "(leave|quit) army", "resign" },
  JUDGED)

MUSTER_ORDER (RESIGN_POST, "resign-post", BEFORE, N_("Give up a command, staff post or office"), "4.3.1",
  { "resign my post", "(resign|give up) [my] (post|command|appointment|office)" },
  JUDGED)

MUSTER_ORDER (DECLINE_PROMOTION, "decline-promotion", BEFORE, N_("Decline promotion, and leave the army"), "4.2.3",
  { "decline promotion", "(decline|refuse) [any] [merit] promotion" })

MUSTER_ORDER (REMOVE_OFFICER, "remove-officer", COLONEL, N_("Remove an NPC officer"), "4.2.3.1",
  { "remove the {post}", "(remove|retire) {post}" },
  { THE_POST }, .repeats = TRUE, JUDGED)

MUSTER_ORDER (PROMOTE, "promote", COLONEL, N_("Promote a man"), "4.2.1",
  { "promote {who}", "promote {who} (one rank|to next rank)" },
  { THE_MAN }, .repeats = TRUE, JUDGED)

MUSTER_ORDER (REASSIGN, "reassign", COLONEL, N_("Move an officer to another post"), "4.2.1",
  { "move {who} to {post}", "(move|assign|reassign) {who} (to|as) [post of] {post}" },
  { THE_MAN, THE_POST }, .repeats = TRUE, JUDGED)

MUSTER_ORDER (PUNISH, "punish", COLONEL, N_("Punish a man"), "4.2.1",
  { "punish {who} with {number} weeks",
    "punish {who} [with] {number} [extra] (week|weeks) [[of] barracks duty]" },
  { THE_MAN, { "number", MUSTER_ARGUMENT_NUMBER, N_("Weeks of barracks duty"), .min = 1, .max = MUSTER_N_WEEKS } },
  .repeats = TRUE, JUDGED)

MUSTER_ORDER (CHARGE, "charge", COLONEL, N_("Charge a man"), "4.2.1",
  { "charge {who}", "charge {who} with {word}", "(court-martial|prosecute|charge) {who} [(with|for) {word}]" },
  { THE_MAN,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Offence"), TRUE, .words = "insubordination missed-duty embezzlement",
      .synonyms = "missed-duty=neglect|neglect-of-duty" } },
  .repeats = TRUE, JUDGED)

MUSTER_ORDER (OVERLOOK, "overlook", COLONEL, N_("Overlook a report"), "4.4",
  { "overlook the report on {who}", "(overlook|ignore|pardon) [report on|report about] {who}" },
  { THE_MAN }, .repeats = TRUE, JUDGED)

MUSTER_ORDER (APPOINT, "appoint", GENERAL, N_("Appoint an applicant"), "4.5.1",
  { "appoint {who} as {post}", "(appoint|name) {who} [as|to|to be] {post}" },
  { THE_MAN, THE_POST }, .repeats = TRUE, JUDGED)

#undef THE_POST
#undef THE_MAN
#undef JUDGED
