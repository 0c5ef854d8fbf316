/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (CHALLENGES)
MUSTER_PHASE (STANDING_CHALLENGES)
MUSTER_PHASE (REPLIES)
MUSTER_PHASE (DUELLING)

MUSTER_ORDER (CHALLENGE, "challenge", DUELS, N_("Challenge"), "4.2.5",
  JUDGE (muster_challenge_judge, .refuse = muster_challenge_refuse, .advise = muster_duellist_advise_injured), FREE,
  PERFORMED (CHALLENGES, muster_challenge_make),
  { "challenge {who} [in week {number}] [{word}] [because {text}]",
    "(challenge|call out) {who} [to duel] [[in|for|on] (week|wk) {number}] [[of] {word}] [(because|for|since) {text}]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Week"), TRUE, .min = 1, .max = MUSTER_N_WEEKS },
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Month"), TRUE, .words = "this-month next-month" },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Cause"), TRUE, .is_public = TRUE } },
  .repeats = TRUE)

MUSTER_ORDER (CHALLENGE_WITH_CAUSE, "challenge-with-cause", DUELS, N_("Challenge whenever he has cause"), "Paris 13",
  ANYONE, FREE, PERFORMED (STANDING_CHALLENGES, muster_challenge_all_offenders),
  { "challenge whenever I have cause",
    "[always] challenge (whenever|when|if|wherever) (I have|there is|given) cause",
    "challenge (anyone|everyone|all) (I have cause against|who gives me cause|with cause)" })
MUSTER_ORDER (DUEL_GROUND, "duel-ground", DUELS, N_("Place of a challenge"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_challenge_make),
  { "meet {who} at {text}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Meeting place"), .is_public = TRUE } },
  .repeats = TRUE)

MUSTER_ORDER (ACCEPT_CHALLENGE, "accept-challenge", DUELS, N_("Accept a challenge"), "4.2.5",
  JUDGE (muster_reply_judge, .refuse = muster_reply_refuse, .advise = muster_duellist_advise_injured), FREE,
  HEEDED (REPLIES, muster_reply_get),
  { "accept the challenge of {who}", "accept [challenge|duel] [from|with|by] {who} [this month]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Challenger") } },
  .repeats = TRUE, .place = "answer")

MUSTER_ORDER (REFUSE_CHALLENGE, "refuse-challenge", DUELS, N_("Refuse to fight"), "4.2.5",
  JUDGE (muster_reply_judge, .refuse = muster_reply_refuse), FREE, HEEDED (REPLIES, muster_reply_get),
  { "refuse to fight {who}", "(refuse|decline) [challenge|duel] [of|from|with|by] {who}",
    "withdraw [my] challenge (to|of|against) {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") } },
  .repeats = TRUE, .place = "answer")

MUSTER_ORDER (ACCEPT_CHALLENGES, "accept-challenges", DUELS, N_("Accept all challenges"), "4.2.5",
  ADVISED (muster_duellist_advise_injured), FREE, HEEDED (REPLIES, muster_reply_get),
  { "accept all challenges", "accept [all|any|every] (challenge|challenges|duels) [this month]" },
  .place = "answer-to-all")

MUSTER_ORDER (REFUSE_CHALLENGES, "refuse-challenges", DUELS, N_("Refuse all challenges"), "4.2.5",
  ANYONE, FREE, HEEDED (REPLIES, muster_reply_get),
  { "refuse all challenges", "(refuse|decline) (all|any|every) (challenge|challenges|duels)" },
  .place = "answer-to-all")

MUSTER_ORDER (FIGHT_WITH, "fight-with", DUELS, N_("Weapon and split"), "4.2.6",
  ADVISED (muster_duellist_advise_split), FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "fight with {word} [{other-word}] [against {who}]",
    "(fight|duel|use) [with|using] [my] {word} [[at|split] {other-word}] [(against|vs) {who}]",
    "fight {who} with [my] {word} [[at|split] {other-word}]" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Weapon"), .words = "rapier sabre cutlass",
      .synonyms = "sabre=saber" },
    { "other-word", MUSTER_ARGUMENT_SPLIT, N_("Attack/defence"), TRUE, .min = 0, .max = 99 },
    { "who", MUSTER_ARGUMENT_CHARACTER, N_("Only against"), TRUE } },
  .repeats = TRUE, .place = "weapon")

MUSTER_ORDER (SURRENDER, "surrender", DUELS, N_("When to surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "surrender below {number}%",
    "[offer] (surrender|yield) [if|when] [endurance [is]] (below|under) {number} (%|percent|per cent) [[of] endurance]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Percentage of endurance"), .min = 1, .max = 100 } },
  .place = "surrender")

MUSTER_ORDER (SURRENDER_POINTS, "surrender-points", DUELS, N_("Surrender at a number of points"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "surrender {word} {number} points",
    "[offer] (surrender|yield) [if|when] {word} {number} (points|pts|endurance|endurance points|points of endurance)",
    "[offer] (surrender|yield) [if|when] endurance [is] {word} {number} points" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Comparison"), .words = "below at", .synonyms = "below=under" },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Points of endurance"), .min = 1, .max = 999 } },
  .place = "surrender")

MUSTER_ORDER (NEVER_SURRENDER, "never-surrender", DUELS, N_("Never surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "never surrender", "(never|no|do not|don't) (surrender|yield)", "fight to death" },
  .place = "surrender")

MUSTER_ORDER (GIVE_QUARTER, "accept-surrender", DUELS, N_("Accept a surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "accept surrender", "accept (his|any) surrender", "give quarter" },
  .place = "quarter")

MUSTER_ORDER (NO_QUARTER, "refuse-surrender", DUELS, N_("Refuse a surrender"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duellist_take_guard),
  { "refuse surrender", "(refuse|never accept|do not accept|don't accept) [his|any] surrender",
    "[give] no quarter" },
  .place = "quarter")

MUSTER_ORDER (FIGHT_INJURED, "fight-injured", DUELS, N_("Fight even if injured"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duels_fight_week_1),
  { "fight even if injured", "fight [even] (if|when|though|while) (injured|wounded|hurt)" })

MUSTER_ORDER (DUEL_TURN, "duel-turn", DUELS, N_("Order of several duels"), "4.2.5",
  ANYONE, FREE, HEEDED (DUELLING, muster_duels_fight_week_1),
  { "fight {who} {word}", "(meet|duel) {who} {word}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Opponent") },
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Turn"), .words = "first second third fourth last" } },
  .repeats = TRUE, .place = "turn")
