/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-fencing.h"
#include "muster-turn.h"

/* Where a duel's dice come from. */

/* Fights @duel with the game's dice, recording each roll, and returns its rounds. */
GPtrArray *muster_duel_fight (MusterTurn *turn, MusterDuel *duel);

/* A roll of @duel as an event, such as the runner overrules. Free it with g_free(). */
MusterEvent *muster_duel_dup_roll (const MusterRuleset *rules,
                                   const MusterDuel *duel,
                                   const MusterDuelRound *round,
                                   MusterDuelDie die);

/* The dice of a staged duel, which belong to no game. */
typedef struct _MusterRehearsal MusterRehearsal;

MusterRehearsal *muster_rehearsal_new (guint64 seed);
void muster_rehearsal_free (MusterRehearsal *self);

/* Gives a roll the GM's @throw, or for NULL gives it back to the dice. */
void muster_rehearsal_overrule (MusterRehearsal *self,
                                const MusterDuelRound *round,
                                MusterDuelDie die,
                                const MusterThrow *throw);

/* Fights @duel, always to the same dice, and returns its rounds. */
GPtrArray *
muster_rehearsal_fight (MusterRehearsal *self, const MusterRuleset *rules, MusterDuel *duel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRehearsal, muster_rehearsal_free)
