/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step for what takes no time: payments between characters, then horses bought and sold. A man
 * in Paris who lacks the horses of his rank buys those that he can afford (4.2.2.3). */
void muster_dealings_resolve (MusterTurn *turn);
