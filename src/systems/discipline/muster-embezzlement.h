/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step (4.4). The money is gained whether or not it is missed. */
void muster_embezzlement_resolve (MusterTurn *turn);
