/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-month.h"
#include "muster-record.h"
#include "muster-troops.h"

/* The records that every battle has, whatever its system. See docs/battles.md. */

typedef enum {
  MUSTER_SIDE_ATTACKER,
  MUSTER_SIDE_DEFENDER,
  MUSTER_N_SIDES,
  MUSTER_SIDE_NEITHER = MUSTER_N_SIDES,
} MusterSide;

typedef enum {
  MUSTER_OUTCOME_UNDECIDED,
  MUSTER_OUTCOME_ATTACKER_WINS,
  MUSTER_OUTCOME_DEFENDER_WINS,
  MUSTER_OUTCOME_DRAW,
  MUSTER_N_OUTCOMES,
} MusterOutcome;

extern const char *const muster_side_terms[];
extern const char *const muster_outcome_terms[];

#define MUSTER_MAX_ROUNDS 9999

typedef struct {
  MUSTER_RECORD_HEAD;
  const char *name;
  const char *description;
  const char *side_names[MUSTER_N_SIDES];

  int round; /* 0 until the battle starts */
  MusterOutcome outcome;
} MusterBattleHead;

/* A battle's place in a game. Its id is "battle-0001", which with a bar starts the ids of its
 * head, parts, events and overruled rolls. All are inputs, so they outlast a rewind. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *system;
  MusterMonth month;
  const char *unit;  /* whose Battle Result it replaces, or NULL */
  MusterSide france; /* that unit's side */
  gboolean by_computer[MUSTER_N_SIDES];

  int attempt; /* each has its own dice */
  int n_turns;
  const char *last_turn; /* what was done last, for doing it again with other dice */
} MusterSavedBattle;

extern const MusterRecordType muster_battle_head_type;
extern const MusterRecordType muster_saved_battle_type;

static inline MusterSide
muster_side_get_enemy (MusterSide side)
{
  return side == MUSTER_SIDE_ATTACKER ? MUSTER_SIDE_DEFENDER : MUSTER_SIDE_ATTACKER;
}

static inline MusterOutcome
muster_side_get_victory (MusterSide side)
{
  return side == MUSTER_SIDE_ATTACKER ? MUSTER_OUTCOME_ATTACKER_WINS : MUSTER_OUTCOME_DEFENDER_WINS;
}
