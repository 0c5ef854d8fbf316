/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (CHALLENGES)
MUSTER_PHASE (STANDING_CHALLENGES)
MUSTER_PHASE (REPLIES)
MUSTER_PHASE (DUELLING)

#define DATE "[in|for|on] (week {number}|{number} week) [of]|{word}"
#define AGAINST "((against|vs|v) ({who} [only]|(anyone|everyone|all) [else|others])|(anyone|everyone) else|all others)"
#define ONLY_AGAINST { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent"), TRUE }
#define AND_SPLIT "[[at|split|with] {other-word}]"
#define YIELD "(surrender|{?in-duels} (quit|abandon)|give (up|in)|throw in (towel|sponge)|cry (uncle|quarter)|call it (day|quits)|(ask|beg) for (quarter|mercy))"
#define GIVE_UP "[" AGAINST " [I] [will]] [offer [to]] " YIELD " [for me|to {who}|" AGAINST "] [threshold|level|point]"
#define ONCE_AT "[only] [[if|when|once|on|as soon as] [I|endurance] [am|have [only]] [drop|fall|get|go|reach|reduced] [down]] {?what-is-left} [to]"
#define LOST_SHARE "(half {number=50}|(2 [-] thirds|2 / 3) {number=33}|(3 [-] quarters|3 / 4) {number=25}|(3rd|1 3rd|1 / 3) {number=67}" \
  "|([1] quarter|1 / 4) {number=75}) [of] [endurance]"
#define OF_ENDURANCE "[[of] [full|starting|total|max] endurance] [left|remaining]"
#define HIS_SURRENDER "[any|all|opponent|their|{who}] (surrender|offer (of|to) surrender) [(from|of|by) ({who}|(anyone|everyone|everybody|anybody|all)" \
  " [else]|opponent)|" AGAINST "] [offered|(if|when|whenever) ([it is] offered|(he|they) offer [it]|asked)]"
#define THEY_YIELD "(if|when|should|in [unlikely] event [that]) (he|they|opponent|anyone|other (man|chap|fellow|guy)) ([offer [to]|try to" \
  "|want to] " YIELD ") [1st]"
#define INJURED "[I] [am] [still] (injured|(under|below|<|at less than) (half|50 %) [of] [endurance])"
#define ON_SIGHT "[(that|whom) I meet|I (meet|see|(run|bump) to|come across|encounter)|(if|when) (met|we meet|I meet (them|him" \
  "|1|any))|on sight|met|encountered]"
#define IF_CHALLENGED_BY "(" IF "|when) {who} (challenge [me]|call me out) [then] [I] [will]"

MUSTER_ORDER (CHALLENGE, "challenge", DUELS, N_("Challenge"), "4.2.5",
  JUDGE (muster_challenge_judge, .refuse = muster_challenge_refuse, .advise = muster_duellist_advise_injured), FREE,
  PERFORMED (CHALLENGES, muster_challenge_make),
  { "challenge {who} [in week {number}] [{word}] [because {text}]",
    ("((challenge|chall|call out|(issue|send) challenge to|demand satisfaction (from|of)) {who}"
      "|call {who} out) [to duel|" DATE "]* [(because|for|since|over|(cause|reason) [is]) {text}|: {?deed} {text}]"),
    "{^challenge} [he is|as] (regimental enemy|enemy regiment)",
    ("{^challenge} (" DATE "|(because|cause|reason) {text})"),
    ("(fight|duel) [with] {who} [" DATE "] {doubt}"),
    "{^challenge} [with] no [real] cause" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Week"), TRUE, .min = 1, .max = MUSTER_N_WEEKS, .is_week = TRUE },
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Month"), TRUE, .words = "this-month next-month" },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Cause"), TRUE, .is_public = TRUE } },
  .repeats = TRUE)

