/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (PAYMENTS)
MUSTER_PHASE (DEALINGS)

#define APPLICANT { "who", MUSTER_ARGUMENT_CHARACTER, N_("Applicant"), TRUE }
#define AT_MOST "[[but] [only] (as|at|up to|no higher than) [rank of] {rank} [only|at most]]"
#define RECRUITS "(applicant|application|recruit|comer|newcomer)"
#define TO_REGIMENT "[(to [join]|in|for) (regiment|{@own-regiment})]"

MUSTER_ORDER (FAVOUR_JOINING, "favour-joining", BEFORE, N_("Use a favour on joining a regiment"), "4.2.2",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} on joining the {unit}",
    (USE_FAVOUR "(on|for|to|towards|when) [help|influence|support|back|smooth|ease] [me] [with] (join|(application"
      "|attempt|entry) (to|for) [join]|get [me] (in [to]|to)) {unit}"),
    (USE_FAVOUR "(on|for|to (help|support)) {unit} application"),
    ("{^join} " USE_FAVOUR ON_IT) },
  { FAVOUR_LEVEL,
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE)

MUSTER_ORDER (ADMIT, "admit", COLONEL, N_("Accept an applicant, or all"), "4.2.2",
  JUDGE (muster_admission_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (DEALINGS, muster_admission_seek),
  { "admit all applicants [as {rank}]",
    "admit {who} [as {rank}]",
    ("(admit|accept|take) (" ALL_OF " [player] " RECRUITS "|(anyone|everyone|anybody) (who|that) apply) " TO_REGIMENT
      " " AT_MOST),
    ("[" IF_HE_APPLIES "] (admit|accept|approve|take on) [applicant|application (of|from)] {who} [application] ["
      TO_REGIMENT " " AT_MOST "|" AT_MOST " " TO_REGIMENT "] [" IF_HE_APPLIES "]"),
    ("(let|allow) {who} (in|[to] join|to) [regiment|{@own-regiment}] " AT_MOST " [" IF_HE_APPLIES "]"),
    (IF " {who} apply [to join] " TO_REGIMENT " [then] [I] [will] ((admit|accept|take) him|let him in) " AT_MOST),
    "{^admit} he (may|can) (buy|have|join as) [up to] {rank}" },
  { APPLICANT, { "rank", MUSTER_ARGUMENT_RANK, N_("Highest rank"), TRUE } }, .repeats = TRUE, .place = "applicant")
MUSTER_ORDER (TURN_AWAY, "turn-away", COLONEL, N_("Refuse an applicant, or all"), "4.2.2",
  JUDGE (muster_admission_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (DEALINGS, muster_admission_seek),
  { "turn away all applicants",
    "turn away {who}",
    ("((turn (away|down)|refuse) " ALL_OF " [other]|(admit|accept|take) no|" DO_NOT " (admit|accept) [any]) " RECRUITS
      " " TO_REGIMENT),
    ("(turn (away|down)|refuse|blackball|" DO_NOT
      " admit) [applicant|[any] application (of|from)] {who} [application|entry"
        "|admission] " TO_REGIMENT " [" IF_HE_APPLIES
      "]"),
    ("(turn {who} (away|down)|" DO_NOT " let {who} (in|join|to) [regiment]) [" IF_HE_APPLIES "]"),
    (IF " {who} apply [to join] " TO_REGIMENT " [then] [I] [will] (refuse him|turn him (away|down))") },
  { APPLICANT }, .repeats = TRUE, .place = "applicant")
MUSTER_ORDER (WAIVE, "waive", COLONEL, N_("Pay for a man’s rank"), "4.2.2",
  JUDGE (muster_admission_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (DEALINGS, muster_commission_pay),
  { "waive the price for {who}",
    ("waive [price|cost|fee|purchase price] [of (rank|commission)] [for|of] {who} [rank|commission]"
      " [price|cost|fee]"),
    "pay for {who} (rank|commission)",
    "{^admit} waive (price|cost|fee) [of (rank|commission)]",
    "{^promote} waive (price|cost|fee) [of (rank|commission)]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("For whom") } }, .repeats = TRUE)

#undef APPLICANT
#undef AT_MOST
#undef RECRUITS
#undef TO_REGIMENT

#define HORSES { "number", MUSTER_ARGUMENT_NUMBER, N_("Horses"), TRUE, .min = 1, .max = 99, .is_count = TRUE, .is_times = TRUE }
#define COMPARISON "word", MUSTER_ARGUMENT_CHOICE, N_("Comparison"), .words = "reaches above below", \
  .synonyms = "reaches=at-least above=over|exceeds|more-than|greater-than|higher-than below=under|less-than" \
  "|fewer-than|lower-than"
#define COMPARED "({word}|>= {word=reaches}|> {word=above}|< {word=below})"
#define OR_MORE "(or (more|above|higher|better|over)|+) {word=reaches}"
#define I_AM "[I] [am] [still|by then|already] [" NOT "]"
#define HAS "I [still] (have [" NOT "] [got]|do " NOT " have)"
#define ANSWERED "(accepted|took|let|have (accepted|taken)|(did|would) " NOT " (accept|have|take)" \
  "|(refused|rejected|turned) {not}|said (yes|no {not})) [me] [in|down] [in week {@number}|last week]"
#define WEAPON_WORK "(practise|drill|exercise|fence|lesson|work)"

MUSTER_ORDER (BUY_HORSE, "buy-horse", BEFORE, N_("Buy horses"), "4.2.2.3",
  JUDGE (muster_horses_judge_purchase, .refuse = muster_horses_refuse_purchase), COST (muster_horses_get_cost),
  PERFORMED (DEALINGS, muster_horses_buy),
  { "buy a horse{?singular}",
    "buy {number} horses",
    ("(buy|get|pick up|invest in) [me|myself] ([another|2nd|3rd|spare|extra|replacement|additional"
      "|fresh] horse {?singular}|{number} [more|extra|spare|additional] horse|couple of [more] horse {number=2}"
      "|horse x {number}) [and [hire] groom|with groom] [for {…}]"),
    "horse x {number}",
    "({^apply-rank}|{^buy-rank}) ({number} [more|extra] horse|[another] horse {?singular})" },
  { HORSES })
MUSTER_ORDER (SELL_HORSE, "sell-horse", BEFORE, N_("Sell horses"), "4.2.2.3",
  JUDGE (muster_horses_judge_sale, .refuse = muster_horses_refuse_sale), FREE, PERFORMED (DEALINGS, muster_horses_sell),
  { "sell a horse{?singular}",
    "sell {number} horses",
    ("(sell [off]|get rid of) ([spare|extra|2nd] horse {?singular}|{number} [of] [spare] horse|both"
      " [of] horse {number=2}|horse x {number})") },
  { HORSES })
MUSTER_ORDER (PAY, "pay", BEFORE, N_("Pay another character"), NULL,
  JUDGE (muster_payment_judge, .refuse = muster_payment_refuse), COST (muster_payment_get_cost),
  PERFORMED (PAYMENTS, muster_payment_make),
  { "pay {who} {number} crowns",
    ("(pay|give|send|gift|hand|transfer|slip|bung) ({who} [gift of|sum of] {number} " CROWNS_WORD "|[over] {number} "
      CROWNS_WORD " [over|round] to {who}) [as gift|I owe him {?no-creditor}] [(for|from) {…}]"),
    ("(gift|payment) of {number} " CROWNS_WORD " to {who}"),
    "({number} crown to {who} (as gift|{doubt})|leave {number} crown with {who} as gift|gift : {number} [crown] [each] to {who})",
    "(pay|stump up|hand over|send [round|over]) {number} crown I (lost to|owe {?no-creditor}) {who} [(on|for|from) {…}]",
    "(pay|give|send) {who} {number} [crown] I (lost|owe {?no-creditor}) [to him|him] [(on|for|from|at) {…}]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("To whom") },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .min = 1, .max = 999999 } },
  .repeats = TRUE)
MUSTER_ORDER (FAVOUR_EXAM, "favour-exam", BEFORE, N_("Use a favour on the Academy’s exam"), "4.1.1",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} on the exam",
    (USE_FAVOUR "(on|for|at|in|to (pass|help with)) ([military] academy [exam|examination]|exam|examination) [roll]"),
    ("{^academy} " USE_FAVOUR ON_IT) },
  { FAVOUR_LEVEL },
  .repeats = TRUE)

MUSTER_ORDER (DUTY, "duty", WEEK, N_("Barracks duty"), "4.2.2.1",
  JUDGE (muster_duty_judge, .refuse = muster_duty_refuse), FREE, PERFORMED (WEEK, muster_duty_do),
  { "barracks duty",
    ("[do|attend [to]|see to|serve|fulfil|carry out|report for|on|back (to|on)] [1st|2nd|compulsory"
      "|required|extra] [barrack|regimental|guard|military] duty [(with|at|in|for) (regiment|barrack"
      "|{@own-regiment})|{@own-regiment}]"),
    ("[" GO_TO "|on|stay (in|at)] [regimental] barrack [(for|on|to do|do) [week of] [regimental] duty]"),
    "(drill|with regiment|(report to|serve with) regiment [for duty]|{@own-regiment} duty)",
    "({?in-week} RD|show face at barrack|[back] at barrack do duty|get [regimental] duty (done|out of way|over with))",
    "{?in-week} (parade ground|square bashing|[do] soldiering|regiment) [with (regiment|{@own-regiment})]" })
MUSTER_ORDER (JOIN, "join", WEEK, N_("Join a regiment"), "4.2.2",
  JUDGE (muster_joining_judge, .refuse = muster_joining_refuse, .advise = muster_joining_advise), FREE,
  PERFORMED (WEEK, muster_joining_apply, .changes_standing = TRUE),
  { "join {unit} [as {rank}]",
    ("(join [up with]|rejoin|try [for|luck with]|apply [to [join]|for (entry|admission) to|for]|application to"
      " [join]|ask to join|transfer to|enlist (in|with)|sign (up|on) (with|for|to)|seek (entry|admission) to|get"
      " (in [to]|to)) {unit} [(as|at|[and] buy [in as|in at|commission as|commission of]) [rank of] {rank} [rank"
      "|commission] [if accepted|" IF_VACANT "]] [" IF " (they will (have|take) me|accepted)]"),
    "(join|enlist|apply) as {rank} (in|with|to) {unit}",
    ("{^join} (resign from|leave) {@own-regiment} [only] " IF " (accepted|successful)"),
    ("{^join} [" IF " (accepted|successful|I (get in|am accepted)|they (take|accept|will have) me) [then] [I]"
      " [will]] (buy [in as|in at|up to|commission (as|of)]|as) [rank of] {rank} [rank|commission] [" IF_VACANT "]") },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") },
    { "rank", MUSTER_ARGUMENT_RANK, N_("Rank to buy"), TRUE } })
MUSTER_ORDER (PRACTISE, "practise", WEEK, N_("Practise"), "4.2.6",
  JUDGE (NULL, .refuse = muster_practice_refuse), COST (muster_practice_get_cost), PERFORMED (WEEK, muster_practice_do),
  { "practise",
    "practise {word}",
    ("[do] (practise|work|drill|fence|brush up|improve|sharpen [up]|hone) [hand|skill|fencing] [with|on|at|to"
      "|in] {word} [skill|work|play|technique|expertise] [(at|in) [regimental] (barrack|salle|fencing school|gym)]"),
    ("[do] [weapon|sword|fencing|regimental weapon] practise [[with] [regimental] (weapon|sword|swordplay|fencing)"
      "|[with] regimental weapon {word}|[with|on|in] [regimental] {word}]"),
    ("[do] {word} " WEAPON_WORK),
    "(fencing [lesson]|swordplay) [[with] {word}]",
    "(keep (wrist|hand|eye) in (with|at)|devote to) {word}",
    "practise with whatever regimental weapon is",
    "{?in-week} [with] {word} {?no-duel} [skill|work]",
    ("[" GO_TO "|hit] (gym|gymnasium|salle [darmes|d armes]|fencing (school|master|hall)|practise (yard|ground))"
      " [to|and|for] [more] [practise|work] [[with|on] {word} [practise]]"),
    (GO_TO " barrack [to|and] (practise|work) [with|on] {word}"),
    ("[" GO_TO "] barrack [for|to|and] ({word} practise|practise [with] {word})"),
    "{^practise} regimental weapon [so] [free]" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Weapon"), TRUE, .words = "rapier sabre cutlass", .synonyms = "sabre=saber" } })
MUSTER_ORDER (ACADEMY, "academy", WEEK, N_("Study at the Academy"), "4.1.1",
  JUDGE (muster_academy_judge, .refuse = muster_academy_refuse), COST (muster_academy_get_cost),
  PERFORMED (WEEK, muster_academy_study),
  { "academy",
    ("[" GO_TO "|study at|enrol (at|in)|(class|lesson|lecture) at|attend (class|lesson|lecture) at] [military|mil [.]]"
      " (academy|acad) [[to|and|for] (study|class|lesson|lecture) [[no .|no|number|#] {@number} [of {@number}]]]"),
    "study [at academy]",
    "{^academy} [and] [sit|take] [final|last|next|1st] (lesson [{@number} [of {@number}]]|exam|examination)" })
MUSTER_ORDER (REST, "rest", WEEK, N_("Rest"), NULL,
  ANYONE, FREE, PERFORMED (WEEK, muster_weeks_rest),
  { "rest",
    ("(do nothing|(stay|remain|rest|be) [at] home|(stay|rest) in bed|rest [up]|recuperate|convalesce"
      "|recover|heal [up]|take it easy|lie low|idle|week off|no action|stay in|at home|bed rest|(nurse"
      "|lick|heal|recover from) wound|sleep it off|[put] feet up|(take|keep) to bed) [and (rest|recover|recuperate|heal [up]|do nothing|(nurse"
      "|lick) wound)] [at home|in bed]") })
MUSTER_ORDER (OTHER, "other", WEEK, N_("Something else"), NULL,
  ANYONE, FREE, PERFORMED (WEEK, muster_other_do),
  { "other: {text}" },
  { { "text", MUSTER_ARGUMENT_TEXT, N_("What he does") } })

MUSTER_ORDER (IF_ACCEPTED, "if-accepted", CONDITION, N_("Accepted"), NULL,
  ANYONE, FREE, TESTED (muster_condition_accepted),
  { "accepted",
    "accepted in week {number}",
    ("([I] [am|was|have been|get|got] [" NOT
      "] (accepted|successful)|[I] [am|was|have been|got] (rejected|refused|turned down"
      "|unsuccessful) {not}|I (succeeded|succeed|made it)|I failed {not}) [in week {number}|last week]"),
    ("(no (joy|luck) {not}|(that|it|[week] {number}) (worked|succeeded|was successful|failed {not}|did " NOT " work))") },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Week"), TRUE, .min = 1, .max = MUSTER_N_WEEKS } }, .looks_back = TRUE)
MUSTER_ORDER (IF_ADMITTED, "if-admitted", CONDITION, N_("Admitted to a regiment or club"), NULL,
  ANYONE, FREE, TESTED (muster_condition_accepted),
  { "admitted",
    ("([I] [am|was|have been|get|got] [" NOT
      "] (admitted|accepted (to|by|in) regiment)|I (got|get|am|have got) in|I (did|do) " NOT
      " get in|I joined) [(to|by|in) regiment] [in week {@number}|last week]"),
    ("(they|regiment) " ANSWERED),
    "application (succeeded|was successful|failed {not})" },
  .looks_back = TRUE)
MUSTER_ORDER (IF_LOVED, "if-loved", CONDITION, N_("Accepted by a lady"), "Paris 7",
  ANYONE, FREE, TESTED (muster_condition_accepted),
  { "accepted by the lady",
    ("she " ANSWERED),
    "she (spurn|refuse|reject|turn) {not} me [down]",
    ("she is [" NOT "] mine"),
    "courting (worked|succeeded|was successful|failed {not})" },
  .looks_back = TRUE, .needs_society = TRUE)
MUSTER_ORDER (IF_RANK, "if-rank", CONDITION, N_("Rank"), NULL,
  ANYONE, FREE, TESTED (muster_condition_rank),
  { "rank is {rank}",
    "rank {word} {rank}",
    ("(rank [is] [" NOT "]|I am [still|by then] [" NOT "] [promoted to]|I have [already] [" NOT "] (made|been promoted to)) ([" COMPARED
      "] {rank}|{rank} " OR_MORE ")") },
  { { COMPARISON, .optional = TRUE }, { "rank", MUSTER_ARGUMENT_RANK, N_("Rank") } })
MUSTER_ORDER (IF_CASH, "if-cash", CONDITION, N_("Cash"), NULL,
  ANYONE, FREE, TESTED (muster_condition_cash),
  { "cash {word} {number}",
    ("((cash|money|purse|funds) [is|are] [still] [" NOT "]|" HAS "|there is) (" COMPARED
      " {number} [crown]|{number} [crown] " OR_MORE " [crown]) [left|in hand|in purse|by then|to spare|spare]"),
    (HAS " {number} [crown] {word=reaches} [left|in hand|in purse|by then]") },
  { { COMPARISON }, { "number", MUSTER_ARGUMENT_NUMBER, N_("Crowns"), .max = 999999 } })
MUSTER_ORDER (IF_SL, "if-sl", CONDITION, N_("Social level"), NULL,
  ANYONE, FREE, TESTED (muster_condition_sl),
  { "SL is {number}",
    "SL {word} {number}",
    ("((SL|social level) [is] [still] [" NOT "]|I am [still] [" NOT "] [at] SL) ([" COMPARED "] {number}|{number} "
      OR_MORE ")"),
    ("I (am [" NOT "] " COMPARED "|(have (reached|made|got to)|reach|make|made|reached|get to) {word=reaches}) SL {number}") },
  { { COMPARISON, .optional = TRUE }, { "number", MUSTER_ARGUMENT_NUMBER, N_("Level"), .min = 1, .max = 99 } })
MUSTER_ORDER (IF_WOUNDED, "if-wounded", CONDITION, N_("Wounded"), NULL,
  ANYONE, FREE, TESTED (muster_condition_wounded),
  { "wounded",
    (I_AM " [still] (wounded|hurt|injured|(fit|healthy|healed|recovered|unhurt|unwounded|well|fully (fit"
      "|healed|recovered)|[back] (at|to|on) full (endurance|strength|health)) {not}|(below|under) full (endurance|strength|health))"),
    ("I (have [" NOT "] (healed|recovered) {not}|(get|got|was|have been) (wounded|hurt|injured)|have taken [any] (damage|wound))") })
MUSTER_ORDER (IF_AT_FRONT, "if-at-front", CONDITION, N_("At the front"), NULL,
  ANYONE, FREE, TESTED (muster_condition_at_front),
  { "at the front",
    (I_AM " [still] (at front|on campaign|sent to front|[back] in Paris {not})"),
    ("(I|we|regiment) [do " NOT "] (go [to (front|war)]|march|(end up|find ourselves|am) at front|(am|get)"
      " [" NOT "] (sent|packed off|posted|mobilised|mobilized|called up) [off] [to (front|war)])") }, .implied_by = MUSTER_SECTION_FRONT)

#undef HORSES
#undef COMPARISON
#undef COMPARED
#undef OR_MORE
#undef I_AM
#undef HAS
#undef ANSWERED
#undef WEAPON_WORK
