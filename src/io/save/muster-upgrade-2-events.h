/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Stamps the events of a game of format 1 with their orders, and takes the sentences out of them.
 */
void muster_upgrade_2_mend_events (MusterGame *game);
