/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* The sample roster, played through the spring of 1630 and drawn up for the summer as in the
 * example of 4.6.5. Without a @secret it is always the same game. */
MusterGame *muster_game_new_sample (GError **error);
MusterGame *muster_game_new_sample_with_secret (const MusterSeed *secret, GError **error);
