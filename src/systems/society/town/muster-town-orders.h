/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (PARTINGS)
MUSTER_PHASE (CLUBS)

#define A_CLUB(...) { "word", MUSTER_ARGUMENT_RECORD, N_("Club"), __VA_ARGS__ .type = &muster_club_type }
#define A_LADY(...) { "word", MUSTER_ARGUMENT_RECORD, N_("Lady"), __VA_ARGS__ .type = &muster_lady_type }
#define CROWNS(name, label) { name, MUSTER_ARGUMENT_NUMBER, label, .min = 1, .max = 99999, .is_count = TRUE }
#define HER "(mistress {?own-mistress}|{word}|{@her})"
#define THE_CLUB "(club|{word} [club])"
#define PARTY_WORD "(party|do|bash|soiree|dinner|banquet|ball|feast|shindig)"
#define GUESTS "(toady|guest|comer|visitor)"
#define TAKE_IN "(accept|receive|admit|allow|take|entertain|host|invite)"
#define FROM_SL "(SL|social level) {number} (+|plus|(and|or) (above|up|more|higher|over|better)|upwards)"
#define FEMALE_COMPANY "([female] (company|companionship|companion)|female [co]|FC|girl|wench|whore|woman|women|tart|doxy)"
#define REVELS "carouse gamble cut escort"
#define INVITATIONS "invite invite-all invite-regiment lowest-sl exclude costs-paid "

