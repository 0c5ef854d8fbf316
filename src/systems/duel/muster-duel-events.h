/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* The affair. */

MUSTER_EVENT (OFFENCE, "offence", DUEL, EVERYONE,
  { SAYS ("{who} takes offence at {other}."),
    SAYS ("Hard words pass from {other} to {who}.") })
MUSTER_EVENT (ENEMIES_MET, "enemies-met", DUEL, EVERYONE,
  { SAYS ("{who} and {other} cross paths, and their regiments have an old score to settle.") },
  .section = "4.2.5")
MUSTER_EVENT (GRIEVANCE, "grievance", DUEL, EVERYONE,
  { SAYS ("The complaint of {who}: “{text}”.") })
MUSTER_EVENT (CAUSE_DECISION, "duel-cause", DUEL, GM,
  { SAYS ("{who} challenges {other}. Has he cause?") })
MUSTER_EVENT (STATED_CAUSE_DECISION, "duel-stated-cause", DUEL, GM,
  { SAYS ("{who} challenges {other}, because “{text}”. Has he cause?") })
MUSTER_EVENT (CHALLENGED, "challenged", DUEL, EVERYONE,
  { SAYS ("{who} challenges {other} to meet him in week {number} of next month."),
    SAYS ("The seconds of {who} call on {other}, and name week {number} of next month."),
    SAYS ("{who} throws his glove at the feet of {other}, for week {number} of next month.") })
MUSTER_EVENT (CHALLENGED_EARLY, "challenged-early", DUEL, EVERYONE,
  { SAYS ("{who} challenges {other}, and neither cares to wait a month.") })
MUSTER_EVENT (CHALLENGE_ACCEPTED, "challenge-accepted", DUEL, EVERYONE,
  { SAYS ("{who} accepts the challenge of {other}."),
    SAYS ("{who} sends word that he is at the service of {other}."),
    SAYS ("{who} will be delighted to oblige {other}.") })
MUSTER_EVENT (CHALLENGE_REFUSED, "challenge-refused", DUEL, EVERYONE,
  { SAYS ("{who} refuses to meet {other}, and Paris draws its own conclusions."),
    SAYS ("{who} is not at home to the seconds of {other}. Tongues wag.") })
MUSTER_EVENT (CHALLENGE_SCORNED, "challenge-scorned", DUEL, EVERYONE,
  { SAYS ("{who} declines to fight {other} over nothing, and nobody blames him.") })
MUSTER_EVENT (CHALLENGE_WITHDRAWN, "challenge-withdrawn", DUEL, EVERYONE,
  { SAYS ("{who} thinks better of his challenge to {other}.") })
MUSTER_EVENT (DUEL_EXCUSED, "duel-excused", DUEL, EVERYONE,
  { SAYS ("{who} is too badly hurt to meet {other}, and honour is satisfied.") })
MUSTER_EVENT (DUEL_HELD_OVER, "duel-held-over", DUEL, EVERYONE,
  { SAYS ("{who} is away from Paris, so his meeting with {other} must wait.") })
MUSTER_EVENT (INSULT_SWALLOWED, "insult-swallowed", DUEL, EVERYONE,
  { SAYS ("{who} swallows the insult of {other}, and it is remarked upon."),
    SAYS ("Paris waits in vain for {who} to call {other} out.") })
MUSTER_EVENT (AFFAIR_ENDED, "affair-ended", DUEL, EVERYONE,
  { SAYS ("Nothing more will come of the quarrel between {who} and {other}.") })

/* Orders that come to nothing. */

MUSTER_EVENT (CHALLENGE_VOID, "challenge-void", ORDERS, PLAYER,
  { SAYS ("{who} cannot challenge himself, or a man who is dead or gone.") })
MUSTER_EVENT (CHALLENGE_REPEATED, "challenge-repeated", ORDERS, PLAYER,
  { SAYS ("{who} has challenged {other} already.") })
MUSTER_EVENT (REPLY_VOID, "reply-void", ORDERS, PLAYER,
  { SAYS ("{who} has no challenge from {other} to answer.") })
MUSTER_EVENT (SPLIT_REFUSED, "split-refused", ORDERS, PLAYER,
  { SAYS ("{who} cannot fight {text}: attack and defence must each be at least 1 and add up to {number}. He fights {other-text}.") })

/* The fight. `number` is the round. */

MUSTER_EVENT (INITIATIVE_ROLL, "duel-initiative", DUEL, EVERYONE,
  { SAYS ("Round {number}: does {who} attack, or {other}?") },
  ROLLS (1, MUSTER_NOT_FIXED,
    { "{man}", "{week}/{opponent}/{round}",
      N_("{man}, as the challenger, fought {opponent} in week {week}") }))
MUSTER_EVENT (ATTACK_ROLL, "duel-attack", DUEL, EVERYONE,
  { SAYS ("Round {number}: {who} attacks") },
  ROLLS (1, MUSTER_NOT_FIXED, { "{man}", "{week}/{opponent}/{round}" }))
MUSTER_EVENT (DEFENCE_ROLL, "duel-defence", DUEL, EVERYONE,
  { SAYS ("Round {number}: {who} defends") },
  ROLLS (1, MUSTER_NOT_FIXED, { "{man}", "{week}/{opponent}/{round}" }))

/* The tale of it. */

MUSTER_EVENT (DUEL_MET, "duel-met", DUEL, EVERYONE,
  { SAYS ("In week {number}, {who} and {other} meet at dawn behind the Luxembourg."),
    SAYS ("Week {number} finds {who} and {other} in their shirtsleeves on the Pré-aux-Clercs."),
    SAYS ("{who} and {other} cross swords under the wall of the Carmelites in week {number}."),
    SAYS ("In week {number}, before the watch is up, {who} faces {other} in the Place Royale.") })