MUSTER_ORDER (CHALLENGE_WITH_CAUSE, "challenge-with-cause", DUELS, N_("Challenge whenever he has cause"), "Paris 13",
  ANYONE, FREE, PERFORMED (STANDING_CHALLENGES, muster_challenge_all_offenders),
  { "challenge whenever I have cause",
    "challenge men of the {unit} whenever I have cause",
    "challenge my {word} [in the {unit}] whenever I have cause",
    ("[always] (challenge|call out) (" ALL_OF " [(member|man|men|officer) of] {unit} [men|types|officer]"
      "|[men of] {unit}) " ON_SIGHT),
    ("[always] (challenge|call out) [" ALL_OF "] (regimental enemy|[(member|man|men) of] enemy regiment) "
      ON_SIGHT " {word=enemies}"),
    ("[always] (challenge|call out) [:] ((anyone|anybody|any man|whoever) [who|that|caught|found|I catch] [try to] (court|woo"
      "|steal|visit) (mistress|{@own-lady})|[" ALL_OF "] rival) {word=rivals}"),
    (IF " (anyone|anybody|someone) [else] [try to] (court|woo|steal|visit|come sniffing (round|around)) (mistress|{@own-lady}) [then] [I] [will|want to]"
      " (challenge (him|them)|call (him|them) out) {word=rivals}"),
    ("[always] [issue] challenge [anyone|everyone|all] (whenever|when|if|wherever|where) (I have"
      "|there is" "|given) cause"),
    ("[always] (challenge|call out) (anyone|anybody|everyone|all|any man|whoever) (I have cause (against"
      "|with)|[who|that] give [me] cause|with cause|against whom I have cause)") },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Only men of"), TRUE },
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Only his"), TRUE, .words = "enemies rivals" } },
  .repeats = TRUE)
MUSTER_ORDER (DUEL_GROUND, "duel-ground", DUELS, N_("Place of a challenge"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_challenge_make),
  { "meet {who} at {text}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Meeting place"), .is_public = TRUE } },
  .repeats = TRUE)

