/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (SPYING)
MUSTER_PHASE (FIGHTING)

#define DEATH_ROLL "death [die|dice|roll|target] "

MUSTER_ORDER (OBJECTIVE, "objective", FRONT, N_("Objective"), "4.7.4",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "objective {word}", "[set] (objective|obj|aim|goal) [is|to|for] {word}",
    "(go for|try for|seek) {word}", "{word} objective" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Objective"),
      .words = "standard promotion mention plunder",
      .synonyms = "standard=normal|none mention=MiD|mention-in-dispatches plunder=loot" } })

MUSTER_ORDER (DEATH_DIE, "death-die", FRONT, N_("Set the death die"), "4.7.9",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "set death die to {number}", "[set] death [die|dice|roll|target] [to|at|of] {number}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Death target"), .min = 2, .max = 12 } },
  .place = "death-target")

MUSTER_ORDER (BRAVERY, "bravery", FRONT, N_("Reckless bravery: lower the death target"), "4.7.9",
  ANYONE, FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "reckless bravery {number}", "(reckless bravery|bravery|reckless|RB|be recklessly brave) [of|by] [+|−]{number}",
    DEATH_ROLL "[modifier|mod] −{number}", "(lower|reduce) " DEATH_ROLL "by {number}",
    "subtract {number} from " DEATH_ROLL },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("By how much"), .min = 1, .max = 10 } },
  .place = "death-target")

MUSTER_ORDER (POLTROONERY, "poltroonery", FRONT, N_("Poltroonery: raise the death target"), "4.7.8",
  ADVISED (muster_front_advise_poltroon), FREE, HEEDED (FIGHTING, muster_front_get_factors),
  { "poltroonery {number}", "(poltroonery|poltroon) [of|by] [+]{number}",
    DEATH_ROLL "[modifier|mod] +{number}", "(raise|increase) " DEATH_ROLL "by {number}",
    "add {number} to " DEATH_ROLL },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("By how much"), .min = 1, .max = 10 } },
  .place = "death-target")

MUSTER_ORDER (NEVER_POLTROON, "never-poltroon", FRONT, N_("Never poltroon"), "4.7.9",
  ANYONE, FREE, HEEDED (NONE, muster_front_get_factors),
  { "never poltroon", "(never|no|not|do not|don't|without) [be|play] (poltroon|poltroonery)" })

MUSTER_ORDER (SPY, "spy", FRONT, N_("Spy"), "4.7.2",
  JUDGE (muster_spying_judge, .refuse = muster_spying_refuse), FREE, PERFORMED (SPYING, muster_spying_do),
  { "spy", "(spying|act as spy|spy actively|actively spy)" })

MUSTER_ORDER (DECLINE_PROMOTION, "decline-promotion", BEFORE, N_("Decline promotion, and leave the army"), "4.2.3",
  ANYONE, FREE, HEEDED (NONE, muster_promotion_award),
  { "decline promotion", "(decline|refuse) [any] [merit] promotion" })

#undef DEATH_ROLL
