/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-generated-player.h"

/* A generated player borrows, repays, invests and shows off. */
void muster_money_simulate (const MusterPlayer *self);
