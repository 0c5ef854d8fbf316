/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-generated-player.h"

/* A generated player seeks the offices that he could have, and uses the one that he has. */
void muster_court_simulate (const MusterPlayer *self);
