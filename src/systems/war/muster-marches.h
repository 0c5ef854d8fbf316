/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step: reliefs change places, or at a season's end the planned field forces take over.
 *
 * This is done as a month ends and not as the next begins, so that between months the army is
 * seen where it will fight. muster_service_starts_in_paris() keeps the first week's duels right. */
void muster_marches_resolve (MusterTurn *turn);
