/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-duel-records.h"

/* Plays a duel round by round: both men's endurance, the dice and a line of narration.
 *
 * ::overruled (const MusterDuelRound *round, MusterDuelDie die, const MusterThrow *throw) gives
 * the GM's dice, or NULL to hand the roll back to chance. */
#define MUSTER_TYPE_DUEL_PLAYER (muster_duel_player_get_type ())
G_DECLARE_FINAL_TYPE (MusterDuelPlayer, muster_duel_player, MUSTER, DUEL_PLAYER, GtkBox)

/* Copies @duel, takes @rounds, and stays at the same round if it can. */
void muster_duel_player_show (MusterDuelPlayer *self,
                              MusterGame *game,
                              const MusterDuel *duel,
                              GPtrArray *rounds,
                              gboolean can_overrule);
void muster_duel_player_rewind (MusterDuelPlayer *self);
