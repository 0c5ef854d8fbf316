/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Where an event has no other use for it, `number` is the week. */

/* Clubs. */
MUSTER_EVENT (CLUB_JOINED, "club-joined", SOCIETY, EVERYONE,
  { SAYS ("{who} is elected to {record}."),
    SAYS ("{record} opens its doors to {who}.") },
  .section = "Paris 2", .table = "clubs")
MUSTER_EVENT (AT_CLUB, "at-club", SOCIETY, EVERYONE,
  { SAYS ("{who} spends week {number} at {record}.") },
  .section = "Paris 2", .is_routine = TRUE)
MUSTER_EVENT (PARTY_GIVEN, "party-given", SOCIETY, EVERYONE,
  { SAYS ("{who} gives a party at {record} in week {number}.") },
  .section = "Paris 4")
MUSTER_EVENT (RECEIVED, "received", SOCIETY, EVERYONE,
  { SAYS ("{who} is the guest of {other} at {record} in week {number}.") },
  .section = "Paris 3", .is_routine = TRUE)
/* The host is named in `text`, so that it stays out of his history. */
MUSTER_EVENT (NOT_RECEIVED, "not-received", SOCIETY, PLAYER,
  { SAYS ("{who} looks for {text} in week {number}, and is not received.") },
  .section = "Paris 3")
MUSTER_EVENT (LADY_ESCORTED, "lady-escorted", SOCIETY, EVERYONE,
  { SAYS ("{who} has {record} on his arm in week {number}.") },
  .section = "Paris 4", .is_routine = TRUE)
MUSTER_EVENT (CAROUSED, "caroused", SOCIETY, PLAYER,
  { SAYS ("{who} carouses in week {number}.") },
  .section = "Paris 2", .table = "town", .is_routine = TRUE)
MUSTER_EVENT (CAROUSED_FREE, "caroused-free", SOCIETY, PLAYER,
  { SAYS ("{who} carouses in week {number}, and {other} pays.") },
  .section = "Paris 4", .table = "town", .is_routine = TRUE)
MUSTER_EVENT (GUEST_TREATED, "guest-treated", SOCIETY, PLAYER,
  { SAYS ("{who} pays for {other} to carouse in week {number}.") },
  .section = "Paris 4", .table = "town", .is_routine = TRUE)
MUSTER_EVENT (SEEN_TO_ADVANTAGE, "seen-to-advantage", SOCIETY, PLAYER,
  { SAYS ("Being seen with {other} in week {number} is worth {sp} SP to {who}.") },
  .section = "Paris 3", .table = "toadying", .is_routine = TRUE)
MUSTER_EVENT (SEEN_TO_DISADVANTAGE, "seen-to-disadvantage", SOCIETY, PLAYER,
  { SAYS ("Being seen with {other} in week {number} costs {who} {sp} SP.") },
  .section = "Paris 3", .table = "toadying", .is_routine = TRUE)
MUSTER_EVENT (PARTY_ADMIRED, "party-admired", SOCIETY, PLAYER,
  { SAYS ("His crowd of guests in week {number} is worth {sp} SP to {who}.") },
  .section = "Paris 4", .table = "town", .is_routine = TRUE)
MUSTER_EVENT (WEEK_IDLED, "week-idled", LIFE, PLAYER,
  { SAYS ("{who} does nothing in week {number}.") },
  .is_routine = TRUE)

/* Gambling. In a roll, `number` is the stake. */
MUSTER_EVENT (HOUSE_ROLL, "house", SOCIETY, PLAYER,
  { SAYS_N ("The house rolls against a bet of {number} crown by {who}",
            "The house rolls against a bet of {number} crowns by {who}") },
  .section = "Paris 6", .table = "town",
  ROLLS (1, 6,
    { "{player}", "{week}-{try}", N_("{player} placed bet {try} of week {week}") }))
MUSTER_EVENT (BET_ROLL, "bet", SOCIETY, PLAYER,
  { SAYS_N ("{who} rolls for his bet of {number} crown",
            "{who} rolls for his bet of {number} crowns") },
  .section = "Paris 6", .table = "town", .target_term = "to-beat",
  ROLLS (1, 6,
    { "{player}", "{week}-{try}", N_("{player} rolled for bet {try} of week {week}") }))
MUSTER_EVENT (BETTING_STOPPED, "betting-stopped", ORDERS, PLAYER,
  { SAYS ("A bet of {who} in week {number} is not placed. {what}.") },
  .section = "Paris 6", .table = "clubs")