MUSTER_EVENT (DUEL_MET_AS_NAMED, "duel-met-as-named", DUEL, EVERYONE,
  { SAYS ("In week {number}, {who} and {other} meet at {text}.") })
MUSTER_EVENT (FIRST_BLOOD, "first-blood", DUEL, EVERYONE,
  { SAYS ("{who} draws first blood."),
    SAYS ("The first touch goes to {who}."),
    SAYS ("It is {who} who first finds an opening.") })
MUSTER_EVENT (DUEL_CRIPPLING, "duel-crippling", DUEL, EVERYONE,
  { SAYS ("{who} lands a terrible blow, and the bleeding will not stop."),
    SAYS ("One stroke from {who} leaves the grass red.") })
MUSTER_EVENT (DUEL_FLAWLESS, "duel-flawless", DUEL, EVERYONE,
  { SAYS ("{who} has it all his own way, and takes not a scratch."),
    SAYS ("{who} gives a fencing lesson, and does not so much as tear his lace.") })
MUSTER_EVENT (DUEL_RALLY, "duel-rally", DUEL, EVERYONE,
  { SAYS ("Then the tide turns, and {who} drives him back across the field."),
    SAYS ("But {who} grits his teeth and repays it with interest.") })
MUSTER_EVENT (QUARTER_REFUSED, "quarter-refused", DUEL, EVERYONE,
  { SAYS ("{other} asks for quarter, and {who} will not hear of it.") })
MUSTER_EVENT (DUEL_WON, "duel-won", DUEL, EVERYONE,
  { SAYS_N ("After {number} pass {other} yields, and the day belongs to {who}.",
            "After {number} passes {other} yields, and the day belongs to {who}."),
    SAYS_N ("{other} has had enough after {number} pass, and offers {who} his sword.",
            "{other} has had enough after {number} passes, and offers {who} his sword."),
    SAYS_N ("In {number} pass it is over: {who} goes to breakfast, and {other} to the surgeon.",
            "In {number} passes it is over: {who} goes to breakfast, and {other} to the surgeon.") })
MUSTER_EVENT (DUEL_KILLED, "duel-killed", DUEL, EVERYONE,
  { SAYS ("{who} falls to the blade of {other}, and does not rise again."),
    SAYS ("The surgeon can do nothing: {who} is dead by the hand of {other}.") })
MUSTER_EVENT (DUEL_SHIRKED, "duel-shirked", DUEL, EVERYONE,
  { SAYS ("{who} yields to {other} without a mark on him, which is as good as a refusal.") })
MUSTER_EVENT (DUEL_DRAWN, "duel-drawn", DUEL, EVERYONE,
  { SAYS ("Neither {who} nor {other} can finish it, and the seconds part them."),
    SAYS ("{who} and {other} lower their points together, and honours are even.") })
MUSTER_EVENT (WRONG_WEAPON, "wrong-weapon", DUEL, EVERYONE,
  { SAYS ("The {unit} will not soon forget that {who} left the regiment’s weapon at home.") },
  .section = "4.2.5")

/* What each man gains and loses. */

MUSTER_EVENT (DUEL_WOUNDS, "duel-wounds", DUEL, PLAYER,
  { SAYS ("{who} leaves the field with {number} less endurance.") })
MUSTER_EVENT (DUEL_LESSON, "duel-lesson", DUEL, PLAYER,
  { SAYS ("The expertise of {who} rises to {number} ({what}).") })
MUSTER_EVENT (VICTORY_PAID, "victory-paid", DUEL, PLAYER,
  { SAYS ("Beating {other} is worth {sp} SP to {who}.") },
  .is_routine = TRUE)
MUSTER_EVENT (DEFEAT_PAID, "defeat-paid", DUEL, PLAYER,
  { SAYS ("Losing to {other} costs {who} {sp} SP.") },
  .is_routine = TRUE)
MUSTER_EVENT (DISHONOUR_PAID, "dishonour-paid", DUEL, PLAYER,
  { SAYS ("Not fighting {other} costs {who} {sp} SP.") },
  .is_routine = TRUE)
MUSTER_EVENT (IMAGINED_PAID, "imagined-paid", DUEL, PLAYER,
  { SAYS ("Challenging {other} without cause costs {who} {sp} SP.") },
  .is_routine = TRUE)
MUSTER_EVENT (WRONG_WEAPON_PAID, "wrong-weapon-paid", DUEL, PLAYER,
  { SAYS ("Fighting {other} with the wrong weapon costs {who} {sp} SP.") },
  .section = "4.2.5", .is_routine = TRUE)

/* With society. */
MUSTER_EVENT (VICTORY_RUED, "victory-rued", DUEL, PLAYER,
  { SAYS ("Beating {other}, who should have been his friend, costs {who} {sp} SP.") },
  .section = "Paris 13", .table = "honour", .is_routine = TRUE)
MUSTER_EVENT (REFUSAL_PAID, "refusal-paid", DUEL, PLAYER,
  { SAYS ("That {other} will not face him is worth {sp} SP to {who}.") },
  .section = "Paris 13", .table = "honour", .is_routine = TRUE)
MUSTER_EVENT (DISGRACED_BY_DUEL, "disgraced-by-duel", DISCIPLINE, EVERYONE,
  { SAYS ("{who} has drawn on {other}, a comrade of the {unit}, and is disgraced.") },
  .section = "Paris 15", .table = "court")
