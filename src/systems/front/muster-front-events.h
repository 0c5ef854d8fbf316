/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* A month at the front (4.7 and 4.1.2). */

MUSTER_EVENT (HEALED, "healed", CASUALTY, PLAYER,
  { SAYS_N ("{who} recovers {number} point of endurance.",
            "{who} recovers {number} points of endurance.") },
  .section = "4.7.10", .is_routine = TRUE)

MUSTER_EVENT (SPYING_ROLL, "spying", DISCIPLINE, PLAYER,
  { SAYS ("Is {who} caught spying?") },
  .section = "4.7.2", .table = "front",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (SPIED, "spied", DISCIPLINE, PLAYER,
  { SAYS ("What {who} learns by spying adds {number} to his MA this month.") },
  .section = "4.7.2")
MUSTER_EVENT (NOT_A_SPY, "not-a-spy", ORDERS, PLAYER,
  { SAYS ("{who} cannot spy: he is in nobody’s pay.") },
  .section = "4.7.2")
MUSTER_EVENT (SPY_DECISION, "spy-decision", DISCIPLINE, GM,
  { SAYS ("{who} has been caught spying. What becomes of him?") },
  .section = "4.7.2")
MUSTER_EVENT (SPY_CHARGED, "spy-charged", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is caught with papers that he cannot explain, and is charged with spying.") },
  .section = "4.7.2")
MUSTER_EVENT (SPY_IMPRISONED, "spy-imprisoned", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is caught spying and thrown into prison.") },
  .section = "4.7.2")

MUSTER_EVENT (FORCE_ENGAGED, "force-engaged", BATTLE, EVERYONE,
  { SAYS ("The {unit} is in action as Field Force {number}. Its orders: {what}.") },
  .section = "4.6.2")
MUSTER_EVENT (BATTLE_RESULT_ROLL, "battle-result", BATTLE, EVERYONE,
  { SAYS ("Battle Result of the {unit}") },
  .section = "4.7.3", .table = "battle-result", .target_term = "effective-ma",
  ROLLS (1, 6,
    { "{formation}" },
    { "{regiment}" },
    { "{regiment}-{battalion}" }))
MUSTER_EVENT (FOUGHT, "fought", BATTLE, EVERYONE,
  { SAYS ("{who} leads the {unit}. Battle Result {number}: {what}.") },
  .section = "4.7.3")
MUSTER_EVENT (SERVED, "served", BATTLE, PLAYER,
  { SAYS ("{who} is in action with the {unit}. Battle Result {number}: {what}.") },
  .section = "4.7.3")
MUSTER_EVENT (OUTSHONE_SUPERIOR, "outshone-superior", HONOUR, PLAYER,
  { SAYS ("{who} does better in the field than the {unit} as a whole, and it is noticed.") },
  .section = "4.1.2", .is_routine = TRUE)

MUSTER_EVENT (NOT_AT_FRONT, "not-at-front", ORDERS, PLAYER,
  { SAYS ("{who} is not at the front this month, so his orders for it are set aside.") })
MUSTER_EVENT (BRAVERY, "bravery", BATTLE, PLAYER,
  { SAYS ("{who} is recklessly brave, and lowers his death target by {number}.") },
  .section = "4.7.9", .is_routine = TRUE)
MUSTER_EVENT (POLTROONERY, "poltroonery", BATTLE, PLAYER,
  { SAYS ("{who} hangs back, and raises his death target by {number}.") },
  .section = "4.7.8")
MUSTER_EVENT (DEATH_ROLL, "death", CASUALTY, PLAYER,
  { SAYS ("Death roll for {who}") },
  .section = "4.7.4.1", .table = "front-targets",
  ROLLS (2, 6, { "{man}" }))
MUSTER_EVENT (CASUALTY_ROLL, "casualty", CASUALTY, PLAYER,
  { SAYS ("What befalls {who}?") },
  .section = "4.7.4.1", .table = "casualty",
  ROLLS (1, 6, { "{man}" }))
MUSTER_EVENT (KILLED, "killed", CASUALTY, EVERYONE,
  { SAYS ("{rank} {who} is killed in action with the {unit}."),
    SAYS ("{rank} {who} of the {unit} falls at his post."),
    SAYS ("A ball ends the career of {rank} {who} of the {unit}."),
    SAYS ("{rank} {who} of the {unit} does not answer the evening roll call. He is found among the dead.") },
  .section = "4.7.4.1")
MUSTER_EVENT (WOUNDED, "wounded", CASUALTY, EVERYONE,
  { SAYS ("{rank} {who} of the {unit} is wounded."),
    SAYS ("{rank} {who} of the {unit} is hit, but will live."),
    SAYS ("A pike finds {rank} {who} of the {unit}, who will carry the scar.") },
  .section = "4.7.4.1")
MUSTER_EVENT (CAPTURED, "captured", CASUALTY, EVERYONE,
  { SAYS ("{rank} {who} of the {unit} is taken prisoner."),
    SAYS ("Cut off from the {unit}, {rank} {who} gives up his sword."),
    SAYS ("{rank} {who} of the {unit} is in enemy hands.") },
  .section = "4.7.4.1")
MUSTER_EVENT (ENDURANCE_LOST, "endurance-lost", CASUALTY, PLAYER,
  { SAYS_N ("{who} loses {number} point of endurance.",
            "{who} loses {number} points of endurance.") },
  .section = "4.7.4.1")
MUSTER_EVENT (SERIOUS_WOUND_DECISION, "serious-wound", CASUALTY, GM,
  { SAYS ("{who} is seriously wounded. Does he lose a point of an ability for good?") },
  .section = "4.7.4.1")
MUSTER_EVENT (MAIMED, "maimed", CASUALTY, PLAYER,
  { SAYS ("The wound leaves its mark on {who}. {what}: one point less, for good.") },
  .section = "4.7.4.1")
MUSTER_EVENT (HORSE_KILLED, "horse-killed", CASUALTY, EVERYONE,
  { SAYS ("{who} has a horse shot from under him."),
    SAYS ("The shot meant for {who} kills his horse.") },
  .section = "4.7.4.1")
MUSTER_EVENT (NARROW_ESCAPE, "narrow-escape", CASUALTY, EVERYONE,
  { SAYS ("{who} comes away with a hole in his hat."),
    SAYS ("Death passes within an inch of {who}.") },
  .section = "4.7.4.1")

MUSTER_EVENT (COWARDICE_ROLL, "cowardice", DISCIPLINE, PLAYER,
  { SAYS ("Is {who} seen hanging back?") },
  .section = "4.7.8", .table = "poltroonery",
  ROLLS (1, 6, { "{player}" }))
MUSTER_EVENT (COWARDICE_NOTICED, "cowardice-noticed", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is seen well to the rear, and will lose {number} SP a month until he is mentioned in dispatches."),
    SAYS ("It is noticed that {who} finds business among the baggage. It will cost him {number} SP a month until he is mentioned in dispatches.") },
  .section = "4.7.8")
