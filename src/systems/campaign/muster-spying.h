/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 4.7.2: each spy at the front who orders it spies, and may be caught. */
void muster_spying_resolve (MusterTurn *turn);
