/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* What any system may bring about. */
MUSTER_EVENT (CLUB_LEFT, "club-left", SOCIETY, EVERYONE,
  { SAYS ("{who} gives up his membership of {record}.") },
  .section = "Paris 2")
MUSTER_EVENT (LADY_WON, "lady-won", SOCIETY, EVERYONE,
  { SAYS ("{who} wins the heart of {record}."),
    SAYS ("{record} takes {who} for her lover."),
    SAYS ("All Paris now knows that {record} receives {who}.") },
  .section = "Paris 7")
MUSTER_EVENT (LADY_LEFT, "lady-left", SOCIETY, EVERYONE,
  { SAYS ("{record} leaves {who}."),
    SAYS ("{record} is no longer at home to {who}.") },
  .section = "Paris 7")
MUSTER_EVENT (LADY_FAVOUR, "lady-favour", LIFE, PLAYER,
  { SAYS ("{record} can do {who} a favour of level {number} this year.") },
  .section = "Paris 7", .table = "lady-favours", .is_routine = TRUE)
MUSTER_EVENT (SCAR_ROLL, "lasting-wound", CASUALTY, EVERYONE,
  { SAYS ("Does his wound leave a mark on {who}?") },
  .section = "Paris 14", .table = "lasting-wounds",
  ROLLS (2, 6,
    { "{man}", NULL, N_("{man} was seriously wounded") },
    { "{man}", "{week}-{opponent}", N_("{man} barely survived a duel with {opponent} in week {week}") }))
MUSTER_EVENT (SCARRED, "scarred", CASUALTY, EVERYONE,
  { SAYS ("His wound marks {who} for life. {what}.") },
  .section = "Paris 14", .table = "lasting-wounds")

/* The GM's edits. */
MUSTER_EVENT (FATHER_DIED, "father-died", SOCIETY, EVERYONE,
  { SAYS ("{who} goes into mourning for his father.") },
  .section = "Paris 1")
MUSTER_EVENT (INHERITED, "inherited", MONEY, PLAYER,
  { SAYS_N ("{who} inherits {crowns} crown, and his allowance ends.",
            "{who} inherits {crowns} crowns, and his allowance ends.") },
  .section = "Paris 1")
MUSTER_EVENT (TITLE_INHERITED, "title-inherited", SOCIETY, EVERYONE,
  { SAYS ("{who} succeeds his father as {record}.") },
  .section = "Paris 1")
MUSTER_EVENT (PARIS_ADDED, "paris-added", EDIT, GM,
  { SAYS ("The GM adds {record} to Paris.") })
MUSTER_EVENT (PARIS_EDITED, "paris-edited", EDIT, GM,
  { SAYS ("The GM edits {record}.") })
MUSTER_EVENT (PARIS_REMOVED, "paris-removed", EDIT, GM,
  { SAYS ("The GM removes {record} from Paris.") })
