/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Checks what the model's code takes for granted: references, the shape of the army, and that men
 * and posts agree. Of the journal it reads only this month, so its cost does not grow with it. */
gboolean muster_game_check (MusterGame *game, GError **error);

/* The same, and on failure sets @culprit to the record at fault, or to NULL if one is missing. */
gboolean muster_game_check_records (MusterGame *game, gconstpointer *culprit, GError **error);

/* Checks an event by itself, and against the game that it belongs to. */
gboolean muster_event_check (const MusterEvent *event, GError **error);
gboolean muster_game_check_event (MusterGame *game, const MusterEvent *event, GError **error);

/* The deeper check: each man's cash is the sum of his ledger, and no two rolls share their dice. */
gboolean muster_game_check_journal (MusterGame *game, GError **error);