MUSTER_EVENT (DISGRACED, "disgraced", DISCIPLINE, EVERYONE,
  { SAYS ("{who} runs under the eyes of his commander, and is disgraced.") },
  .section = "4.7.8")
MUSTER_EVENT (DISGRACE_DECISION, "disgrace", DISCIPLINE, GM,
  { SAYS ("{who} is disgraced for poltroonery. What becomes of him?") },
  .section = "4.7.8")
MUSTER_EVENT (DISMISSED, "dismissed", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is dismissed from the service.") })
MUSTER_EVENT (SENT_TO_FRONTIER, "sent-to-frontier", DISCIPLINE, EVERYONE,
  { SAYS ("{who} is sent to serve with the {unit}.") },
  .section = "4.2.4")
MUSTER_EVENT (REDEEMED, "redeemed", HONOUR, EVERYONE,
  { SAYS ("{who} has wiped out the stain on his name.") },
  .section = "4.7.8")

MUSTER_EVENT (MENTION_ROLL, "mention", HONOUR, PLAYER,
  { SAYS ("Mention roll for {who}") },
  .section = "4.7.5", .table = "front-targets",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (AWARD_ROLL, "award", HONOUR, PLAYER,
  { SAYS ("A mention or a medal for {who}?") },
  .section = "4.7.5", .table = "front",
  ROLLS (1, 6, { "{player}" }))
MUSTER_EVENT (MEDAL_ROLL, "medal", HONOUR, PLAYER,
  { SAYS ("Which medal for {who}? The higher die counts") },
  .section = "4.7.5", .table = "medals",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (MENTIONED, "mentioned", HONOUR, EVERYONE,
  { SAYS ("{rank} {who} of the {unit} is mentioned in dispatches."),
    SAYS ("The dispatches single out {rank} {who} of the {unit}."),
    SAYS ("{rank} {who} of the {unit} earns a line in the dispatches to the King.") },
  .section = "4.7.5")
MUSTER_EVENT (DECORATED, "decorated", HONOUR, EVERYONE,
  { SAYS ("{rank} {who} of the {unit} is awarded the {what}."),
    SAYS ("The King confers the {what} on {rank} {who} of the {unit}.") },
  .section = "4.7.5")

MUSTER_EVENT (LOOT_ROLL, "loot", MONEY, PLAYER,
  { SAYS ("Loot roll for {who}") },
  .section = "4.7.7", .table = "front-targets", .target_term = "loot-target",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (LOOT_EVENT_ROLL, "loot-event", MONEY, PLAYER,
  { SAYS ("Does {who} get his loot away?") },
  .section = "4.7.7", .table = "loot-events",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (LOOTED, "looted", MONEY, PLAYER,
  { SAYS_N ("{who} comes away with {crowns} crown in loot.",
            "{who} comes away with {crowns} crowns in loot.") },
  .section = "4.7.7")
MUSTER_EVENT (NO_LOOT, "no-loot", MONEY, PLAYER,
  { SAYS ("{who} comes away empty-handed.") },
  .section = "4.7.7")

MUSTER_EVENT (EXPERIENCE_ROLL, "experience", CAREER, PLAYER,
  { SAYS ("Does {who} learn from the month’s command?") },
  .section = "4.1.2", .table = "front",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (MA_GAINED, "ma-gained", CAREER, PLAYER,
  { SAYS ("The military ability of {who} rises to {number}.") },
  .section = "4.1")

MUSTER_EVENT (PROMOTION_ROLL, "promotion", CAREER, PLAYER,
  { SAYS ("Promotion roll for {who}") },
  .section = "4.7.6", .table = "front-targets",
  ROLLS (2, 6, { "{player}" }))
MUSTER_EVENT (PROMOTED, "promoted", HONOUR, EVERYONE,
  { SAYS ("{who} is promoted {rank} for his service this season."),
    SAYS ("The season’s fighting raises {who} to the rank of {rank}.") },
  .section = "4.7.6")
MUSTER_EVENT (BREVETTED, "brevetted", HONOUR, EVERYONE,
  { SAYS ("{who} is given the brevet rank of {rank}.") },
  .section = "4.3")
MUSTER_EVENT (RANK_CONFIRMED, "rank-confirmed", HONOUR, EVERYONE,
  { SAYS ("{who} is confirmed in the rank of {rank}.") },
  .section = "4.3")
MUSTER_EVENT (PROMOTION_BLOCKED, "promotion-blocked", CAREER, PLAYER,
  { SAYS ("{who} has earned promotion, but is mentioned instead. {what}.") },
  .section = "4.2.3")