MUSTER_ORDER (LEAVE_CLUB, "leave-club", BEFORE, N_("Resign from his club"), "Paris 2",
  JUDGE (muster_clubs_judge_leaving), FREE, PERFORMED (PARTINGS, muster_clubs_leave),
  { "resign from my club",
    "resign from {word}",
    ("(resign [from]|leave|quit|drop|give up) [present|current] " THE_CLUB),
    ("let ([club|{word}] membership|membership (of|at|in) " THE_CLUB ") lapse"),
    ("(resign|cancel|give up|drop|end) ([club|{word}] membership|membership (of|at|in) " THE_CLUB ")") },
  { A_CLUB (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (JOIN_CLUB, "join-club", BEFORE, N_("Join a club"), "Paris 2",
  JUDGE (muster_clubs_judge_joining), CREDIT (muster_clubs_get_dues), PERFORMED (CLUBS, muster_clubs_join, .changes_standing = TRUE),
  { "join {word}",
    "join {word}, or failing that {other-word}",
    ("(join|rejoin|apply (to [join]|for membership (of|at|in))|become member (of|at)|(take out"
      "|seek) membership (of|at|in)|sign [me] up (at|for|with)|(move|switch|upgrade) [up] [club"
      "|membership] to|try for|(swap|trade) (club|{@own-club}) for|present name at|put (name|me) (down|up) for [membership (of|at)]) [club] {word} [club] [instead|1st] [" IF
      " (they will (have|take) me|I qualify|I have SL|I can|possible|SL (allow|is high enough)|[I am] not (already"
      " [member|in it]|member [already|yet]))] [" SECOND_CHOICE " {other-word} [club]]"),
    ("{^join-club} " SECOND_CHOICE " {other-word} [club]"),
    ("{^join-club} (" SECOND_CHOICE " (stay|remain|stick) ((at|in|with) {@own-club}|put|where I am)"
      "|[only] (resign [from]|leave) {@own-club} [only] " IF " (that succeed|accepted|successful|I (get in|am accepted)))") },
  { A_CLUB (), { "other-word", MUSTER_ARGUMENT_RECORD, N_("Second choice"), TRUE, .type = &muster_club_type } },
  .needs_society = TRUE, .leads_to = "visit-club")
MUSTER_ORDER (GIVE_MISTRESS, "give-mistress", BEFORE, N_("Give his mistress crowns"), "Paris 7",
  JUDGE (muster_mistress_judge_gift), COST (muster_payment_get_cost), PERFORMED (PARTINGS, muster_mistress_give),
  { "give my mistress {number} crowns",
    "give {word} {number} crowns",
    ("(give|send|buy) " HER
      " [(gift|present) (of|worth|for)] {number} [crown] [worth of (flowers|gift|present|jewellery|trinkets)|gift"
        "|present|as (gift|present)|for {…}]"),
    ("(give|send|gift [of]|present of) {number} [crown] [gift|present] (to|for) " HER),
    ("spend {number} [crown] on (gift|present) for " HER),
    ("{number} crown (to|for) " HER) },
  { CROWNS ("number", N_("Crowns")), A_LADY (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (LEAVE_MISTRESS, "leave-mistress", BEFORE, N_("Leave his mistress"), "Paris 7",
  JUDGE (muster_mistress_judge), FREE, PERFORMED (PARTINGS, muster_mistress_leave),
  { "leave my mistress",
    "leave {word}",
    ("(leave|dismiss|drop|dump|ditch|jilt|(break [up|off|it off]|finish|part [company]|end (it|things"
      "|affair)) with|part from) " HER) },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)

MUSTER_ORDER (VISIT_CLUB, "visit-club", WEEK, N_("Go to a club"), "Paris 2",
  JUDGE (muster_clubs_judge_visit), FREE, HEEDED (WEEK, muster_toadying_resolve),
  { "visit my club [with {who}{?lone-man}]",
    "go to {word} [with {who}{?lone-man}]",
    ("[" GO_TO "|(dine|dinner|supper) at|stay at|dine with {who} at|meet [up with] {who} at|join {who} at] (" THE_CLUB
      "|club {word}) [with {who} {?lone-man}|as guest of {who}|as {who} guest|alone|on own|by myself]"),
    "{^visit-club} (with {who} {?lone-man}|as guest of {who})",
    "{^join-club} (go there|visit [it]|spend week there)",
    ("go with {who} to " THE_CLUB) },
  { A_CLUB (TRUE,), { "who", MUSTER_ARGUMENT_CHARACTER, N_("With"), TRUE } },
  .extras = INVITATIONS REVELS, .needs_society = TRUE)
MUSTER_ORDER (TOADY, "toady", WEEK, N_("Toady to another man"), "Paris 3",
  JUDGE (muster_clubs_judge_visit, .advise = muster_toadying_advise), FREE, HEEDED (WEEK, muster_toadying_resolve),
  { "toady to {who} [at {word}]",
    ("(toady [up] [to|with|on|at]|(suck|butter) up [to]|mooch off|fawn (on|over)|grovel to|(attend|wait|dance attendance) on) {who} [(at|in) " THE_CLUB
      "|at " PARTY_WORD "|party] [" IF " (he will (have|accept|take) me|he accept [me]|accepted|he is there)]"),
    ("[" GO_TO "|join|grace] {who} (" PARTY_WORD "|club|invitation) [(at|in) " THE_CLUB
      "] [as (guest|toady)|[and|to] toady [to him]]"),
    (GO_TO " " PARTY_WORD " [at " THE_CLUB "] (of|given by|hosted by|thrown by) {who} [at " THE_CLUB "]"),
    ("[be|as] (guest of {who}|{who} {?possessive} (guest|toady)) [at " THE_CLUB "]"),
    ("toady (at|in) " THE_CLUB " (to|with) {who}"),
    ("(accept|take up) {who} invitation [to [party at] " THE_CLUB "]"),
    ("[" GO_TO "] " THE_CLUB " for {who} " PARTY_WORD),
    ("({^toady} " GO_TO " " THE_CLUB "|{?in-week} today to {who} [at " THE_CLUB "])"),
    ("(accompany|meet [up with]|join|go with) {who} (to|at) " THE_CLUB " as (guest|toady)"),
    ("accompany {who} to " THE_CLUB),
    ("{who} has (invited|asked) me to (club|{word}|party) [so|and] [I] [will] (tag along|go [along] [to that]|accept"
      "|attend|toady to him)"),
    ("(tag|go) along with {who} to " THE_CLUB),
    ("party at " THE_CLUB " {who} {?possessive}"),
    (GO_TO " " THE_CLUB " to toady [to|with] {who}") },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Host") }, A_CLUB (TRUE,) },
  .extras = REVELS, .needs_society = TRUE, .refines = "visit-club")
MUSTER_ORDER (PARTY, "party", WEEK, N_("Host a party"), "Paris 4",
  JUDGE (muster_clubs_judge_visit), FREE, HEEDED (WEEK, muster_toadying_resolve),
  { "host a party [at {word}]",
    ("[host|hold|throw|give|have] [birthday|open|dinner|drink|lavish|private] (party|dinner party|soiree|banquet|ball|feast|bash"
      "|open house) [(at|in) " THE_CLUB "]"),
    ("{^party} (at|in) " THE_CLUB),
    ("throw open doors of " THE_CLUB) },
  { A_CLUB (TRUE,) },
  .extras = INVITATIONS REVELS, .needs_society = TRUE, .refines = "visit-club")
MUSTER_ORDER (BAWDYHOUSE, "bawdyhouse", WEEK, N_("Visit the bawdyhouse"), "Paris 5",
  ANYONE, COST (muster_bawdyhouse_get_cost), HEEDED (WEEK, muster_bawdyhouse_resolve),
  { "visit the bawdyhouse",
    ("[" GO_TO "] (bawdyhouse|bawdy [house]|brothel|whorehouse|cathouse|BH|house of ill repute)") },
  .extras = "carouse gamble cut taking company no-company", .needs_society = TRUE)
MUSTER_ORDER (COURT, "court", WEEK, N_("Court a lady"), "Paris 7",
  JUDGE (muster_courting_judge), COST (muster_courting_get_cost), HEEDED (WEEK, muster_courting_resolve, .changes_standing = TRUE),
  { "court {word}",
    ("(court|woo|pay (court|addresses|suit) to|call (on|upon) {?other-lady}|(try luck|have [another] (go|try|crack))"
      " (with|at)|press suit (with|on)|pursue|try|go see {@lady} and (court|woo)|win [over|heart of]|lay siege to"
        " [heart of]|(have|make) [another] (go|try|attempt) at (court|woo)|chat up|seduce|set cap at|try [to] (win|court|woo)) {word}"),
    "{?in-week} {word} {doubt}",
    "{^court} try luck [with her]",
    "{word} (court|woo)" },
  { A_LADY () },
  .extras = "spending gifts withdraw", .needs_society = TRUE)
MUSTER_ORDER (VISIT_MISTRESS, "visit-mistress", WEEK, N_("Visit his mistress"), "Paris 7",
  JUDGE (muster_mistress_judge), FREE, HEEDED (WEEK, muster_courting_resolve),
  { "visit my mistress",
    "visit {word}",
    ("(visit [to]|chez|see|go to|quiet (1|week|night) with|stay [in|at home|home] with|[spend] (week|time|evening|night) [in"
      "|at home] with|at home with|keep company with|[week] in company of|pay visit to|in arms of|attend [to])"
      " (" HER "|mistress {word}) [at home|at (her|{@her}) (apartment|house|place)|for "
      FEMALE_COMPANY "|house|place]"),
    "([call on] mistress|call on {@own-lady}|{?in-week} {@own-lady} {?alone})",
    "([quiet (1|week|night|evening)] at|[go] (round|over) to) {word} {?possessive} [apartment|house|place]",
    "{?in-week} {word} {doubt}",
    ("{^visit-mistress} [for] " FEMALE_COMPANY) },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)

MUSTER_ORDER (CAROUSE, "carouse", EXTRA, N_("Carouse"), "Paris 2",
  ANYONE, FREE, HEEDED (NONE, muster_outing_carouse),
  { "carouse",
    ("[to|for|with|they|we [all]|[we [will]] both] (carouse [yes|only|there|at [{@man}] expense|until (dawn|small hours)|heavily"
      "|lot|bit|all (night|week)]|get (drunk|plastered|sloshed|hammered|merry)|wine|bottle [or 2]|(drink|toast)"
      " ([king|queen] health|[to] absent friends)|pay for own (drink|carouse)|buy [myself|me] drink {?singular}|buy own drink|drown sorrows|(have|share"
      "|down) bottle [or two]|raise glass|eat and drink|make merry|(have|enjoy) [few"
      "|couple of] drink|(few|couple of) drink|spot of carouse|bit of carouse)"),
    ("(" DO_NOT " carouse|carouse : no|(stay|staying) sober) {nothing}") },
  .needs_society = TRUE)
MUSTER_ORDER (GAMBLE, "gamble", EXTRA, N_("Gamble"), "Paris 6",
  ANYONE, FREE, HEEDED (NONE, muster_gambling_play),
  { "gamble {number} bets of {other-number}",
    "bet {other-number}",
    ("[to|for] [gamble|place|make|have|bet|wager|lay|play] [up to] {number} ((bet|wager|throw|roll|hand|round|go"
      "|time) [of|at|for|x|with]|{?few} (x|at)) {other-number} [crown] [each|apiece|time|go|bet|per bet" "|throw]"),
    ("[to] (bet|gamble|wager|stake|flutter) [of|with] {other-number} [crown] [once|{number} time|x {number}"
      "|twice {number=2}|thrice {number=3}|(on|in) (1|single) (bet|throw|roll)|per bet {number} (bet|time)]"),
    "[gamble|place|make|have] [single|1] {other-number} [crown] (bet|wager) [x {number}]",
    "[gamble|place|make] {number} {other-number} crown (bet|wager)",
    "[gamble|place|make] single (bet|wager) of {other-number} [crown]",
    "(gamble|bet) (twice {number=2}|once) [at|for|with] {other-number} [crown] [each|time|go]",
    ("(" DO_NOT " (gamble|bet)|gamble : no) {nothing}"),
    "[to|for] (gamble|[have] flutter|try luck at table|hit table|play (dice|cards)) [bit] {promise}",
    "[gamble] {number} x {other-number} (crown|bet|on dice)",
    "{other-number} crown x {number}",
    "({other-number} crown|(gamble|bet) {other-number} [crown]) (time|go|bet|each) [up to|max|maximum [of]] {number} (bet|time)" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Bets"), TRUE, .min = 1, .max = 20, .is_count = TRUE, .is_times = TRUE },
    CROWNS ("other-number", N_("Stake")) },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (CUT, "cut", EXTRA, N_("Cut when the house rolls high"), "Paris 6",
  ANYONE, FREE, HEEDED (NONE, muster_gambling_play),
  { "cut on {number}",
    ("[with|always] (cut|take cut) [on|at|of|if house roll] {number} [+|(or|and) (more|higher|above|over"
      "|up|better)]"),
    "cut (on|at|if house roll) 5 (or|and) 6 {number=5}",
    ("(" DO_NOT " cut) {nothing}") },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("House’s roll"), .min = 1, .max = 6 } },
  .needs_society = TRUE)
MUSTER_ORDER (ESCORT, "escort", EXTRA, N_("Bring his mistress"), "Paris 4",
  JUDGE (muster_mistress_judge), FREE, HEEDED (NONE, muster_toadying_escorts),
  { "with my mistress{?own-mistress}",
    "with {word}",
    ("(with|+|[along|together] with|accompanied by|bring [along]|take [along]|escort|parade) (" HER
      "|mistress {word}) [along|with me|out|on arm|in tow]"),
    ("show " HER " off"),
    (HER " (on arm|in tow|[is|will] (attend|come|accompany [me]|join me) [along|with me])"),
    ("(" DO_NOT " [bring|take] (mistress|{@lady})|leave (mistress|{@lady}) at home) {nothing}"),
    "({^toady}|{^visit-club}|{^party}) (mistress {?own-mistress}|{@own-lady} {?after-comma})" },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (INVITE_ALL, "invite-all", EXTRA, N_("Accept all toadies"), "Paris 3",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "accept all toadies",
    ("([will] " TAKE_IN "|open (to|for)) ([" ALL_OF "] " GUESTS
      "|anyone|everyone|anybody|all) [who (want|wish) to toady [to me]|who (turn|show) up|who present themselves|as " GUESTS "]"),
    ("([" ALL_OF "] " GUESTS
      "|all|everyone|everybody|anyone) [who (want|wish|care) to (toady [to me]|come)] [is] [very|most] (welcome"
      "|accepted|invited|(may|can) (come|toady [to me])) [to toady]"),
    "(for (all [comer]|everyone|anyone)|(with (mistresses|ladies)|(mistresses|ladies) (too|welcome)|bring (your|their) (mistresses|ladies)|(and|+|plus) [their] (ladies|mistresses) {?plural}) {nothing}|open (house|invitation|door))",
    ("(" DO_NOT " [accept] [any] " GUESTS ") {nothing}") },
  .needs_society = TRUE)
MUSTER_ORDER (LOWEST_SL, "lowest-sl", EXTRA, N_("Accept guests from a social level up"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "for SL {number}+",
    ("[for|to|open to|at home to|" TAKE_IN "] [[" ALL_OF "] " GUESTS " [from (anyone|all)]|anyone|all|everyone|gentlemen] [of"
      "|from|with|at] " FROM_SL
      " [only] [[is] (welcome|invited) [to toady]]"),
    "(min|minimum) (SL|social level) [of|is] {number}",
    "(nobody|no 1) (below|under) (SL|social level) {number}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Lowest social level"), .min = 1, .max = 99 } },
  .needs_society = TRUE)
MUSTER_ORDER (INVITE_REGIMENT, "invite-regiment", EXTRA, N_("Accept the men of a regiment"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "for the {unit}",
    ("(for|accept toadies from|invite|open to) [all] [(member|men|officer) of] ({unit}"
      "|regiment {unit=@regiment}) [only]"),
    "[all] {unit} [member|men|officer] (only|[is] (invited|welcome))" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (INVITE, "invite", EXTRA, N_("Accept a man as his guest"), "Paris 3",
  JUDGE (muster_toadying_judge_guest), FREE, HEEDED (NONE, muster_toadying_resolve),
  { "accept toadies from {who}",
    ("(" TAKE_IN " [" GUESTS " [from]]|for|guest [is]|invited :) {who} {?not-possessive} [(as|to) " GUESTS "]"),
    "(let|allow) {who} [to] toady [to me]",
    ("[with] {who} ((may|can|will) toady [to me]|[is] (welcome|invited) [to toady]|is toady to me|(as|is) (guest" "|toady))"),
    "[with] {who} {?first-guest}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Guest") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (EXCLUDE, "exclude", EXTRA, N_("Bar a man"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "except {who}",
    "(except [for]|exclude|bar|ban|not|apart from|save|(anyone|everyone|all) but) {who}",
    ("{?in-week} (turn away {who}|turn {who} away|" DO_NOT " (let {who} in|admit {who}))"),
    "{who} [is] (barred|banned|excluded|not (invited|welcome|to be (let in|admitted)))" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Character") } },
  .repeats = TRUE, .needs_society = TRUE)
MUSTER_ORDER (COSTS_PAID, "costs-paid", EXTRA, N_("Pay for his guests"), "Paris 4",
  ANYONE, FREE, HEEDED (NONE, muster_toadying_resolve),
  { "all costs paid",
    "[with] [all] (cost|expense|drink|carouse) (paid [for] [by me]|[is] on (me|house|him)|[is] free)",
    ("(pay [for]|cover|foot|stand|pick up) [all] [" GUESTS "|their|everyone] (cost|expense|bill|tab|carouse [cost])"),
    ("(pay for|buy|stand) [all|" GUESTS "|their|everyone] (drinks|everything|everyone|all)"),
    ("(free drink|I [am|will] pay [[for] [all] [carouse] (carouse|drink|everything|everyone|all|cost|expense)|[for] (everyone|their|guest) (carouse|drink|cost)]"
      "|at expense)"),
    "[will] (meet|bear) cost of (their|guest) (drink|carouse)",
    ("(" GUESTS "|they|everyone|each|he) [to|will|can] (pay [for]|buy) ([their] own|their) [drink|way|cost|carouse]"
      " {nothing}") },
  .needs_society = TRUE)
MUSTER_ORDER (TAKING, "taking", EXTRA, N_("Take a purse"), "Paris 5",
  ANYONE, FREE, HEEDED (NONE, muster_bawdyhouse_resolve),
  { "taking {number} crowns",
    ("[only] ((take|carry|bring|with) [only|no more than]|purse [of]) {number} [crown] [only] [with me|along|in"
      " (purse|pocket)|on me]"),
    ("(take|carry|bring) [only] (enough|what I need|[bare] minimum) [cash|money] [for that" "|to cover it] {nothing}"),
    "leave all but {number} [crown] at home",
    "leave [rest of] (money|cash|purse) at home {nothing}" },
  { CROWNS ("number", N_("Crowns")) },
  .needs_society = TRUE)
MUSTER_ORDER (COMPANY, "company", EXTRA, N_("Buy company"), "Paris 5",
  ANYONE, FREE, HEEDED (NONE, muster_bawdyhouse_resolve),
  { "with company",
    ("[for|with|buy|take|have|get|enjoy|pay for|find|seek|partake of] " FEMALE_COMPANY " [yes|only|and song]"),
    "for usual {nothing}" },
  .needs_society = TRUE)
MUSTER_ORDER (NO_COMPANY, "no-company", EXTRA, N_("Buy no company"), "Paris 5",
  ANYONE, FREE, HEEDED (NONE, muster_bawdyhouse_resolve),
  { "no company",
    ("(" DO_NOT " [buy|take|bother with] " FEMALE_COMPANY "|" FEMALE_COMPANY " : no)") },
  .needs_society = TRUE)
MUSTER_ORDER (SPENDING, "spending", EXTRA, N_("Spend on gifts"), "Paris 7",
  ANYONE, FREE, HEEDED (NONE, muster_courting_resolve),
  { "spending {number} crowns",
    ("(spend [up to|total of]|up to|with|budget [of]) {number} [crown] [in (all|total)|total"
      "|all told|altogether|all in|on her|in attempt]"),
    "[spend] up to {number} [crown] on (gift|present)",
    "{^court} {number} crown [in (all|total)]",
    "(with|spend|bring) {number} crown (worth of|of|on|in) (gift|present|flowers) {doubt}",
    "with gift {number} crown in (all|total)" },
  { CROWNS ("number", N_("Crowns in all")) },
  .needs_society = TRUE)
MUSTER_ORDER (GIFTS, "gifts", EXTRA, N_("Bring gifts"), "Paris 7",
  ANYONE, FREE, HEEDED (NONE, muster_courting_resolve),
  { "with gifts for +{number}",
    ("[with|bring|buy|take|give her|add] ({number} [extra|additional] (gift|present)|(extra"
      "|additional) gift {?singular} {number=1}) [for + {@number} [on roll]]"),
    ("(spend|pay) ({number-1} (x|time)|(double|twice) {number=1}|(triple|treble) {number=2}) [normal"
      "|basic|standard] [amount|cost|price|sum] [on gift]"),
    "(spend|pay) [extra|enough]* (for|to get) + {number} [on (roll|die)]",
    "{^court} [at] + {number}",
    ("(" DO_NOT " [extra] (gift|present)|(spend|pay) [only] [bare] minimum|no extra [spending|cash|money]) {nothing}"),
    "[with] + {number} [for] gift",
    "double gift {number=1} {doubt}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Gifts"), .min = 1, .max = 20, .is_count = TRUE } },
  .needs_society = TRUE)
MUSTER_ORDER (WITHDRAW, "withdraw", EXTRA, N_("Withdraw if he has a rival"), "Paris 7",
  ANYONE, FREE, HEEDED (NONE, muster_courting_resolve),
  { "withdraw if rivalled",
    ("(withdraw|back (off|out|down)|leave|stand (aside|down)|bow out|give way|retire) " IF
      " (rivalled|rivaled|contested|there is [any] (rival|competition|another suitor)|I (meet|find|have) (rival"
        "|another suitor)|(rival|anyone else|someone else|another (suitor|man)) (is (there|present|calling)|(turn"
        "|show) up|appear|call|is (at door|courting her)))"),
    (IF " (there is (rival|another suitor)|(rival|anyone else|someone else|another (suitor|man)) (is there|(turn"
      "|show) up|appear)) [I] [will] (withdraw|back (off|out|down)|bow out)"),
    ("(" DO_NOT " (withdraw|back (off|down))|stand ground) [" IF " (there is [any] rival|[any] rival (appear|(turn"
      "|show) up))] {nothing}"),
    (IF " there is rival [on doorstep|at door] [I] [will] (stand ground|" DO_NOT " withdraw) {nothing}") },
  .needs_society = TRUE)

MUSTER_ORDER (IF_MISTRESS, "if-mistress", CONDITION, N_("Has a mistress"), "Paris 7",
  ANYONE, FREE, TESTED (muster_mistress_is_his),
  { "keeping a mistress",
    "keeping {word}",
    "{word} is my mistress",
    ("I [still] (have [" NOT "] [got]|do " NOT " have|have no {not}|am [still] without {not}) mistress [yet|by then]"),
    "[still] no mistress {not}",
    ("I ([have [" NOT "]] won|did " NOT " (win|get)|have|have " NOT " got|win|got|failed (with"
      "|to win) {not}) {word} [yet|in week {@number}]"),
    ("{word} (is [" NOT
      "] (mine|mistress)|[has] (accepted [me]|said yes)|[has] (refused [me]|rejected me|turned me down"
      "|said no) {not})") },
  { A_LADY (TRUE,) },
  .needs_society = TRUE)
MUSTER_ORDER (IF_MEMBER, "if-member", CONDITION, N_("Belongs to a club"), "Paris 2",
  ANYONE, FREE, TESTED (muster_clubs_is_member),
  { "in a club",
    "a member of {word}",
    "I have a club",
    ("I (am [still] [" NOT "] (member [(of|at) " THE_CLUB "]|in " THE_CLUB ")|(got|get|did " NOT " get|(am|was) [" NOT
      "] (accepted|admitted)) (in|to|at|by) " THE_CLUB "|(do " NOT " have|have no {not}) club)"),
    "{word} (accepted|accept|took|(refused|rejected) {not}) me" },
  { A_CLUB (TRUE,) },
  .needs_society = TRUE)

#undef A_CLUB
#undef A_LADY
#undef CROWNS
#undef HER
#undef THE_CLUB
#undef PARTY_WORD
#undef GUESTS
#undef TAKE_IN
#undef FROM_SL
#undef FEMALE_COMPANY
#undef REVELS
#undef INVITATIONS
