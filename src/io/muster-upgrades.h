/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Turns @game, just read in @format and checked, into one of the present format. This is the only
 * place that knows of older ones. */
gboolean muster_game_upgrade (MusterGame *game, int format, GError **error);
