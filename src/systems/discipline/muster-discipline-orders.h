/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (PUNISHMENTS)
MUSTER_PHASE (EMBEZZLEMENT)

#define THE_MAN { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") }

MUSTER_ORDER (FAVOUR_TRIAL, "favour-trial", BEFORE, N_("Use a favour on a court-martial"), "4.2.1",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} {word} {who} at his trial",
    (USE_FAVOUR "({word}|(to (help|support|save|defend)|on behalf of) {word=for}) {who} [at|in] (trial|court-martial)"),
    (USE_FAVOUR "(at|in|on|for) (trial|court-martial) {word=for} {who=@self}"),
    (USE_FAVOUR " to get {who} (off|acquitted) [at (trial|court-martial)] {word=for}") },
  { FAVOUR_LEVEL, { "word", MUSTER_ARGUMENT_CHOICE, N_("Side"), .words = "for against" }, THE_MAN },
  .repeats = TRUE)

MUSTER_ORDER (EMBEZZLE, "embezzle", BEFORE, N_("Embezzle"), "4.4",
  JUDGE (muster_embezzlement_judge), FREE, PERFORMED (EMBEZZLEMENT, muster_embezzlement_commit),
  { "embezzle {word}",
    ("(embezzlement|embezzle|skim|(cook|fiddle) [company|regimental] (books|payroll|accounts)) [bit] [on"
      "|at] {word} [sum|amount|scale|level|embezzlement] [only] [from [regimental|company] (funds|chest"
      "|payroll)]"),
    ("[commit|do] [bit of|spot of] {word} (embezzlement|embezzle) [(from|of) [regimental|company] (funds"
      "|chest|payroll)]"),
    "embezzle [from] [regimental|company] (funds|chest|payroll) {word}",
    ("(embezzle|skim) (bit|little|(modest|small) (sum|amount)|[at] (lowest|smallest) [level|scale]) [petty]"
      " [(from|of|off) [regimental|company] (funds|chest|payroll)] {word=petty}") },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Scale"), .words = "petty serious brazen",
      .synonyms = "serious=seriously brazen=brazenly" } })

MUSTER_ORDER (PUNISH, "punish", COLONEL, N_("Punish a man"), "4.2.1",
  JUDGE (muster_charges_judge_superior), FREE, PERFORMED (PUNISHMENTS, muster_charges_punish),
  { "punish {who} with {number} weeks",
    "punish {who} [with] {number} [extra] week [[of] [extra] [barrack] duty]",
    ("(give|award) {who} ({number}|{number=1}) (extra week [of] [barrack] duty|week [of] extra"
      " [barrack] duty) [for {…}]"),
    ("{who} (to do|get|is to do|will do) {number} [extra] week [of] [extra] [barrack] duty [as punishment" "|for {…}]") },
  { THE_MAN, { "number", MUSTER_ARGUMENT_NUMBER, N_("Weeks of barracks duty"), .min = 1, .max = MUSTER_N_WEEKS } },
  .repeats = TRUE)

MUSTER_ORDER (CHARGE, "charge", COLONEL, N_("Charge a man"), "4.2.1",
  JUDGE (muster_charges_judge_accuser), FREE, PERFORMED (PUNISHMENTS, muster_charges_bring),
  { "charge {who}",
    "charge {who} with {word}",
    "(court-martial|prosecute|charge|(bring|press) charge against) {who} [(with|for) {word}]",
    "have {who} (court-martialled|court-martialed|charged) [(with|for) {word}]",
    ("(court-martial|charge|have) {who} [court-martialled|charged] for (skip|miss|neglect"
      "|shirk) duty {word=missed-duty}") },
  { THE_MAN,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Offence"), TRUE, .words = "insubordination missed-duty embezzlement",
      .synonyms = "missed-duty=neglect|neglect-of-duty" } },
  .repeats = TRUE)

MUSTER_ORDER (OVERLOOK, "overlook", COLONEL, N_("Overlook a report"), "4.4",
  JUDGE (muster_charges_judge_report), FREE, PERFORMED (PUNISHMENTS, muster_charges_overlook),
  { "overlook the report on {who}", "(overlook|ignore|pardon) [report on|report about] {who}" },
  { THE_MAN }, .repeats = TRUE)

#undef THE_MAN