MUSTER_EVENT (WINNINGS, "winnings", SOCIETY, PLAYER,
  { SAYS_N ("{who} wins {crowns} crown at the tables.",
            "{who} wins {crowns} crowns at the tables.") },
  .section = "Paris 6", .table = "clubs", .is_routine = TRUE)
MUSTER_EVENT (GAMING_LOSSES, "gaming-losses", SOCIETY, PLAYER,
  { SAYS_N ("{who} loses {crowns} crown at the tables.",
            "{who} loses {crowns} crowns at the tables.") },
  .section = "Paris 6", .table = "clubs", .is_routine = TRUE)
MUSTER_EVENT (STAKES_KEPT, "stakes-kept", SOCIETY, PLAYER,
  { SAYS ("{who} leaves the tables with what he brought.") },
  .section = "Paris 6", .table = "clubs", .is_routine = TRUE)
MUSTER_EVENT (SEEN_WINNING, "seen-winning", SOCIETY, EVERYONE,
  { SAYS ("{who} is seen to win at {record} in week {number}.") },
  .section = "Paris 6", .is_routine = TRUE)
MUSTER_EVENT (SEEN_LOSING, "seen-losing", SOCIETY, EVERYONE,
  { SAYS ("{who} is seen to lose at {record} in week {number}.") },
  .section = "Paris 6", .is_routine = TRUE)
MUSTER_EVENT (SEEN_PLAYING, "seen-playing", SOCIETY, EVERYONE,
  { SAYS ("{who} plays at {record} in week {number}, and breaks even.") },
  .section = "Paris 6", .is_routine = TRUE)

/* The bawdyhouse. */
MUSTER_EVENT (AT_BAWDYHOUSE, "at-bawdyhouse", SOCIETY, PLAYER,
  { SAYS ("{who} spends week {number} at the bawdyhouse.") },
  .section = "Paris 5", .is_routine = TRUE)
MUSTER_EVENT (COMPANY_BOUGHT, "company-bought", SOCIETY, PLAYER,
  { SAYS ("{who} pays for company in week {number}.") },
  .section = "Paris 5", .table = "town", .is_routine = TRUE)
MUSTER_EVENT (COMPANY_BEYOND_PURSE, "company-beyond-purse", ORDERS, PLAYER,
  { SAYS ("The purse that {who} takes in week {number} is too light to pay for company.") },
  .section = "Paris 5", .table = "town")
MUSTER_EVENT (FOOTPADS_ROLL, "footpads", SOCIETY, PLAYER,
  { SAYS ("Do footpads lie in wait for {who}?") },
  .section = "Paris 5", .table = "town",
  ROLLS (1, 6,
    { "{player}", "{week}", N_("{player} was at the bawdyhouse in week {week}") }))
MUSTER_EVENT (ROBBED, "robbed", SOCIETY, EVERYONE,
  { SAYS ("Footpads rob {who} on his way home in week {number}."),
    SAYS ("{who} meets footpads in week {number}, and goes home the lighter.") },
  .section = "Paris 5")
MUSTER_EVENT (PURSE_LOST, "purse-lost", MONEY, PLAYER,
  { SAYS_N ("The footpads take {crowns} crown from {who}.",
            "The footpads take {crowns} crowns from {who}.") },
  .section = "Paris 5")
MUSTER_EVENT (PURSE_EMPTY, "purse-empty", SOCIETY, PLAYER,
  { SAYS ("Footpads stop {who} in week {number}, and find his purse empty.") },
  .section = "Paris 5", .is_routine = TRUE)
MUSTER_EVENT (GOSSIP_ROLL, "gossip", SOCIETY, PLAYER,
  { SAYS ("Does the mistress of {who} hear where he has been?") },
  .section = "Paris 5", .table = "town",
  ROLLS (1, 6,
    { "{player}", "{week}", N_("{player} had a mistress, and bought company in week {week}") }))
/* `number` counts the months. */
MUSTER_EVENT (COMPANY_LACKED, "company-lacked", SOCIETY, PLAYER,
  { SAYS_N ("{who} has gone {number} month without female company, which costs him {sp} SP.",
            "{who} has gone {number} months without female company, which costs him {sp} SP.") },
  .section = "Paris 5", .table = "town", .is_routine = TRUE)