MUSTER_ORDER (ACCEPT_CHALLENGE, "accept-challenge", DUELS, N_("Accept a challenge"), "4.2.5",
  JUDGE (muster_reply_judge, .refuse = muster_reply_refuse, .advise = muster_duellist_advise_injured), FREE,
  HEEDED (REPLIES, muster_reply_get),
  { "accept the challenge of {who}",
    "accept [challenge|duel] [of|from|with|by] {who} [challenge|duel] [this month|(for|in) week {@number}|(from|of) last month]",
    "yes to {who} (challenge|duel)",
    (IF_CHALLENGED_BY " (accept|fight [him]|(turn|show) up)"),
    "(take up|answer) {who} challenge",
    "{who} challenge [is] (accepted|accept)",
    "(fight|duel) [with] {who} {doubt}",
    "(meet|fight|duel) {who} (in|for) week {@number} as (agreed|arranged)" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Challenger") } },
  .repeats = TRUE, .place = "answer")

MUSTER_ORDER (REFUSE_CHALLENGE, "refuse-challenge", DUELS, N_("Refuse to fight"), "4.2.5",
  JUDGE (muster_reply_judge, .refuse = muster_reply_refuse), FREE, HEEDED (REPLIES, muster_reply_get),
  { "refuse to fight {who}",
    ("(refuse|turn down|" DO_NOT
      " accept) [any] [challenge|duel|rematch|to (duel|fight|meet)] [of|from|with|by] {who} [challenge|duel]"
      " [on (grounds|account) of (injury|wound)|[and] take (sp|status) (hit|loss)]"),
    "(withdraw|drop|retract) challenge (to|of|against) {who}",
    (IF_CHALLENGED_BY " refuse"),
    ("(" DO_NOT " (fight|duel) {who}|({?in-duels}|{^refuse-challenge}) turn {who} down)"),
    "{who} challenge [is] (refused|declined|refuse)" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") } },
  .repeats = TRUE, .place = "answer")

MUSTER_ORDER (ACCEPT_CHALLENGES, "accept-challenges", DUELS, N_("Accept all challenges"), "4.2.5",
  ADVISED (muster_duellist_advise_injured), FREE, HEEDED (REPLIES, muster_reply_get),
  { "accept all challenges",
    ("[always] accept [" ALL_OF "] [other] (challenge|duel) [from anyone|that come [way]] [this month] [unless "
      INJURED "|if I am (above|over|at) half [endurance] [or (more|better|above)]]"),
    ("(" IF " [I am] challenged [I] [will] (accept|fight)|" IF " (anyone|anybody|someone) challenge me [I] [will] (accept"
      "|fight|(turn|show) up)|fight all comers)"),
    "(fight|meet|take on) (anyone|anybody|whoever|any (man|gentleman)) [who|that] [care to] (challenge [me]|call me out)",
    "challenges : accept [all]",
    "{?in-duels} accept (all|any|everything|{?alone})" },
  .place = "answer-to-all")

MUSTER_ORDER (REFUSE_CHALLENGES, "refuse-challenges", DUELS, N_("Refuse all challenges"), "4.2.5",
  ANYONE, FREE, HEEDED (REPLIES, muster_reply_get),
  { "refuse all challenges",
    ("(refuse|turn down|say no to|" DO_NOT " accept) (" ALL_OF " [other] (challenge|duel)|challenges|duels)"),
    (DO_NOT " (want|wish) to (fight [any] duel|duel) [yet]"),
    "(accept no (challenges|duels)|no duels {doubt})",
    "refuse all challenges {word} cause",
    ("(refuse|turn down|" DO_NOT " accept) [" ALL_OF "] (challenge|duel) [made] (without|with no|that have no|(if|where"
      "|when) (there is|he has|they have) no|unless (there is|he has|they have)) [good|just|due|proper|valid] cause"
      " {word=without}"),
    ("[only] accept [" ALL_OF "] (challenge|duel) [only] (with|(if|where|when) (there is|he has|they have)) [good|just"
      "|due|proper|valid] cause [only] {word=without}"),
    ("((refuse|turn down|" DO_NOT " accept) [" ALL_OF "] (challenge|duel)|{?in-duels} refuse|" DO_NOT
      " (fight|duel)) (if|when|while) " INJURED " {?no-standing} {nothing}"),
    "challenges : refuse [all]",
    "{?in-duels} refuse (all|any|everything)" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Cause"), TRUE, .words = "without" } },
  .place = "answer-to-all")

MUSTER_ORDER (FIGHT_WITH, "fight-with", DUELS, N_("Weapon and split"), "4.2.6",
  ADVISED (muster_duellist_advise_split), FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "fight with {word} [{other-word}] [against {who}]",
    "fight with my usual weapon [{other-word}] [against {who}]",
    ("[" AGAINST " [I] [will]] [always] (fight|duel|use|stick with|bring|{?in-duels} take|blade :|[duelling|duel|preferred] weapon [of choice] [is]) [with"
      "|using] {word} [[at|split|with] {other-word}|" AGAINST "|(in|for) [all|any] duel|if I (get|have) choice]*"),
    ("(fight|duel) {who} (with|using) {word} " AND_SPLIT),
    ("[" AGAINST "] {word} [at|split] {other-word} [" AGAINST "]"),
    ("(" AGAINST " {word}|{word} (" AGAINST "|(in|for) [all|any] duel)|{?in-duels} {word}|{word} {?plural} {?outside-weeks})"),
    ("[" AGAINST "] [split [expertise]|expertise [to be] [divided|split]|put|(attack|att) / (defence|def) :|fight [at|with]"
      "|[all out] attack] {other-word} [split|(attack|att) [/] (defence|def|d)] [[with] {word}] [" AGAINST "]"),
    "{^fight-with} [split [expertise]|put|with|say] {other-word} [split|(attack|att) [/] (defence|def|d)]",
    ("({^challenge}|{^accept-challenge}) [with|weapon|use|fight with] {word} " AND_SPLIT) },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Weapon"), TRUE, .words = "rapier sabre cutlass",
      .synonyms = "rapier=rapiers sabre=saber|sabres cutlass=cutlasses" },
    { "other-word", MUSTER_ARGUMENT_SPLIT, N_("Attack/defence"), TRUE, .min = 0, .max = 99 },
    ONLY_AGAINST },
  .repeats = TRUE, .place = "weapon", .comes_in_parts = TRUE)

