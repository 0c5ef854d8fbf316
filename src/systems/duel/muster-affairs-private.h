/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-affairs.h"

/* Records news of @kind with @man as its `who`, and his opponent as the `other`. */
void muster_affair_tell (MusterGame *game,
                         const MusterAffair *self,
                         int man,
                         MusterEventKind kind,
                         int number);

/* Pays @sp to @man by a ledger line of @kind. NPCs keep no ledger. */
void muster_affair_pay (MusterGame *game,
                        const MusterAffair *self,
                        int man,
                        MusterEventKind kind,
                        int sp);

/* Takes from @man the SP of muster_affair_get_fine(). */
void muster_affair_fine (MusterTurn *turn,
                         const MusterAffair *self,
                         int man,
                         MusterEventKind kind,
                         const char *figure);

/* What it costs @man to back out of a just quarrel, and what that is worth to his challenger. */
void muster_affair_punish_refusal (MusterTurn *turn, const MusterAffair *self, int man);

/* Ends the affair if either man is dead or retired, and returns whether it did. */
gboolean muster_affair_lapse (MusterGame *game, const MusterAffair *self);

/* Tells the tale of a duel, and deals out its wounds, SP and expertise. */
void muster_duel_settle (MusterTurn *turn,
                         const MusterAffair *affair,
                         const MusterDuel *duel,
                         const GPtrArray *rounds);