/* Ladies. */
MUSTER_EVENT (LADY_VISITED, "lady-visited", SOCIETY, PLAYER,
  { SAYS ("{who} spends week {number} with {record}.") },
  .section = "Paris 7", .is_routine = TRUE)
MUSTER_EVENT (LADY_GIVEN, "lady-given", MONEY, PLAYER,
  { SAYS_N ("{who} gives {record} {crowns} crown.",
            "{who} gives {record} {crowns} crowns.") },
  .section = "Paris 7")
MUSTER_EVENT (LADY_DISMISSED, "lady-dismissed", SOCIETY, EVERYONE,
  { SAYS ("{who} breaks with {record}.") },
  .section = "Paris 7")
MUSTER_EVENT (LADY_OUT, "lady-out", SOCIETY, PLAYER,
  { SAYS ("{who} calls on {record} in week {number}, but she is out with her lover.") },
  .section = "Paris 7")
MUSTER_EVENT (SUIT_PAID, "suit-paid", SOCIETY, PLAYER,
  { SAYS ("{who} pays court to {record} in week {number}.") },
  .section = "Paris 7", .table = "ladies", .is_routine = TRUE)
MUSTER_EVENT (SUIT_INTERRUPTED, "suit-interrupted", SOCIETY, EVERYONE,
  { SAYS ("{who} calls on {record} in week {number}, and finds {other} there before him.") },
  .section = "Paris 7")
MUSTER_EVENT (SUIT_PRESSED, "suit-pressed", SOCIETY, EVERYONE,
  { SAYS ("{who} is not alone at the door of {record} in week {number}, and stands his ground.") },
  .section = "Paris 7")
MUSTER_EVENT (SUIT_WITHDRAWN, "suit-withdrawn", SOCIETY, EVERYONE,
  { SAYS ("{who} is not alone at the door of {record} in week {number}, and withdraws.") },
  .section = "Paris 7")
MUSTER_EVENT (WITHDRAWAL_PAID, "withdrawal-paid", SOCIETY, PLAYER,
  { SAYS ("Giving way to {other} in week {number} costs {who} {sp} SP.") },
  .section = "Paris 7", .is_routine = TRUE)
MUSTER_EVENT (COURTING_ROLL, "courting", SOCIETY, PLAYER,
  { SAYS ("{who} asks for the favour of {record}") },
  .section = "Paris 7", .table = "courting",
  ROLLS (1, 6,
    { "{player}", "{week}", N_("{player} courted a lady in week {week}") }))
MUSTER_EVENT (SUIT_FAILED, "suit-failed", SOCIETY, PLAYER,
  { SAYS ("{record} will not have {who} in week {number}.") },
  .section = "Paris 7")
MUSTER_EVENT (INDISCRETION_ROLL, "indiscretion", SOCIETY, PLAYER,
  { SAYS ("Does Paris learn that {who} called on {record}?") },
  .section = "Paris 7", .table = "ladies",
  ROLLS (1, 6,
    { "{player}", "{week}", N_("{player} was refused by a lady in week {week}") }))
MUSTER_EVENT (SUIT_DISCOVERED, "suit-discovered", SOCIETY, EVERYONE,
  { SAYS ("It gets about that {who} called on {record} in week {number}, and was refused.") },
  .section = "Paris 7")

/* Causes for duels. */
MUSTER_EVENT (RIVALS_MET, "rivals-met", DUEL, EVERYONE,
  { SAYS ("{who} and {other} are rivals for {record}, and each has cause.") },
  .section = "Paris 7")
MUSTER_EVENT (LOVER_WRONGED, "lover-wronged", DUEL, EVERYONE,
  { SAYS ("{other} has paid court to {record}, which gives {who} cause.") },
  .section = "Paris 7")
MUSTER_EVENT (UPSTART_MET, "upstart-met", DUEL, EVERYONE,
  { SAYS ("{other}, who has no title, takes precedence of {who} in company, and so gives him cause.") },
  .section = "Paris 13", .table = "town")

/* Silence. `number` counts the months. */
MUSTER_EVENT (SILENCE_DECISION, "silence", LIFE, GM,
  { SAYS_N ("No orders have come from {who} for {number} month in a row. What becomes of him?",
            "No orders have come from {who} for {number} months in a row. What becomes of him?") },
  .section = "Paris 16", .table = "town")
MUSTER_EVENT (SILENT_RETIRED, "silent-retired", LIFE, EVERYONE,
  { SAYS ("Nothing more is heard of {who}, who is said to have retired to the country.") },
  .section = "Paris 16")