MUSTER_ORDER (SURRENDER, "surrender", DUELS, N_("When to surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "surrender below {number}% [against {who}]",
    (GIVE_UP " " ONCE_AT " [below|under|at|less than|<] ({number} (%|per cent)|(half|1 / 2) {number=50}|([1] quarter"
      "|1 / 4) {number=25}|(3rd|1 3rd|1 / 3) {number=33}|(2 [-] thirds|2 / 3) {number=67}|(3 [-] quarters|3 / 4) {number=75}) " OF_ENDURANCE
      " [or (less|below)|strength]"),
    ("fight [on] (until|till) [I am] [down to|at|below|under] ({number} %|half {number=50}) " OF_ENDURANCE),
    ("{^surrender} " AGAINST),
    (GIVE_UP " (if|when|once|after|on) [I] [have] (lost|lose) " LOST_SHARE),
    ("fight [on] (until|till) I have lost " LOST_SHARE),
    (GIVE_UP " " ONCE_AT " [below|under|at|<] {number} {doubt}") },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Percentage of endurance"), .min = 1, .max = 100 }, ONLY_AGAINST },
  .repeats = TRUE, .place = "surrender")

MUSTER_ORDER (SURRENDER_POINTS, "surrender-points", DUELS, N_("Surrender at a number of points"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "surrender {word} {number} points [against {who}]",
    "fight [on] (until|till) [I am] (down to|at) {word=at} {number} (point|endurance) [left]",
    ("({^surrender-points} " AGAINST "|surrender : {word=at} {number} (point|endurance))"),
    (GIVE_UP " " ONCE_AT " ({word}|< {word=below}|less than {word=below}|(at|to|reach|hit) {word=at}) {number} (point"
      " [of endurance]|endurance [point]) [left|remaining]"),
    (GIVE_UP " [if|when|once] endurance [is|drop|fall|get|go] ({word}|< {word=below}|less than {word=below}|(to"
      "|reach|hit) {word=at}) {number} [point]"),
    (GIVE_UP " " ONCE_AT " ({word}|< {word=below}|{word=at}) {number} {doubt}"),
    (GIVE_UP " " ONCE_AT " [at] {number} (point|endurance) or (less|below|fewer) {word=at}") },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Comparison"), .words = "below at", .synonyms = "below=under" },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Points of endurance"), .min = 1, .max = 999 }, ONLY_AGAINST },
  .repeats = TRUE, .place = "surrender")

MUSTER_ORDER (SURRENDER_WHEN_HIT, "surrender-when-hit", DUELS, N_("Surrender when hit"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "surrender at first blood [against {who}]",
    (GIVE_UP " ([at|after|on] (first|1) (blood|hit|wound|scratch|touch)|(if|when|once|as soon as) [I] [am|get|have been] (hit"
      "|cut|scratched|touched|blooded)|as soon as I am (hurt|wounded)|at first (opportunity|chance) {doubt})"),
    "({?in-duels} [[fight] to|stop at] first blood [only]|first blood only)",
    ("{^surrender-when-hit} " AGAINST),
    "surrender after losing {number} points [against {who}]",
    (GIVE_UP " (after|once|when|if) [I] [have] (lose|lost|take|taken|suffer|suffered) {number} (point [of (damage"
      "|endurance)]|damage|endurance [point]) [or more]") },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Points lost"), TRUE, .min = 1, .max = 999 }, ONLY_AGAINST },
  .repeats = TRUE, .place = "surrender")

MUSTER_ORDER (NEVER_SURRENDER, "never-surrender", DUELS, N_("Never surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "never surrender [against {who}]",
    ("[" AGAINST " [I] [will]] " DO_NOT " [ever] " YIELD " [to {who}|" AGAINST "]"),
    ("[" AGAINST "] [fight [on|{who}]] to death [" AGAINST "]"),
    "no (surrender|quarter) (given|offered|asked) {?before-or}",
    "surrender : (never|no)" },
  { ONLY_AGAINST },
  .repeats = TRUE, .place = "surrender")

