/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-records.h"

#include "muster-limits.h"

const char *const muster_side_terms[] = { "attacker", "defender", NULL };
const char *const muster_outcome_terms[] = { "undecided", "attacker-wins", "defender-wins",
                                             "battle-drawn", NULL };

#define NAMING (MUSTER_FIELD_EDITABLE | MUSTER_FIELD_REQUIRED)
#define HEAD(kind, name, ...) MUSTER_FIELD (kind, name, MusterBattleHead, __VA_ARGS__)
#define FIGHT(kind, name, ...) MUSTER_FIELD (kind, name, MusterSavedBattle, __VA_ARGS__)

static const MusterField head_fields[] = {
  HEAD (TEXT, "name", name, NAMING),
  HEAD (TEXT, "attacker", side_names[MUSTER_SIDE_ATTACKER], NAMING),
  HEAD (TEXT, "defender", side_names[MUSTER_SIDE_DEFENDER], NAMING),
  HEAD (TEXT, "description", description, MUSTER_FIELD_EDITABLE),
  HEAD (NUMBER, "round", round, .max = MUSTER_MAX_ROUNDS),
  HEAD (CHOICE, "outcome", outcome, .choices = muster_outcome_terms),
};

static const MusterField fight_fields[] = {
  FIGHT (WORD, "system", system, MUSTER_FIELD_REQUIRED),
  FIGHT (MONTH, "month", month, MUSTER_FIELD_REQUIRED),
  FIGHT (WORD, "unit", unit),
  FIGHT (CHOICE, "france", france, .choices = muster_side_terms),
  FIGHT (FLAG, "computer-attacks", by_computer[MUSTER_SIDE_ATTACKER]),
  FIGHT (FLAG, "computer-defends", by_computer[MUSTER_SIDE_DEFENDER]),
  FIGHT (NUMBER, "attempt", attempt, .max = MUSTER_MAX_AMOUNT),
  FIGHT (NUMBER, "turns", n_turns, .max = MUSTER_MAX_AMOUNT),
  FIGHT (WORD, "last-turn", last_turn),
};

MUSTER_DEFINE_RECORD_TYPE (muster_battle_head_type,
                           "scenario",
                           MusterBattleHead,
                           head_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_saved_battle_type,
                           "battle",
                           MusterSavedBattle,
                           fight_fields,
                           .is_input = TRUE);
