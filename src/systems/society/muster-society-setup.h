/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* In a game with society, adds the built-in clubs, titles and offices that it lacks, and ladies
 * enough. It runs within a transaction, and tells nothing. */
void muster_society_furnish (MusterGame *game);