MUSTER_ORDER (GIVE_QUARTER, "accept-surrender", DUELS, N_("Accept a surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "accept surrender [against {who}]",
    ("[always] (accept|acc) [always] " HIS_SURRENDER " [yes]"),
    "([always] (give|grant|offer) quarter|(others|opponent|anyone else) (may|can) surrender [if they (wish|want|like)])",
    "(show mercy|spare (him|opponent) [if he surrender])",
    (THEY_YIELD " [then] [I] [will] (accept [it]|(spare|let) (him|them))"),
    ("(spare|" DO_NOT " kill) (anyone|any (man|wretch)|opponent|man|those) (who|that) (" YIELD "|ask [for] it)"),
    ("let (him|them|opponent|{who}) " YIELD " [if (he|they) (want|wish|ask) [to]]"),
    "accept surrender ? [:] yes",
    "({^surrender}|{^surrender-points}|{^surrender-when-hit}) (he|they|opponent) (may|can) do (likewise|same)",
    (IF " (he|opponent) ask for (quarter|mercy) [he shall [of course] have it|I will (give|grant) it]"),
    "accept (if|when) (he|they|opponent) (surrender|give up) [1st]",
    ("({^surrender}|{^surrender-points}|{^surrender-when-hit}) [will] [always] accept (theirs|opponents|if (offered|he offer [it])"
      "|[at] any time)") },
  { ONLY_AGAINST },
  .repeats = TRUE, .place = "quarter")

MUSTER_ORDER (NO_QUARTER, "refuse-surrender", DUELS, N_("Refuse a surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "refuse surrender [against {who}]",
    ("(refuse [to accept]|" DO_NOT " [be] accept|accept no) " HIS_SURRENDER " [either]"),
    ("[" AGAINST "] [give|show|grant] [{who}] no (quarter|mercy) [given] [(to|for) {who}|" AGAINST "|" THEY_YIELD "]"),
    "accept surrender [?] (no|n)",
    "{^never-surrender} (or|nor) (accepted|taken|given)",
    "{^accept-surrender} (except|but [not]|apart) [from] {who}",
    (DO_NOT " give quarter") },
  { ONLY_AGAINST },
  .repeats = TRUE, .place = "quarter")

MUSTER_ORDER (FIGHT_INJURED, "fight-injured", DUELS, N_("Fight even if injured"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duels_fight_week_1),
  { "fight even if injured",
    ("(fight|duel) [anyway] [even] (if|when|though|while) [I am] [still] (injured|wounded|hurt|(below"
      "|under) half [endurance])"),
    "(fight|duel) (despite|regardless of) (wound|injury)" })

MUSTER_ORDER (DUEL_TURN, "duel-turn", DUELS, N_("Order of several duels"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duels_fight_week_1),
  { "fight {who} {word}",
    "(meet|duel|take) {who} {word}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") },
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Turn"), .words = "first second third fourth last" } },
  .repeats = TRUE, .place = "turn")

MUSTER_ORDER (IF_INJURED, "if-injured", CONDITION, N_("Under half endurance"), "4.2.5",
  ANYONE, FREE, TESTED (muster_duellist_holds_injured),
  { "under half endurance",
    ("([I] [am] [still|by then] [" NOT "]|endurance is [still] [" NOT "]) [still] ((under|below|<|[at] less than) (half|50 %) [of] [endurance"
      "|strength]|(at least (half|50 %) [endurance]|[at] (half|50 %) [endurance] or (more|better|above)) {not})") })

#undef DATE
#undef AGAINST
#undef ONLY_AGAINST
#undef AND_SPLIT
#undef YIELD
#undef GIVE_UP
#undef ONCE_AT
#undef LOST_SHARE
#undef OF_ENDURANCE
#undef HIS_SURRENDER
#undef THEY_YIELD
#undef INJURED
#undef ON_SIGHT
#undef IF_CHALLENGED_BY
