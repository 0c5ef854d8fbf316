/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* Favours: the one way in which players lean on an NPC's decision.
 *
 * Each matter has a kind of order in the phase FAVOURS, whose `number` is the favour's
 * level. A favour adds its level, less the level required, plus one. */

/* Spends the favours that are offered, by @spender or for NULL by anyone, in orders of @matter's
 * kind that agree with each word and id that @matter has. Returns what they add to a roll. Each
 * order is spent once in a month, however often it is asked for. */
int muster_influence_spend (MusterTurn *turn,
                            const MusterOrder *matter,
                            const MusterSheet *spender,
                            const char *target);

/* Gives him a favour for this season, unless @level is 0. */
void muster_influence_grant (MusterGame *game, const MusterSheet *man, int level);

/* The level of his best favour, or 0; and whether @target would heed it. */
int muster_influence_get_best (const MusterSheet *man);
gboolean muster_influence_outweighs (MusterGame *game, const MusterSheet *man, const char *target);

MusterJudge muster_influence_judge, muster_influence_judge_combining;
MusterRefusal muster_influence_refuse, muster_influence_refuse_combining;
MusterAction muster_influence_combine;

/* One side of a contest. */
typedef struct {
  MusterEvent about; /* its roll */
  int bonus;
  int total; /* set by the contest */
} MusterContender;

/* 4.6.1: each side with influence rolls a die. Returns the index of the highest that moves the
 * NPC, or -1 if none does or if the highest are tied. */
int muster_influence_contest (MusterTurn *turn, MusterContender *sides, int n_sides);

/* The steps: a season's favours and combining them; then explaining those that found no use, and
 * letting the rest lapse when the season ends. */
void muster_influence_open_month (MusterTurn *turn);
void muster_influence_close_month (MusterTurn *turn);
