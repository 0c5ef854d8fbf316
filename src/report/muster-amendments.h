/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Where the GM has amended one thing on a sheet several times over, leaves of @events only the
 * result, or nothing if it is as it was. They are oldest first. */
void muster_amendments_fold (MusterGame *game, GPtrArray *events);
