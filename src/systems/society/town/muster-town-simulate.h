/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-generated-player.h"

/* 16: a generated player's club, his lady, and the weeks that he has left free. */
void muster_town_simulate (const MusterPlayer *self);
