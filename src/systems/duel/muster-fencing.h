/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-duel-records.h"
#include "muster-sum.h"

/* The fight itself: pure functions of two men, their weapons' tables and the dice. */

#define MUSTER_MAX_BLOWS MUSTER_MAX_PARTS

/* A row of the attacker's table, in points of endurance. */
typedef struct {
  int margin; /* the lowest that gives it */
  MusterStroke stroke;
  int wound;
  int riposte;
  int bleeding;
  int boost;
  gboolean keeps;
} MusterBlow;

/* All that a fight depends on. It is a plain value, so any thread may have a copy. */
typedef struct {
  MusterDuellist men[MUSTER_N_DUELLISTS];
  MusterBlow blows[MUSTER_N_DUELLISTS][MUSTER_MAX_BLOWS];
  int n_blows[MUSTER_N_DUELLISTS];
  gboolean boost_enlarges_die;
} MusterFencing;

/* What one round hands on to the next. */
typedef struct {
  int holder; /* who keeps the attack, or MUSTER_NEITHER_MAN */
  int boost[MUSTER_N_DUELLISTS];
} MusterTempo;

#define MUSTER_TEMPO_OPEN ((MusterTempo){ .holder = MUSTER_NEITHER_MAN })

/* Gives the face of @die, whose sides are in @round along with the rolls before it. */
typedef MusterDuelRoll (*MusterDuelDice) (const MusterDuelRound *round,
                                          MusterDuelDie die,
                                          gpointer data);

MusterFencing muster_fencing_prepare (const MusterRuleset *rules, const MusterDuellist *men);

/* Fights to the finish, sets the ending and the winner of @duel, and returns its rounds. */
GPtrArray *muster_fencing_fight (const MusterFencing *self,
                                 MusterDuel *duel,
                                 MusterDuelDice dice,
                                 gpointer data);

/* The parts of a round, which the odds share. */

/* How many faces of the initiative die are @man's. */
int muster_fencing_get_share (const MusterFencing *self, MusterTempo tempo, int man);
int muster_fencing_get_attack_sides (const MusterFencing *self, MusterTempo tempo, int man);
const MusterBlow *muster_fencing_get_blow (const MusterFencing *self, int attacker, int margin);
MusterTempo muster_blow_get_tempo (const MusterBlow *self, int attacker);

static inline gboolean
muster_blow_hurts (const MusterBlow *self)
{
  return self->wound > 0 || self->riposte > 0 || self->bleeding > 0;
}

static inline gboolean
muster_duellist_would_yield (const MusterDuellist *self, int endurance)
{
  return endurance * 100 < self->max_endurance * self->yield || endurance < self->yield_points;
}

/* How things stand after a round that leaves the men with @endurance. */
MusterEnding muster_fencing_judge (const MusterFencing *self, const int *endurance, int *winner);

/* Whether no dice could ever again hurt either man, as when both fight 1/1. */
gboolean muster_fencing_is_stalemate (const MusterFencing *self, MusterTempo tempo);
