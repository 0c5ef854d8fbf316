/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* The starts of the months that a script or a command runs. They become backups when the game is
 * saved, so a run that is only a trial leaves none. */

/* Call before running a step. */
void muster_month_starts_note (MusterGame *game);

gboolean muster_month_starts_keep (MusterGame *game, GFile *file, GError **error);
