/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* What any battle tells of itself. */

MUSTER_EVENT (BATTLE_ROUND, "battle-round", BATTLE, EVERYONE,
  { SAYS ("Round {number}") })
MUSTER_EVENT (BATTLE_WITHDRAWAL, "battle-withdrawal", BATTLE, EVERYONE,
  { SAYS ("{text} withdraws from the field.") })
MUSTER_EVENT (BATTLE_WON, "battle-won", BATTLE, EVERYONE,
  { SAYS ("{text} wins the battle in round {number}.") })
MUSTER_EVENT (BATTLE_DRAWN, "battle-drawn", BATTLE, EVERYONE,
  { SAYS ("The battle ends in round {number}, and neither side has won.") })

/* What the month makes of a battle that is fought out. Their `which` is the battle's id. */

MUSTER_EVENT (BATTLE_UNFINISHED, "battle-unfinished", BATTLE, GM,
  { SAYS ("The {unit} has not finished its battle, “{text}”. What is to be done?") })
MUSTER_EVENT (BATTLE_OUTDATED, "battle-outdated", BATTLE, GM,
  { SAYS ("The battle “{text}” was drawn up with the {other-unit}, which is no longer in the field with the {unit}. What is to be done?") })
MUSTER_EVENT (FOUGHT_AND_WON, "fought-and-won", BATTLE, EVERYONE,
  { SAYS ("The {unit} joins battle with {text}, and is left master of the field."),
    SAYS ("The {unit} meets {text} in a pitched battle, and carries the day.") })
MUSTER_EVENT (FOUGHT_AND_DREW, "fought-and-drew", BATTLE, EVERYONE,
  { SAYS ("The {unit} joins battle with {text}, and neither can claim the day.") })
MUSTER_EVENT (FOUGHT_AND_LOST, "fought-and-lost", BATTLE, EVERYONE,
  { SAYS ("The {unit} joins battle with {text}, and is driven from the field."),
    SAYS ("The {unit} meets {text} in a pitched battle, and has the worst of it.") })
MUSTER_EVENT (ENEMY_LOSSES, "enemy-losses", BATTLE, EVERYONE,
  { SAYS_N ("The enemy’s loss is put at {number} man.",
            "The enemy’s loss is put at {number} men.") })
MUSTER_EVENT (FRENCH_LOSSES, "french-losses", BATTLE, EVERYONE,
  { SAYS_N ("Of the King’s soldiers, {number} is killed, wounded or taken.",
            "Of the King’s soldiers, {number} are killed, wounded or taken.") })
MUSTER_EVENT (REGIMENT_LOSSES, "regiment-losses", BATTLE, EVERYONE,
  { SAYS_N ("The day costs the {unit} {number} man.",
            "The day costs the {unit} {number} men.") })
MUSTER_EVENT (INVALIDS_ROLL, "invalids", BATTLE, EVERYONE,
  { SAYS ("Months until the invalids of the {unit} return") },
  .table = "fighting-out",
  ROLLS (1, MUSTER_NOT_FIXED,
    { "{regiment}", "{battle}",
      N_("The invalids of {regiment} from {battle} were rolled for on {dice}") }))

MUSTER_EVENT (MEN_RETURNED, "men-returned", ARMY, GM,
  { SAYS_N ("{number} man of the {unit} recovers and returns to the ranks.",
            "{number} men of the {unit} recover and return to the ranks.") })
MUSTER_EVENT (MEN_RECRUITED, "men-recruited", ARMY, GM,
  { SAYS_N ("The {unit} raises {number} recruit in Paris.",
            "The {unit} raises {number} recruits in Paris.") },
  .table = "fighting-out")
